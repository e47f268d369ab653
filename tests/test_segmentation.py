"""Learning to cut raw text from made-up treebanks, and what a saved segmentation means."""

import random
import zlib
from array import array

import pytest
from helpers import tag, tagged, ud, words_of, write

from postagger import ModelError, Tagger, evaluate, read_corpus
from postagger.model.parameters import Part
from postagger.model.segmentation.tokenizers import PART
from postagger.model.storage.file import from_bytes, to_bytes

NOUNS = ["pan", "vino", "libro", "gato", "perro", "queso", "barco", "campo"]
STEMS = [start + end for start in ("ca", "mi", "to", "bu", "le") for end in ("nt", "rr", "sp", "b")]
PEOPLE, ACTS = ["我们", "他", "学生", "老师", "朋友"], ["喜欢", "看", "学习", "介绍"]
THINGS = ["中文", "书", "电影", "音乐", "图书馆"]


def treebank(sentences, space=" "):
    """Sentences of tokens such as `pan/N`, `del=de/P+el/D` and `6~000/M`. `^` touches the last."""
    lines = []
    for sentence in sentences:
        rows, text, number = [], "", 1
        for token in sentence.split():
            form, _, rest = token.replace("~", " ").lstrip("^").rpartition("=")
            words = [word.rsplit("/", 1) for word in rest.split("+")]
            text += ("" if token[0] == "^" or not text else space) + (form or words[0][0])
            if form:
                rows.append(f"{number}-{number + len(words) - 1}\t{form}" + "\t_" * 8)
            for word, label in words:
                rows.append(f"{number}\t{word}\t_\t{label}" + "\t_" * 6)
                number += 1
        lines += [f"# text = {text}", *rows, ""]
    return "\n".join(lines) + "\n"


def romance(count):
    """`des` is two words after a noun, and `;` ends a sentence, as the rules would not have it."""
    chance = random.Random(0)

    def pick(options):
        return options[int(chance.random() * len(options))]

    for _ in range(count):
        noun, other, stem = pick(NOUNS), pick(NOUNS), pick(STEMS)
        number = f"{pick(range(1, 99))}~{pick(range(100, 999))}"
        end = pick(["^./F", "^./F", "^;/F"])
        yield pick(
            [
                f"El/D {noun}/N del=de/P+el/D {other}/N cae/V {end}",
                f"El/D {noun}/N des=de/P+les/D {other}s/N cae/V {end}",
                f"Ella/R compra/V des/D {other}s/N {end}",
                f"Ella/R quiere/V {stem}arlo={stem}ar/V+lo/R {end}",
                f"Ella/R compra/V {number}/M {other}s/N y/C 2/M {noun}s/N {end}",
                f"Ella/R compra/V {noun}*{other}/N {end}",
            ]
        )


def chinese(count):
    chance = random.Random(0)
    for _ in range(count):
        person, act, thing = (s[int(chance.random() * len(s))] for s in (PEOPLE, ACTS, THINGS))
        yield f"{person}/R {act}/V {thing}/N 。/F"


def train(content):
    return Tagger.train(read_corpus(write("corpus.conllu", content)), fields=["tag"])


@pytest.fixture(scope="module")
def paths(tmp_path_factory):
    folder = tmp_path_factory.mktemp("treebanks")
    spaced, unspaced = treebank(romance(400)), treebank(chinese(100), space="")
    contents = {"spaced": spaced, "unspaced": unspaced, "both": spaced + unspaced}
    return {name: write(folder / f"{name}.conllu", text) for name, text in contents.items()}


@pytest.fixture(scope="module")
def taggers(paths):
    """As they are after being saved."""
    models = {name: Tagger.train(read_corpus(path)).model for name, path in paths.items()}
    return {name: Tagger(from_bytes(to_bytes(model), name)) for name, model in models.items()}


def cut(tagger, text):
    return ["|".join(words_of(sentence)) for sentence in tagger.tag_text(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("El gato del campo cae.", ["El|gato|de|el|campo|cae|."]),
        ("Del campo", ["De|el|campo"]),
        ("El pan des gatos cae.", ["El|pan|de|les|gatos|cae|."]),
        ("Ella compra des gatos.", ["Ella|compra|des|gatos|."]),
        ("Ella quiere fumarlo.", ["Ella|quiere|fumar|lo|."]),
        ("Ella compra 7 250 gatos y 2 libros.", ["Ella|compra|7 250|gatos|y|2|libros|."]),
        ("Ella compra queso*pan.", ["Ella|compra|queso*pan|."]),
        ("El pan cae; Ella compra vino.", ["El|pan|cae|;", "Ella|compra|vino|."]),
    ],
)
def test_raw_text_is_cut_as_the_treebank_is(taggers, text, expected):
    assert cut(taggers["spaced"], text) == expected


def test_a_small_corpus_leaves_sentences_to_the_rules():
    assert cut(train(treebank(romance(60))), "El pan cae; Ella compra del vino. El") == [
        "El|pan|cae|;|Ella|compra|de|el|vino|.",
        "El",
    ]


def test_ends_are_learnt_though_each_sentence_is_a_paragraph():
    tagger = train(treebank(romance(400)).replace("# text", "# newpar\n# text"))
    assert len(cut(tagger, "El pan cae; Ella compra vino? Pan")) == 3


def test_text_that_its_tokens_do_not_spell_teaches_nothing():
    tagger = train(treebank(romance(400)).replace("# text = ", "# text = other "))
    assert len(cut(tagger, "El pan cae; Ella compra vino. El pan")) == 2


def test_words_point_into_the_text(taggers):
    text = "Ella quiere fumarlo del 7\u00a0250"
    (words,) = taggers["spaced"].annotate(text)
    spans = [text[word.start : word.end] for word in words]
    assert spans == ["Ella", "quiere", "fumar", "lo", "del", "del", "7\u00a0250"]


def test_conllu_has_range_lines(taggers):
    taggers["spaced"].save("m")
    output = tag("El pan del gato", "-m", "m", "--output-format", "conllu")
    rows = [line.split("\t")[:2] for line in output.splitlines() if line[:1].isdigit()]
    assert rows[2:] == [["3-4", "del"], ["3", "de"], ["4", "el"], ["5", "gato"]]


def test_a_listed_word_is_not_expanded(taggers):
    assert cut(taggers["spaced"].using(lexicon={"del": ["P"]}), "pan del") == ["pan|del"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("老师介绍图书馆。他看书。", ["老师|介绍|图书馆|。", "他|看|书|。"]),
        ("我们学习Python。", ["我们|学习|Python|。"]),
        (
            "他看3.14，学生看https://example.org/a?b=1。",
            ["他|看|3.14|，|学生|看|https://example.org/a?b=1|。"],
        ),
    ],
)
def test_words_without_spaces(taggers, text, expected):
    assert cut(taggers["unspaced"], text) == cut(taggers["both"], text) == expected


def test_a_listed_word_without_spaces_stays_whole(taggers):
    assert cut(taggers["unspaced"].using(lexicon={"看书": ["V"]}), "他看书。") == ["他|看书|。"]


def test_words_without_spaces_are_learnt_without_raw_text():
    assert cut(Tagger.train(tagged(*chinese(100))), "老师喜欢音乐。") == ["老师|喜欢|音乐|。"]


def test_a_stray_sentence_teaches_no_script():
    assert PART not in Tagger.train(tagged(*["it/R runs/V"] * 100, *chinese(1))).model.parts
    tagger = train(treebank(romance(100)) + treebank(chinese(1), space=""))
    assert "scripts" not in tagger.model.parts[PART].settings


def with_part(tagger, part):
    return Tagger(from_bytes(to_bytes(tagger.model._replace(parts={PART: part})), "altered"))


def varied_text():
    chance = random.Random(1)
    words = "El Ella Dr. B. No. NASA pan des del gatos cae fumarlo cantarlo Mirarlo 7 250 3.5"
    marks = ". . , ; : ! ? ... \" “ ” ( ) - * / $ % 。 café 🙂 a-b x/y 12km l'eau 10:30"
    pieces = [*words.split(), *marks.split(), *PEOPLE, *THINGS, *"的三あ", *[" "] * 50]
    lines = (
        "".join(pieces[int(chance.random() * len(pieces))] for _ in range(90)) for _ in range(90)
    )
    return "\n\n".join(lines)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("sentences", 2545505002),
        ("screen", 4098444241),
        ("seams", 4290205427),
        ("spaced_words", 48913518),
        ("multiwords", 4084920671),
        ("characters", 420566658),
    ],
)
def test_saved_weights_keep_their_meaning(taggers, name, expected):
    """Under random weights, a change to any feature, prior or hash changes how text is cut.

    Such a change would spoil users' models. It needs a new `VERSION`, and new numbers here.
    """

    def digest(arrays):
        tagger = with_part(taggers["both"], Part(part.settings, part.arrays | arrays))
        return zlib.crc32("\n".join(cut(tagger, varied_text())).encode())

    def weights(size, spread):
        chance = random.Random(2)
        return array("b", [int((2 * chance.random() - 1) * spread) for _ in range(size)])

    part = taggers["both"].model.parts[PART]
    width = round(len(part.arrays["character_transitions"]) ** 0.5)
    sizes = {key: 1024 for key, values in part.arrays.items() if memoryview(values).format == "b"}
    sizes["characters"] += width
    fixed = {key: weights(size, 60 * (key == "sentences")) for key, size in sizes.items()}
    fixed["screen"] = array("b", [16] * 1024)
    fixed["character_transitions"] = array("d", [0.0] * width**2)
    found = digest(fixed | {name: weights(sizes[name], 90)})
    assert found != digest(fixed)
    assert found == expected


ODD_VALUES = [
    None,
    -1,
    2**70,
    "",
    "…",
    [],
    [""],
    [[]],
    [["", 1, "", ""]],
    [["a", -1, "b", "c"]],
    {},
]
ODD_VALUES += [[["…", "…", "…"]], [["a…", "b", "c"]], [["des", 9, "d", "\n"]], ["LATIN"]]


def alterations(part):
    for name in part.settings:
        yield Part({key: value for key, value in part.settings.items() if key != name}, part.arrays)
        for value in ODD_VALUES:
            yield Part(part.settings | {name: value}, part.arrays)
    for name, values in part.arrays.items():
        values = array(memoryview(values).format, bytes(values))
        yield Part(part.settings, {key: kept for key, kept in part.arrays.items() if key != name})
        filled = (array(values.typecode, byte * len(bytes(values))) for byte in (b"\xff", b"\x7f"))
        for other in (values[:0], values[:1], values[:4], values[1:], array("f", [1.0]), *filled):
            yield Part(part.settings, part.arrays | {name: other})


def test_an_altered_part_is_refused_or_does_no_harm(taggers):
    tagger, text = taggers["both"], varied_text()[:600] + " El pan des gatos del 7 250 d'arlo"
    refused = 0
    for part in alterations(tagger.model.parts[PART]):
        try:
            found = with_part(tagger, part).annotate(text)
        except ModelError:
            refused += 1
        else:
            assert all(0 <= word.start < word.end <= len(text) for words in found for word in words)
    assert refused > 100


@pytest.mark.parametrize(
    ("name", "part", "words", "sentences"),
    [
        ("en_ewt", "train", 0.992, 0.885),
        ("fr_sequoia", "train", 0.991, 0.875),
        ("hu_szeged", "train", 0.998, 0.975),
        ("tr_imst", "train", 0.981, 0.970),
        ("de_gsd", "dev", 0.994, 0.810),
        ("zh_gsd", "dev", 0.885, 0.980),
    ],
)
def test_floors_on_real_treebanks(corpora, name, part, words, sentences):
    tagger = Tagger.train(read_corpus(ud(corpora, name, part)), fields=["tag"])
    raw = evaluate(read_corpus(ud(corpora, name, "test")), tagger, raw=True).scores[0].raw
    assert raw["words"].f1 >= words and raw["sentences"].f1 >= sentences
