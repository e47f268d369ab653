"""The engine's short cuts change no answer: shared lattices, shared guesses, caches, look-ahead."""

import math
import random
import re
from array import array
from pathlib import Path

import pytest
from helpers import words_of
from pytest import approx

from postagger import Tagger, tag_files
from postagger.core.arrays import Ints
from postagger.core.batch import INVISIBLE, batch_of, split_at_spaces
from postagger.core.hashing import KeyIndex, affix_keys, number_key, word_key
from postagger.model.corrections import NO_CORRECTIONS
from postagger.model.entries import Entries
from postagger.model.lexicon import Lexicon
from postagger.model.places import CASELESS, INSIDE
from postagger.model.tally import Tally


def invented(chance):
    word = "".join(chance.choices("adegilnsy-7é犬", k=chance.randint(1, 7)))
    return chance.choice([str, str, str.title, str.upper])(word)


def varied_sentences(sample, count):
    chance = random.Random(0)
    known = [word for sentence in sample for word in words_of(sentence)] + ['"', "``", "'"] * 9
    for _ in range(count):
        length = chance.choice([0, 1, 2, 9, 9, 30, 500])
        words = [
            invented(chance) if chance.random() < 0.3 else chance.choice(known)
            for _ in range(length)
        ]
        yield list(map(chance.choice([str, str, str.upper, str.lower]), words))


def test_a_sentence_is_tagged_the_same_among_others_as_alone(trained, sample):
    sentences = list(varied_sentences(sample, 60))
    alone = [Tagger(trained.model).tag(words) for words in sentences]
    assert Tagger(trained.model).tag_sents(sentences) == alone


def test_given_tags_find_their_words_in_a_shared_lattice(trained):
    batch = batch_of([["the", "boat"], [], ["the", "boat"], ["the", "boat"]])
    batch.given = {2: "NN", 5: "DT"}
    tags = trained.tag_batch(batch, trained.options).tags.listed()
    assert (tags[0], tags[1], tags[2], tags[4], tags[5]) == ("DT", "NN", "NN", "DT", "DT")


@pytest.mark.parametrize("shares", [True, False])
@pytest.mark.parametrize("place", [INSIDE, CASELESS])
def test_unknown_words_of_a_kind_weigh_as_each_would_alone(sample, place, shares):
    model = Tagger.train(sample).model
    chance = random.Random(1)
    words = [invented(chance) for _ in range(600)]
    entries = Entries(model, NO_CORRECTIONS, False, shares_guesses=shares)
    entries.look_up(batch_of([["so", *words]]), 0, 1, place == CASELESS)
    while entries.add_missing():
        pass
    stock = entries.stock
    assert (stock.bounds.size < len(set(words)) / 2) == shares
    for position, word in enumerate(words, 1):
        lexicon = Lexicon(model)
        lexicon.weigh(word, place)
        tags = [lexicon.ranking[rank] for rank in range(lexicon.ranked)]
        entry = entries.found.items[position]
        nodes = range(stock.bounds.items[entry], stock.bounds.items[entry + 1])
        assert [stock.tags[node] for node in nodes] == tags
        chances = [math.exp(stock.scores[node]) for node in nodes]
        assert chances == approx([lexicon.probabilities[tag] for tag in tags])


def test_a_cache_that_was_left_half_made_is_dropped(trained):
    words = ["The", "zorbing", "keeper", "waits"]
    tagger = Tagger(trained.model)
    entries = tagger._workspace._engine.scorer.entries
    entries.look_up(batch_of([words]), 0, 1, False)
    entries.add_missing()
    assert tagger.probabilities(words) == trained.probabilities(words)


def test_a_large_lexicon_and_a_cache_that_turns_over():
    """There are enough words for looking ahead, and then too many for the cache."""
    tags = {f"w{number}": "ABC"[number % 3] for number in range(31_000)}
    pairs = list(tags.items())
    tagger = Tagger.train([pairs[first : first + 10] for first in range(0, len(pairs), 10)] * 2)
    known = [list(tags)[first : first + 20] for first in range(0, 3000, 20)]
    unknown = [[f"x{first + number}" for number in range(100)] for first in range(0, 125_000, 100)]
    found = tagger.tag_sents(known + unknown + known)
    assert found[:150] == found[-150:] == [[(w, tags[w]) for w in words] for words in known]


def test_keys_are_numbered_alike_one_by_one_and_all_at_once():
    chance = random.Random(2)
    index, numbers, found, new = KeyIndex(1), {}, Ints(), Ints()
    for _ in range(20):
        keys = array("Q", [number_key(chance.randrange(900)) for _ in range(100)])
        index.find_all(keys, 100, found)
        assert list(found.items[:100]) == [numbers.get(key, -1) for key in keys]
        firsts = [at for at, key in enumerate(keys) if key not in numbers and keys.index(key) == at]
        index.add_all(keys, 100, found, new)
        assert list(found.items[:100]) == [numbers.setdefault(key, len(numbers)) for key in keys]
        assert list(new.items[: new.size]) == firsts


@pytest.mark.parametrize("additions", [3000, 150_000])
def test_a_tally_counts_as_a_dictionary_does(additions):
    chance = random.Random(3)
    tally, expected = Tally(), {}
    for _ in range(additions):
        key, tag = number_key(chance.randrange(additions // 15)), chance.randrange(5)
        tally.add(key, tag, 1.0)
        row = expected.setdefault(key, {})
        row[tag] = row.get(tag, 0) + 1
    table = tally.table()
    found = [(key, [*table.row_counts(table.find(key)).items()]) for key in table.keys]
    assert found == [(key, [*row.items()]) for key, row in expected.items()]


@pytest.mark.parametrize("length", range(9))
def test_all_the_affixes_of_a_word_are_hashed_as_each_would_be(length):
    word, longest = "añ犬😀bcde"[:length], 6
    prefixes, suffixes = array("Q", [0] * (longest + 1)), array("Q", [0] * (longest + 1))
    affix_keys(word, longest, prefixes, suffixes)
    for size in range(min(length, longest) + 1):
        assert prefixes[size] == word_key(word[:size])
        assert suffixes[size] == word_key(word[length - size :])


def test_a_sentence_leaves_nothing_in_the_batch_that_the_next_one_reuses(trained, sample):
    tagger = Tagger(trained.model)
    for words in varied_sentences(sample, 30):
        tagger.tag(["the", "boat"] * 20, given=["NN", "DT"] * 20)
        assert [tagger.tag(words)] == trained.tag_sents([words])


@pytest.mark.parametrize("fields", ["word,tag", "tag,word"])
@pytest.mark.parametrize("seed", range(3))
def test_words_and_tags_of_any_width_are_written_whole(seed, fields):
    """They are copied in chunks of 16 bytes, and each character takes from one byte to four."""
    chance = random.Random(seed)
    letters = [*"abcdefgh" * 3, *"éжא\u07ca\u0800犬😀"]
    words = ["".join(chance.choices(letters, k=chance.randint(1, 20))) for _ in range(300)]
    tags = ["Ť" * length + "T" * (length % 2) for length in range(1, 20)]
    tagger = Tagger.train([[(word, chance.choice(tags)) for word in words]])
    sentences = [chance.choices(words, k=chance.randint(1, 9)) for _ in range(200)]
    Path("in").write_text("".join(" ".join(words) + "\n" for words in sentences), "utf-8")
    tag_files(tagger, ["in"], "out", input_format="tokens", fields=fields)
    step = 1 if fields == "word,tag" else -1
    expected = [" ".join("/".join(pair[::step]) for pair in s) for s in tagger.tag_sents(sentences)]
    assert Path("out").read_text("utf-8").splitlines() == expected


@pytest.mark.parametrize("seed", range(5))
def test_splitting_at_spaces_agrees_with_a_regular_expression(seed):
    spaces = [chr(code) for code in range(0x110000) if chr(code).isspace()]
    letters = [*"ab\x01é犬😀\n\n", *INVISIBLE, *spaces] + ["x"] * 20
    text = "".join(random.Random(seed).choices(letters, k=3 * 2048 + seed - 2)) + "x"
    token = re.compile(f"[^\\s{INVISIBLE}][^\\s\ufeff]*")
    batch = split_at_spaces(text)
    sentences = [batch.words(sentence) for sentence in range(batch.sentence_count())]
    assert sentences == [token.findall(line) for line in text.split("\n")]
    rebuilt = [word for words in sentences for word in words]
    assert len(rebuilt) == batch.size
    model = Tagger.train([[(word, f"T{word_key(word) % 7}") for word in rebuilt]])
    tagger = model.using(decoder="unigram")
    assert tagger.tag_batch(batch, tagger.options).pairs(sentences) == tagger.tag_sents(sentences)


def test_a_large_array_keeps_its_items_as_it_grows():
    numbers = Ints()
    for size in (1000, 200_000, 900_000):
        old = numbers.size
        numbers.resize(size)
        numbers.items[size - 1] = size
        assert numbers.items[old] == 0
    assert [numbers.items[size - 1] for size in (1000, 200_000, 900_000)] == [
        1000,
        200_000,
        900_000,
    ]
