"""Lemmas: of a made-up language whose rules are known, of English, and from users' lexicons."""

import json
import random
from pathlib import Path

import pytest
from field_helpers import annotated
from helpers import refusal, tag, write

from postagger import DataError, Tagger
from postagger.model.fields import edits
from postagger.model.fields.learning import FieldLearner

CASES = Path(__file__).with_name("lemma_cases.jsonl")  # Model-labelled, by EWT's conventions.


def stems(count, seed):
    chance = random.Random(seed)
    letters = ("bdfgklmprt", "aeiou") * 3
    return ["".join(map(chance.choice, letters)) + chance.choice("lmpr") for _ in range(count)]


def paradigm(stem):
    """Plurals add "os", participles have a prefix too, and the past doubles a letter."""
    return [
        f"{stem} N {stem}",
        f"{stem}os PL {stem}",
        f"ge{stem}t PART {stem}en",
        f"{stem}{stem[-1]}ed PAST {stem}",
        f"{stem.title()}os PL {stem}",
        f"{stem.title()}os NAME {stem.title()}os",
    ]


CORPUS = [annotated(*paradigm(stem)) for stem in stems(60, 0)]
CORPUS += [annotated("mice PL mouse", "saw N saw", "saw PAST see")] * 2
for stem in stems(15, 1):
    CORPUS += [
        annotated("'s V have", f"ge{stem}t PART {stem}en"),
        annotated("'s V be", f"{stem} N _"),
    ]


@pytest.fixture(scope="module")
def tagger():
    return Tagger.train(CORPUS)


def lemmas(tagger, *rows):
    words, tags = zip(*(row.split()[:2] for row in rows), strict=True)
    return [word.lemma for word in tagger.annotate(words, tags)[0]]


def test_unseen_words_follow_the_rules_of_their_tag(tagger):
    for stem in stems(30, 2):
        assert lemmas(tagger, *paradigm(stem)) == [row.split()[2] for row in paradigm(stem)]


def test_irregular_forms_are_listed_by_tag_in_any_casing(tagger):
    found = lemmas(tagger, "mice PL", "MICE PL", "saw N", "saw PAST", "Saw PAST")
    assert found == ["mouse", "mouse", "saw", "see", "see"]


def test_context_chooses_among_the_lemmas_of_one_word_and_tag(tagger):
    assert lemmas(tagger, "'s V", "gezorbt PART")[0] == "have"
    assert lemmas(tagger, "’s V", "zorb N")[0] == "be"


@pytest.mark.parametrize(
    "word",
    ["https://a.org/Photos", "www.Photos", "ana@Photos", "@Photos", "#Photos", "my_photos", "3.50"],
)
def test_addresses_and_numbers_are_left_whole(tagger, word):
    assert lemmas(tagger, f"{word} PL") == [word]


def test_a_lemma_is_never_empty(tagger):
    chance = random.Random(0)
    pieces = ["os", "ge", "t", "ed", "İ", "ß", "ﬁ", "\u200b", "\u0301", "_", "-", "O", "S", "😀"]
    for _ in range(300):
        words = ["".join(chance.choices(pieces, k=chance.randint(1, 3))) for _ in range(5)]
        (sentence,) = tagger.annotate(words, chance.choices(tagger.tags, k=5))
        assert all(word.lemma for word in sentence), words


def test_an_edit_turns_its_word_into_its_lemma():
    assert edits.change_between("gesagt", "sagen") == ("ge", "", 1, "en")
    chance = random.Random(0)
    for _ in range(500):
        word, lemma = ("".join(chance.choices("ab", k=chance.randint(1, 8))) for _ in range(2))
        edit = edits.Edit(*edits.change_between(word, lemma))
        assert edit.fits(word) and edit.applied(word) == lemma


def test_turkish_capitals():
    rows = [f"{stem}ılar PL {stem}ı" for stem in stems(30, 0)]
    corpus = [annotated(row, row.upper().split()[0] + row[row.index(" ") :]) for row in rows]
    assert lemmas(Tagger.train(corpus), "IRMAKLAR PL") == ["ırmak"]


def test_a_misspelling_teaches_no_rule():
    slips = [annotated(f"{stem}x N {stem} _ Typo=Yes") for stem in stems(40, 3)]
    assert lemmas(Tagger.train(CORPUS + slips), "bodorx N") == ["bodorx"]


def with_fields_from(tagger, learner):
    return Tagger(tagger.model._replace(parts=learner.parts(tagger.model, False)))


def test_lighter_sentences_cannot_misspell_a_lemma(tagger):
    learner = FieldLearner(None, None)
    for _ in range(50):
        learner.add(annotated("mice PL mic", "zorbos PL zorbo"))
    for sentence in CORPUS:
        sure = sentence.with_tags([tag for _, tag in sentence])
        sure.weight = 2.0
        learner.add(sure)
    assert lemmas(with_fields_from(tagger, learner), "mice PL", "zorbos PL") == ["mouse", "zorb"]


def test_a_list_adds_forms_but_the_corpus_has_the_last_word(tagger):
    learner = FieldLearner(None, None)
    learner.add_forms([("geese", "PL", "goose"), ("mice", "PL", "mic")])
    for sentence in CORPUS:
        learner.add(sentence)
    assert lemmas(with_fields_from(tagger, learner), "geese PL", "mice PL") == ["goose", "mouse"]


def test_going_on_corrects_a_lemma_and_keeps_the_others(tagger):
    mine = Tagger.train([annotated("mice PL mice", "'s V be", "oxen PL ox")], start=tagger)
    found = lemmas(mine, "mice PL", "oxen PL", "saw PAST", "zorbos PL", "'s V", "gezorbt PART")
    assert found == ["mice", "ox", "see", "zorb", "have", "zorben"]


def test_english_lemmas_where_people_notice(en):
    cases = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]
    failed = []
    for case in cases:
        found = {word.text: word.lemma for words in en.annotate(case["input"]) for word in words}
        if not case["lemmas"].items() <= found.items():
            failed.append((case["input"], found))
    assert len(failed) <= 0.05 * len(cases), failed


@pytest.mark.parametrize(
    "text",
    [
        "zorbos\tPL\tzorbo\nsaw\tN\n",
        "zorbos\tPL zorbo\nsaw\tN <unknown>\n",
        "zorbos PL zorbo\r\nsaw N -\r\n",
        "\ufeffzorbos;PL;zorbo\nsaw;N;\n",
        "zorbos,PL,zorbus\nsaw,N,saw\nzorbos,PL,zorbo",
    ],
)
def test_a_lexicon_gives_lemmas_however_it_was_saved(tagger, text):
    (sentence,) = tagger.using(lexicon=write("words", text)).annotate(["Zorbos", "saw", "zorbos"])
    assert [word[1:3] for word in sentence] == [("PL", "zorbo"), ("N", "saw"), ("PL", "zorbo")]


def test_a_lexicon_has_a_lemma_for_each_tag(tagger):
    expected = {"left": {"N": "left hand", "PAST": "leave"}}
    for lexicon in (expected, write("words", "left\tN left hand\tPAST leave\n")):
        assert lemmas(tagger.using(lexicon=lexicon), "left N", "left PAST") == [
            "left hand",
            "leave",
        ]


def test_a_mistyped_tag_is_not_taken_for_a_lemma(tagger):
    with pytest.raises(DataError, match=r"words:1: the model has no tag 'PATS'"):
        tagger.using(lexicon=write("words", "left\tN PATS\n"))


def test_lemmas_for_the_users_own_tags_and_lexicon(tagger):
    tagger.save("m")
    options = ["-m", "m", "--input-format", "tokens", "--keep-tags", "--fields", "lemma"]
    assert tag("saw/N saw/PAST mice/PL\n", *options) == "saw see mouse\n"
    write("words", "mice\tPL\tmus\n")
    assert tag("saw/PAST mice\n", *options, "--lexicon", "words") == "see mus\n"


def test_a_model_without_lemmas_says_so():
    Tagger.train(CORPUS, fields=["tag"]).save("m")
    assert "lemma" in refusal("tag", "-m", "m", "--fields", "word,lemma", stdin="a", status=2)
