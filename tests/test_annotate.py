"""`annotate` and `annotate_all`."""

import itertools
import multiprocessing
import pickle
import random
import sqlite3
import tracemalloc
from contextlib import closing

import numpy as np
import pandas as pd
import pytest
from helpers import STORY, tagged, ud, write

from postagger import OptionError, Tagger, Word, read_corpus

ROWS = [
    ("The", "the", "DET", "DT", "Definite=Def"),
    ("mice", "mouse", "NOUN", "NNS", "Number=Plur"),
    ("ran", "run", "VERB", "VBD", "Tense=Past"),
    (".", ".", "PUNCT", ".", "_"),
]
OTHER_ROWS = [("saw", "see", "VERB", "VBD", "Tense=Past"), ("saw", "saw", "NOUN", "NN", "_")]


@pytest.fixture
def tagger():
    lines = [
        "".join("\t".join([str(n), *row, *"0___"]) + "\n" for n, row in enumerate(rows, 1)) + "\n"
        for rows in (ROWS, OTHER_ROWS)
    ]
    return Tagger.train(read_corpus(write("c.conllu", "".join(lines * 3)), column="xpos"))


def test_a_text_has_every_field_and_offsets(tagger):
    first, second = tagger.annotate("\ufeffThe  mice ran.\r\n\r\nThe mice")
    assert first == [
        Word("The", "DT", "the", "DET", "DT", "Definite=Def", 1, 4),
        Word("mice", "NNS", "mouse", "NOUN", "NNS", "Number=Plur", 6, 10),
        Word("ran", "VBD", "run", "VERB", "VBD", "Tense=Past", 11, 14),
        Word(".", ".", ".", "PUNCT", ".", "_", 14, 15),
    ]
    assert [(word.start, word.end) for word in second] == [(19, 22), (23, 27)]
    assert pickle.loads(pickle.dumps(first)) == first
    assert list(pd.DataFrame(first).columns) == list(Word._fields)


def test_a_list_of_words_is_one_sentence(tagger):
    ((the, gap, mice),) = tagger.annotate(np.array(["The", "", "mice"]))
    assert (the.lemma, mice.lemma, mice.start, mice.end) == ("the", "mouse", None, None)
    assert gap == Word("", "", "", "", "", "")
    assert tagger.annotate([]) == tagger.annotate(" \n") == tagger.annotate(None) == []


def test_given_tags_choose_the_lemma(tagger):
    assert [tagger.annotate(["saw"], [tag])[0][0].lemma for tag in ("VBD", "NN")] == ["see", "saw"]
    with pytest.raises(OptionError, match="list of words"):
        tagger.annotate("saw", ["NN"])


def test_a_field_that_the_model_lacks_is_none():
    assert Tagger.train(tagged("a/X")).annotate("a") == [[Word("a", "X", start=0, end=1)]]


def test_offsets_hold_in_a_text_of_many_batches(trained):
    text = STORY.read_text() * (250_000 // len(STORY.read_text()))
    sentences = trained.annotate(text)
    words = [word for sentence in sentences for word in sentence]
    assert [text[word.start : word.end] for word in words] == [word.text for word in words]
    assert "".join(word.text for word in words) == "".join(text.split())
    assert [[word[:2] for word in sentence] for sentence in sentences] == trained.tag_text(text)


@pytest.mark.parametrize("jobs", [1, 2])
def test_texts_in_one_batch_do_not_touch_each_other(en, jobs):
    chance = random.Random(0)
    bits = [*STORY.read_text().split(), *'"“(.?-\n\r\t', "\n\n", "Dr.", "1.", "...", "x" * 50, "👍"]
    texts = [
        chance.choice([" ", " ", "\n", ""]).join(chance.choices(bits, k=chance.randrange(30)))
        for _ in range(1500)
    ]
    texts[700:700] = ["A long text. " * 9000, ["Some", "words"], [], "after it"]
    assert list(en.annotate_all(texts, jobs)) == [en.annotate(text) for text in texts]


@pytest.mark.parametrize("dtype", [object, "string", "category"])
def test_a_pandas_column_as_it_is(tagger, dtype):
    column = pd.Series(["mice", None, np.nan, pd.NA, "", "ran"], index=range(6, 0, -1), dtype=dtype)
    found = [[w.lemma for s in text for w in s] for text in tagger.annotate_all(column)]
    assert found == [["mouse"], [], [], [], [], ["run"]]


def test_a_cell_that_was_taken_for_a_number_or_a_date(tagger):
    found = tagger.annotate_all(pd.Series([42, pd.NaT, np.float32("nan"), 1.5], dtype=object))
    assert [[w.text for s in text for w in s] for text in found] == [["42"], [], [], ["1.5"]]


@pytest.mark.parametrize("texts", ["one text", pd.DataFrame({"text": ["a"]}), {"id": "a"}, None])
def test_what_is_not_a_column_is_refused(tagger, texts):
    with pytest.raises(TypeError):
        tagger.annotate_all(texts)


@pytest.mark.parametrize(("text", "jobs"), [("mice", 1), (None, 1), ("mice", 2), (["x" * 99], 1)])
def test_it_reads_only_a_little_ahead(tagger, text, jobs):
    numbers = itertools.count()
    found = tagger.annotate_all((text for _ in numbers), jobs)
    assert next(found) == tagger.annotate(text)
    assert next(numbers) < 200
    next(itertools.islice(found, 100_000, None))
    assert next(numbers) < 170_000
    found.close()
    assert multiprocessing.active_children() == []


def test_memory_does_not_grow_with_the_texts(tagger):
    found = tagger.annotate_all(f"The mice ran {number % 500}." for number in itertools.count())
    peaks = []
    tracemalloc.start()
    for count in (15_000, 45_000):
        next(itertools.islice(found, count, None))
        peaks.append(tracemalloc.get_traced_memory()[1])
    tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]


def test_workers_give_every_field_of_every_word(corpora):
    french = Tagger.train(itertools.islice(read_corpus(ud(corpora, "fr_sequoia", "dev")), 300))
    texts = ["Il va au marché.", None, ["Les", "", "chats"], "Ils parlent du pain. Oui."] * 100
    found = list(french.annotate_all(texts, jobs=2))
    assert found == [french.annotate(text) for text in texts]
    spans = [(word.text, word.start, word.end) for word in found[-4][0]]
    assert spans[2:4] == [("à", 6, 8), ("le", 6, 8)]


def test_a_cursor_is_read_in_its_own_thread(tagger):
    with closing(sqlite3.connect(":memory:")) as database:
        rows = database.execute("VALUES ('mice'), (NULL), ('ran')")
        found = tagger.annotate_all((text for (text,) in rows), jobs=2)
        assert [[w.lemma for s in text for w in s] for text in found] == [["mouse"], [], ["run"]]


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("bad", [b"bytes", {"text": "a row"}])
def test_the_texts_before_a_bad_one_are_not_lost(tagger, jobs, bad):
    found = tagger.annotate_all(["mice", "ran"] * 50 + [bad], jobs)
    assert [next(found)[0][0].lemma for _ in range(100)] == ["mouse", "run"] * 50
    with pytest.raises(TypeError, match=f"text 100 must be a string, not {type(bad).__name__}"):
        next(found)
