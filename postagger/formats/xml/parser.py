"""The standard XML parser, set to read nothing but the file, and to refuse entity bombs."""

from __future__ import annotations

from functools import cache
from xml.parsers import expat

from postagger.core.limits import WINDOW
from postagger.errors import DataError, quoted
from postagger.formats.xml.walker import Walker

# Entities may make a document this many times as long, besides a window or two.
MOST_GROWTH = 20


class Parser:
    """Feeds a walker, and gives the place of any error."""

    def __init__(self, walker: Walker, source: str) -> None:
        self.walker = walker
        self.source = source
        self.size = 0  # Of all the input so far, in bytes.
        self.is_blank = True
        parser = self.parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.SetParamEntityParsing(expat.XML_PARAM_ENTITY_PARSING_ALWAYS)
        parser.StartElementHandler = walker.on_start
        parser.EndElementHandler = walker.on_end
        parser.CharacterDataHandler = walker.on_text
        parser.CommentHandler = walker.on_comment
        parser.ProcessingInstructionHandler = walker.on_instruction
        parser.SkippedEntityHandler = self._on_unknown_entity
        parser.ExternalEntityRefHandler = self._on_external_entity

    def feed(self, chunk: str | bytes, is_last: bool = False) -> None:
        self.is_blank = self.is_blank and not chunk.strip()
        if is_last and self.is_blank:
            return
        self.size += len(chunk.encode() if isinstance(chunk, str) else chunk)
        # The parser holds back a tag or a comment until it is whole.
        unparsed = self.size - max(self.parser.CurrentByteIndex, 0)
        self.walker.allowance = 2 * WINDOW + MOST_GROWTH * unparsed
        try:
            self.parser.Parse(chunk, is_last)
        except (expat.ExpatError, ValueError, LookupError) as error:
            raise DataError.at(self.source, self.parser.CurrentLineNumber, _cause(error)) from None

    def _on_unknown_entity(self, name: str, is_parameter: bool) -> None:
        from html.entities import html5

        if f"{name};" in html5:
            self.walker.on_text(html5[f"{name};"])
        elif not is_parameter:
            raise DataError(f"the entity {quoted(name)} is not defined in this file")

    def _on_external_entity(
        self, context: str | None, base: str | None, address: str | None, public_id: str | None
    ) -> int:
        """No external DTD is read, but the entities that they define are nearly all HTML's."""
        if context is not None:
            problem = f"{quoted(address or '')} is an external entity: put its text in place"
            raise DataError(problem)
        return self.parser.ExternalEntityParserCreate(None).Parse(_usual_entities(), True)


@cache
def _usual_entities() -> str:
    """These must be declared, since the parser drops an unknown entity from an attribute."""
    from html.entities import name2codepoint

    pairs = name2codepoint.items()
    return "".join(f'<!ENTITY {name} "&#{code};">' for name, code in pairs if code >= 0x80)


def _cause(error: Exception) -> str:
    if isinstance(error, DataError):
        return str(error)
    if not isinstance(error, expat.ExpatError):
        return "the XML parser lacks this encoding: give it to --encoding"
    advice = {
        expat.errors.XML_ERROR_INVALID_TOKEN: "escape & and <, or name its --encoding",
        expat.errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT: "put one element around it all",
        expat.errors.XML_ERROR_UNDEFINED_ENTITY: "an entity is not defined",
    }
    reason = expat.ErrorString(error.code)
    return f"this is not well-formed XML: {advice.get(reason, reason)}"
