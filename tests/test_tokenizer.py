import random
import textwrap
import unicodedata

import pytest
from helpers import conllu, tagged, tags_of, words_of, write

from postagger import Tagger, read_corpus

PROSE = (
    'Dr. Lee reached the U.S. on Jan. 3 with $3.50 in her coat. "Is that all?" asked the clerk at '
    "Grand Central, who hadn't slept. She nodded; the well-known line from The Harbour Song (the "
    "old version) came back to her. It was 5 p.m. The trains had stopped... Nobody knew why! So "
    "she walked 12.5 miles north, past No. 9 Water Street, and wrote to Mr. J. Park that night."
)


def split(tagger, text):
    return [" ".join(words_of(sentence)) for sentence in tagger.tag_text(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I can’t say “no”.", "I ca n’t say “ no ” ."),
        (
            "We cannot find the dogs' bowls, I'm told",
            "We can not find the dogs ' bowls , I 'm told",
        ),
        (
            "See https://example.org/a?b=1, or write to a.b@example.org.",
            "See https://example.org/a?b=1 , or write to a.b@example.org .",
        ),
        ("(www.example.org/a_(b))", "( www.example.org/a_(b) )"),
        ("Great 👍🏽👍🏽 #monday @team :-)", "Great 👍🏽 👍🏽 #monday @team :-)"),
        ("ok👩‍👩‍👧🇫🇷🇩🇪❤️1️⃣", "ok 👩‍👩‍👧 🇫🇷 🇩🇪 ❤️ 1️⃣"),
        (
            "Dr. Lee paid $3.50 at 5 p.m. in the U.S. on Jan. 3.",
            "Dr. Lee paid $ 3.50 at 5 p.m. in the U.S. on Jan. 3 .",
        ),
        (
            "a well-known e-mail—1,000.5 of 10:30, 20%",
            "a well - known e-mail — 1,000.5 of 10:30 , 20 %",
        ),
        ("1. Boil the water . . . slowly", "1 . Boil the water . . . slowly"),
        ("किताबें पढ़ीं, น้ำดื่ม كَتَبَ", "किताबें पढ़ीं , น้ำดื่ม كَتَبَ"),
    ],
)
def test_one_sentence(en, text, expected):
    assert split(en, text) == [expected]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (PROSE, 7),
        ("The Lighthouse\nopen the door\nlol ok\nPress any key", 4),
        ("A sentence that goes on for long enough to be wrapped, and\n\nanother one", 2),
        ("वह आया। वह गया।", 2),
        ("他来了。他走了。", 2),
        ("It broke.The end came.", 2),
        ("Things that we still have to buy before the long journey north:\n- bread\n- a map", 3),
    ],
)
def test_sentence_counts(en, text, count):
    assert len(split(en, text)) == count


@pytest.mark.parametrize("width", range(60, 81))
def test_wrapping_changes_nothing(en, width):
    wrapped = textwrap.fill(PROSE, width, break_on_hyphens=False)
    assert en.tag_text(wrapped) == en.tag_text(wrapped.replace("\n", "\r\n")) == en.tag_text(PROSE)


@pytest.mark.parametrize(
    "typeset",
    [
        lambda text: text.replace("'", "’").replace('"no"', "“no”"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace(" ", " \u200b ").replace("say", "s\u200bay"),
        lambda text: text.replace("fin", "ﬁn\u00ad").replace("can", "ca\u00adn"),
    ],
)
def test_typography_changes_no_tag_and_is_kept(en, typeset):
    clean = 'I can\'t say "no" to the finest café.'
    (found,) = en.tag_text(typeset(clean))
    assert tags_of(found) == tags_of(en.tag_text(clean)[0])
    assert all(word in typeset(clean) for word in words_of(found))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The zorbler is in the board .", "DT NN VBZ IN DT NN ."),
        ("CLOSE THE DOOR", "VB DT NN"),
        ("Prices Rise Again In March", "NNS VBP RB IN NNP"),
        ("Book a table for two.", "VB DT NN IN CD ."),
    ],
)
def test_tags(en, text, expected):
    assert tags_of(en.tag_text(text)[0]) == expected.split()


PIECES = [
    *"abZ19.,'\"-/:;!?()$%@#_…’“\u0301\u200b\u200d\u00ad\ufeffİß👍🏽🇫।。\u2028\x0c\t",
    *(
        " ",
        " ",
        " ",
        "\n",
        "n't",
        "'s",
        "Dr.",
        "The",
        "http://",
        "www.",
        "cannot",
        "l'",
        ":-)",
        "No.",
    ),
]


@pytest.mark.parametrize("seed", range(8))
def test_tokens_cover_every_visible_character_once(en, french, seed):
    def visible(text):
        return "".join(c for c in text if not c.isspace() and unicodedata.category(c) != "Cf")

    chance = random.Random(seed)
    for _ in range(500):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 14)))
        for tagger in (en, french):
            sentences = tagger.tag_text(text)
            words = [word for sentence in sentences for word in words_of(sentence)]
            assert visible("".join(words)) == visible(text), text
            assert all(sentences) and all(word.split() == [word] for word in words), text


@pytest.mark.parametrize("seed", range(4))
def test_text_can_be_cut_wherever_it_is_settled(en, seed):
    chance = random.Random(seed)
    tokenizer = en.new_tokenizer()
    pieces = [*PIECES, "\n", "\n", " . ", "a line that is nearly long enough to wrap "]
    for _ in range(500):
        before, after = ("".join(chance.choices(pieces, k=12)) for _ in range(2))
        tokenizer.split(before)
        text, cut = before + after, tokenizer.settled
        assert split(en, text[:cut]) + split(en, text[cut:]) == split(en, text)


@pytest.fixture(scope="module")
def french():
    lines = [
        "l'/D ami/N parle/V -t-il/P ?/F",
        "aujourd'hui/R M./N Roy/N voit/V un/D arc-en-ciel/N ./F",
    ]
    return Tagger.train(tagged(*lines) * 3)


def test_elisions_and_hyphens_follow_the_corpus(french):
    assert split(french, "L’eau coule-t-il aujourd'hui, M. Saint-Roy? Don't.") == [
        "L’ eau coule -t-il aujourd'hui , M. Saint-Roy ?",
        "Don't .",
    ]


def test_whole_contractions_and_prices_follow_the_corpus():
    tagger = Tagger.train(tagged("we/P don't/V pay/V $5/N ./F"))
    assert split(tagger, "They won't pay $7, or 10%.") == ["They won't pay $7 , or 10% ."]


def test_quotes_and_brackets_follow_the_corpus():
    lines = ["``/`` go/V ''/'' -LRB-/-LRB- now/R -RRB-/-RRB-", "do/V n't/R go/V"]
    tagger = Tagger.train(tagged(*lines) * 3)
    expected = ["``", "V", "''", "-LRB-", "R", "-RRB-"]
    assert tags_of(tagger.tag_text('"go" (now)')[0]) == expected
    assert tags_of(tagger.tag(["“", "go", "”", "(", "now", ")"])) == expected
    assert split(tagger, "can't cannot we're") == ["ca n't can not we 're"]


def test_a_fused_word_is_expanded_in_raw_text_only():
    fused = conllu("1-2 du _ _", "1 de ADP _", "2 le DET _", "3 pain NOUN _", "") * 5
    fused += conllu("1 de ADP _", "2 pain NOUN _", "")
    tagger = Tagger.train(
        read_corpus(write("c", fused + conllu("1 du DET _", "2 pain NOUN _", "") * 3))
    )
    assert tagger.tag_text("du pain")[0][:2] == [("de", "ADP"), ("le", "DET")]
    assert tagger.tag(["du", "pain"])[0] == ("du", "DET")


def test_more_abbreviations(sample):
    assert len(Tagger.train(sample).tag_text("Ask Capt. Hook.")) == 2
    assert len(Tagger.train(sample, abbreviations=["Capt."]).tag_text("Ask Capt. Hook.")) == 1


@pytest.mark.parametrize(
    "unit", ["1.2.3.4.", "a-", "a'", "l'", "'s", "a@", "(", "www.(", "a\u0301", "a.", ". "]
)
def test_a_megabyte_of_repeats_is_tagged_whole(en, french, unit):
    text = unit * (1_000_000 // len(unit))
    for tagger in (en, french):
        found = "".join(word for sentence in tagger.tag_text(text) for word, _ in sentence)
        assert found == text.replace(" ", "")
