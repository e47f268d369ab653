"""Whatever `tag` writes reads back the same."""

import json
import random

import pytest
from helpers import write

from postagger import Tagger, read_corpus
from postagger.files.pipeline import tag_files
from postagger.formats import OUTPUT_FORMATS

PLAIN = ["the", "dog", "barks", "and", "she", "walks", "home", "slowly", "Anna", "12", "today"]
AWKWARD = r"""
    ==== *x* "x" " "" "a""b" "," ' '=1 =1+1 @a +1 -1 - -- a\/b a\*b \ \x2f / // and/or 1/2 _ __ a_b
    | a|b , ; 1,200 a;b . ! ? ( ) [ ] { {"a":1} # #1 #BOS %% < > <s> </s> <unk> <!-- <!x> <w> &
    &amp; &#38; _x0041_ -DOCSTART- -NONE- TOKENS TWEET word tag text NN sep=; 1 2 1-2 5.1 NA é 狗
"""
WORDS = [*AWKWARD.split(), '"' * 4, "6 000", "a / b", "# a = b", "<a b=c>"]
TAGS = ["DT", "NN", "VBZ", "RB", "PRP$", "."]
AWKWARD_TAGS = ["A/B", "A_B", "NN|VB", '"', ",", ";", "=", "-LRB-", "<X>", "&", "\\", "#", "''"]
UPOS = ["NOUN", "VERB", "ADV", "X"]
FEATS = ["_", "Number=Sing", "Case=Acc,Nom|Number[psor]=Plur"]


def conllu(sentences, columns=lambda word: ["_"] * 4):
    rows = (
        "".join("\t".join([str(n), w, *columns(w), *"____"]) + "\n" for n, w in enumerate(s, 1))
        for s in sentences
    )
    return "\n".join(rows) + "\n"


@pytest.fixture(scope="module")
def tagger(tmp_path_factory):
    """It gives each word fields of its own, many of them awkward."""
    chance = random.Random(0)

    def columns(word):
        tag = chance.choice(TAGS if word in PLAIN else TAGS + AWKWARD_TAGS)
        return [word.lower().removesuffix("s"), UPOS[len(tag) % 4], tag, chance.choice(FEATS)]

    text = conllu([PLAIN + WORDS], columns)
    path = write(tmp_path_factory.mktemp("round-trip") / "corpus", text * 3)
    return Tagger.train(read_corpus(path, column="xpos"))


def round_trip(tagger, sentences, output_format, format=None, **options):
    write("in.conllu", conllu(sentences))
    tag_files(tagger, ["in.conllu"], "out", output_format=output_format, **options)
    return read_back(output_format, format)


def read_back(output_format, format=None):
    return list(
        read_corpus("out", format=format, column="xpos" if output_format == "conllu" else None)
    )


def texts(seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        yield [
            [chance.choice(chance.choice([PLAIN, WORDS])) for _ in range(chance.randint(1, 9))]
            for _ in range(chance.randint(2, 6))
        ]


@pytest.mark.parametrize("output_format", OUTPUT_FORMATS)
def test_each_awkward_word_at_the_start_of_a_file(tagger, output_format):
    for word in WORDS:
        sentences = [[word, "dog", "barks"], ["she", word]]
        assert round_trip(tagger, sentences, output_format) == tagger.tag_sents(sentences)
        # One token, such as a_b/c, may not show its format.
        found = round_trip(tagger, [[word]], output_format, format=output_format)
        assert found == tagger.tag_sents([[word]])


@pytest.mark.parametrize("output_format", OUTPUT_FORMATS)
def test_words_and_tags(tagger, output_format):
    for sentences in texts(1, 60):
        assert round_trip(tagger, sentences, output_format) == tagger.tag_sents(sentences)


@pytest.mark.parametrize("fields", ["word,tag,lemma", "word,lemma,tag", "all"])
@pytest.mark.parametrize("output_format", OUTPUT_FORMATS)
def test_several_fields(tagger, output_format, fields):
    for sentences in texts(2, 20):
        sentences.append(PLAIN)  # Without a header, only content tells the columns apart.
        found = round_trip(tagger, sentences, output_format, fields=fields)
        assert found == tagger.tag_sents(sentences)
        for name in ["lemma", "upos", "feats"] if fields == "all" else ["lemma"]:
            expected = [[getattr(word, name) for word in tagger.annotate(s)[0]] for s in sentences]
            assert [sentence.columns[name] for sentence in found] == expected


@pytest.mark.parametrize("output_format", ["tsv", "csv", "conllu", "jsonl"])
def test_probabilities_are_no_obstacle(tagger, output_format):
    for sentences in texts(3, 10):
        found = round_trip(tagger, sentences, output_format, alternatives=0.01)
        assert found == tagger.tag_sents(sentences)


@pytest.mark.parametrize("output_format", OUTPUT_FORMATS)
def test_documents_of_raw_text(tagger, output_format):
    chance = random.Random(4)
    for sentences in texts(4, 20):
        documents = [" ".join(words) + "\n\n" + " ".join(PLAIN) for words in sentences]
        rows = [json.dumps({"id": chance.choice(WORDS), "text": text}) for text in documents]
        write("in.jsonl", "\n".join(rows))
        tag_files(tagger, ["in.jsonl"], "out", output_format=output_format, id_column="id")
        assert read_back(output_format) == [s for text in documents for s in tagger.tag_text(text)]
