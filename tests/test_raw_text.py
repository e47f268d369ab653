"""Raw English as people type it: the cases, lines, clusters, lexicons and pipes."""

import json
import random
import sys
import textwrap
from itertools import accumulate

import pytest
import regex
from helpers import ROOT, tag, words_of

from postagger.formats.blocks import Block, cut_document
from postagger.formats.prose import TextReader
from postagger.text.clusters import UNSEEN, skeleton_of

# Written for this project, and model-labelled by the conventions of English-EWT.
CASES = [json.loads(line) for line in (ROOT / "tests/raw_text_cases.jsonl").open(encoding="utf-8")]
PARAGRAPHS = [
    "The harbour master kept a notebook of every boat that passed the outer wall, and after "
    "thirty years he had filled nine shelves with them. Nobody read them until Clara Whitmore "
    "came from the university in Leeds to ask about the storm of 1953. She stayed for a month.",
    "Water reached the second floor of the school on Friday, according to Dr. Okafor of the "
    "County Health Board. Pupils were taken by boat to St. Anne's, where volunteers had laid out "
    "blankets (and, later, soup). Repairs may cost $2.5 million.",
    "i tried the new bakery on the corner yesterday and the bread was still warm when i got "
    "home, so i ate half of it before anyone else came back from work.",
]


def sentences(tagger, text):
    return [text[words[0].start : words[-1].end] for words in tagger.annotate(text)]


def tokens(tagger, text):
    return [word for sentence in tagger.tag_text(text) for word in words_of(sentence)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_cases(en, case):
    if "sentences" in case:
        assert sentences(en, case["input"]) == case["sentences"]
        return
    if "input_format" in case:
        output = tag(case["input"], "--input-format", case["input_format"])
        found = [token.rpartition("/")[0] for token in output.split()]
    else:
        found = tokens(en, case["input"])
    assert "\n".join(["", *case["tokens"], ""]) in "\n".join(["", *found, ""])


@pytest.mark.parametrize(
    "word", ["1/2", "amd64", "G8", "49ers", "worlds", "its", "were", "C++", "2019-05-04"]
)
def test_slips_in_the_corpus_do_not_cut_ordinary_words(en, word):
    assert word in tokens(en, f"They found that {word} value was wrong.")


def test_a_call_is_no_sentence_end_and_a_closing_quote_no_start(en):
    assert "file.Open" in tokens(en, "Use file.Open() for that.")
    assert sentences(en, "« Is it late ? » he asked.") == ["« Is it late ? » he asked."]


@pytest.mark.parametrize("width", [40, 44, 50, 60, 72, 80, 100])
@pytest.mark.parametrize("paragraph", PARAGRAPHS, ids=["story", "news", "chat"])
def test_wrapped_prose_has_the_sentences_of_the_unwrapped(en, paragraph, width):
    assert en.tag_text(textwrap.fill(paragraph, width)) == en.tag_text(paragraph)


@pytest.mark.parametrize("width", [40, 72, 1000])
@pytest.mark.parametrize(
    "heading",
    [
        "Flood closes school",
        "What the old notebooks tell us about the coast",
        "Why a Small Town Decided to Rebuild Its Sea Wall by Hand",
        "Residents count the cost as the river falls back for the first time in over a week",
    ],
)
def test_a_heading_is_a_sentence(en, heading, width):
    for paragraph in PARAGRAPHS[:2]:
        found = en.tag_text(f"{heading}\n{textwrap.fill(paragraph, width)}")
        assert found == en.tag_text(heading) + en.tag_text(paragraph)


def blocks(tagger, chunks):
    """The text of each block, with how many chunks had come by then."""
    taken = []
    chunks = (taken.append(chunk) or chunk for chunk in chunks)
    cut = cut_document(chunks, TextReader(tagger.new_tokenizer()), Block("", ""), is_live=True)
    return [(block.text, len(taken)) for block in cut if block.text]


def test_a_short_line_that_comes_alone_is_answered_before_the_next(en):
    lines = ["Please open the front door for\n", "then close every window again\n", "Thanks\n"]
    assert blocks(en, lines) == [(line, number) for number, line in enumerate(lines, 1)]


@pytest.mark.parametrize("size", [1, 7, 300, 5000])
def test_narrow_prose_may_come_in_any_pieces(en, size):
    text = "\n\n".join(textwrap.fill(paragraph, 40) for paragraph in PARAGRAPHS * 3) + "\n"
    pieces = blocks(en, [text[start : start + size] for start in range(0, len(text), size)])
    assert [found for piece, _ in pieces for found in en.tag_text(piece)] == en.tag_text(text)


def test_a_listed_word_stays_whole(en):
    lexicon = {"Wi-Fi-6": ["NNP"], "and/or": ["CC"], "cannot": ["MD"], "New York": ["NNP"]}
    text = "New York (Wi-Fi-6's home) cannot, And/or Wi-Fi-7"
    assert " | ".join(tokens(en.using(lexicon=lexicon), text)) == (
        "New York | ( | Wi-Fi-6 | 's | home | ) | cannot | , | And/or | Wi | - | Fi | - | 7"
    )
    assert ("Wi-Fi-6", "NNP") in en.using(lexicon=lexicon).tag_text("Use Wi-Fi-6.")[0]
    assert "Wi-Fi-6" not in tokens(en, text)


@pytest.fixture(scope="module")
def joiners():
    """By the library's tables, the characters of each kind that UAX 29 can join to another."""
    everything = "".join(map(chr, range(sys.maxunicode + 1)))
    kinds = ["Extend", "SpacingMark", "Prepend", "ZWJ", "Regional_Indicator", "L", "V", "T"]
    return {kind: regex.findall(rf"\p{{GCB={kind}}}", everything) for kind in kinds}


def check_clusters(text):
    """The skeleton's characters start where the library's clusters do, bar invisible ones."""
    plain, offsets = skeleton_of(text)
    starts = set(offsets or range(len(text) + 1))
    clusters = regex.findall(r"\X", text)
    expected = dict(zip(accumulate(map(len, clusters), initial=0), clusters, strict=False))
    assert starts - {len(text)} <= set(expected), ascii(text)
    missing = [cluster for start, cluster in expected.items() if start not in starts]
    assert not any(skeleton_of(cluster)[0] for cluster in missing), ascii(text)
    assert len(plain) == len(starts) - 1 and UNSEEN not in plain


def test_every_character_that_joins_is_joined_as_in_uax_29(joiners):
    for characters in joiners.values():
        assert characters
        for character in characters:
            check_clusters(f"a{character}{character}가{character}b")


def test_random_clusters_are_those_of_uax_29(joiners):
    chance = random.Random(0)
    kinds = [*joiners.values(), "ab1.", "가각", "👩❤👍", "\u200d", "कष", "\u094d", "\u20e3\ufe0f"]
    for _ in range(3000):
        check_clusters("".join(chance.choice(chance.choice(kinds)) for _ in range(6)))
