"""How words are spelt for look-up, against Unicode's own tables."""

import random
import unicodedata

import pytest
from helpers import ROOT, tagged

from postagger import Tagger
from postagger.core.batch import batch_of
from postagger.model.fields.edits import tidied
from postagger.text import spelling
from postagger.text.spelling import fold, normalise, shape_of


@pytest.mark.parametrize(
    "mark", "\u00ad\u061c\u200c\u200d\u202d\u202e\u2063\u2066\u2069\ufe0e\ufe0f\U000e0067"
)
def test_invisible_characters_are_dropped(mark):
    assert normalise(f"{mark}ca{mark}fe{mark}\u0301{mark}") == "café"
    assert normalise(mark) == mark


@pytest.mark.parametrize("word", ["می\u200cخواهم", "ന്\u200d", "👩\u200d🚀"])
def test_joiners_stay_where_they_spell(word):
    assert normalise(word) == word


def test_a_marked_word_is_the_same_word():
    tagger = Tagger.train(tagged("I/P ❤\ufe0f/V dogs/N", "a/D ❥/S"))
    assert tagger.knows("❤")
    marked = tagger.probabilities(["\u2066I\u2069", "❤\ufe0f", "dogs\u2069"])
    assert [t[1:] for t in marked] == [t[1:] for t in tagger.probabilities(["I", "❤", "dogs"])]


def test_format_1_still_sees_the_characters_that_it_was_trained_with():
    old = Tagger.load(ROOT / "tests/models/v1-hmm.model")
    assert old.knows("keeper")
    assert not old.knows("keeper\ufe0f")
    assert old.explain(["keeper\ufe0f"])[0].steps[0].seen == 0
    assert old.using(lexicon={"x\ufe0f": ["DT"]}).tag(["the", "x\ufe0f"])[1][1] == "DT"
    assert Tagger.train(tagged("❤\ufe0f/NN"), start=old).knows("❤\ufe0f")


@pytest.mark.parametrize("pair", ["\u0301\u0323", "\u0f73\u0f73", "\u0301\uff9e"])
def test_a_long_run_of_marks_is_sorted_in_short_pieces(pair):
    """Sorting the whole run, which takes quadratic time, would move marks from end to end."""
    piece = unicodedata.normalize("NFKC", pair * 15)
    assert normalise("0" + pair * 15_000) == "0" + piece * 1000


def test_a_word_is_tidied_for_its_lemma_in_short_pieces_too():
    assert tidied("0" + "\u0301\u0323" * 30) == "0" + ("\u0323" * 15 + "\u0301" * 15) * 2


def test_the_quick_tests_agree_with_unicode():
    chance = random.Random(0)
    codes = [*range(0x250), *range(0x370, 0x600, 3), *range(0x1100, 0x1200), *range(0x1E00, 0x2000)]
    letters = [chr(code) for code in [*codes, 0xAC00, 0xFB01, 0xFF21, 0xFF9E, 0x10400, 0x1D400]]
    for letter in letters:
        word = "".join(chance.choices([letter, letter, "a", "ᄀ", chance.choice(letters)], k=3))
        assert normalise(word, False) == (
            unicodedata.normalize("NFKC", word.translate(spelling.TO_PLAIN)) or word
        )
        assert fold(word) == word.replace("İ", "i").replace("ı", "i").casefold()


@pytest.mark.parametrize(
    ("word", "described"),
    [
        ("éa", "lower case"),
        ("B-52", "Title case, digit, hyphen"),
        ("ÉTÉ", "ALL CAPITALS"),
        ("iPhone", "miXed case"),
        ("𐐀𐐨", "Title case"),
        ("a@b.org", "lower case, address"),
        ("@team", "lower case"),
        ("--", "symbols only, hyphen"),
    ],
)
def test_shapes(word, described):
    assert spelling.describe_shape(shape_of(word)) == described


@pytest.mark.parametrize("sentence", ["SO IT IS", "OK OK", "A B", "So It Is", "so it is", "I go"])
def test_invisible_characters_do_not_hide_a_sentences_casing(sentence):
    words = sentence.split()
    marked = batch_of([[f"\u2068{word}\u2069" for word in words]])
    assert spelling.is_caseless(marked, 0, len(words)) == (sentence not in ("A B", "I go"))
