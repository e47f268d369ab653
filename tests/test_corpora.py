import gzip

import pytest
from helpers import SAMPLE, STORY, conllu, refusal, run, tagged, write

from postagger import DataError, OptionError, read_corpus

EXPECTED = tagged('He/PRP said/VBD ,/, "/`` 3/4/CD ./.', "#/# word/NN|X+Y runs/VBZ")
ROWS = [(number, *pair) for number, sentence in enumerate(EXPECTED, 1) for pair in sentence]


def read(content, **options):
    return list(read_corpus(write("corpus", content), **options))


def rows(template, between="", quote=False):
    lines = []
    for index, (number, word, tag) in enumerate(ROWS):
        if quote:
            word, tag = ('"' + cell.replace('"', '""') + '"' for cell in (word, tag))
        starts = index == 0 or ROWS[index - 1][0] != number
        position = index + 1 - (6 if number == 2 else 0)
        label = f"Sentence: {number}" if starts else ""
        row = template.format(
            number=number, word=word, tag=tag, position=position, label=label, index=index
        )
        lines.append((between if starts and index else "") + row + "\n")
    return "".join(lines)


FORMS = {
    "slash": 'He/PRP said/VBD ,/, "/`` 3\\/4/CD ./.\n\n\t#/# word/NN|X+Y runs/VBZ',
    "underscore": 'He_PRP said_VBD ,_, "_`` 3/4_CD ._. \n#_# word_NN|X+Y runs_VBZ\n',
    "tsv": rows("{word}\t{tag}", "\n"),
    "treetagger": rows("{word}\t{tag}\tlemma"),
    "markup": '<text id="x">\n<s>\n' + rows("{word}\t{tag}", "</s>\n<s>\n") + "</s>\n</text>\n",
    "conll-2003": "-DOCSTART- -X- -X- O\n\n" + rows("{word} {tag} B-NP O", "\n"),
    "numbered tokens": rows("{position}\t{word}\t{tag}", "\n"),
    "conllu": rows("{position}\t{word}\t_\t{tag}\t_\t_\t_\t_\t_\t_", "\n"),
    "csv": rows("{word},{tag}", ",\n", quote=True),
    "quoted tsv": "Word\tTag\n" + rows("{word}\t{tag}", "\t\n", quote=True),
    "semicolons": "sep=;\nMy tags;;\n;;\nSentence;Word;POS\n"
    + rows("{number};{word};{tag}\n;;", quote=True),
    "numbered sentences": rows("{number},{word},{tag}", quote=True),
    "sparse numbers": "Sentence #,Word,POS\n" + rows("{label},{word},{tag}", quote=True),
    "pandas": ",tag,token,sent_id\n" + rows("{index},{tag},{word},{number}", quote=True),
    "foreign header": "Satz;Wort;Wortart\n" + rows("{number};{word};{tag}", quote=True),
    "mrg": '( (S (NP (PRP He) (-NONE- *T*))\n (VBD said) (, ,) (`` ") (CD\n3\\/4) (. .)))\n'
    "(S (# #) (NN|X+Y word) (VBZ runs))",
    "pos": '=======\n\n[ He/PRP ]\n\nsaid/VBD ,/, "/``\n[ 3\\/4/CD ]\n./.\n'
    "\n#/# word/NN|X+Y\n\nruns/VBZ\n",
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_sentences(name):
    text = FORMS[name]
    assert read(text) == EXPECTED
    assert read("\ufeff" + text.replace("\n", "\r\n")) == EXPECTED
    assert read(text.replace("\n", "\r").encode("utf-16"), encoding="utf-16") == EXPECTED


def test_words_split_at_the_last_separator():
    assert read("__SYM a_b_NN") == [[("_", "SYM"), ("a_b", "NN")]]
    assert read("//SYM and\\/or/CC") == [[("/", "SYM"), ("and/or", "CC")]]


def test_conllu_words_and_columns():
    text = conllu(
        "# c",
        "1-2 du _ _",
        "1 de A x",
        "2 le B y",
        "2.1 e C z",
        "3 6~000 D w",
        "4 _ E v",
        "5 #1 F u",
    )
    assert read(text) == [list(zip(["de", "le", "6 000", "_", "#1"], "ABDEF", strict=True))]
    assert read(text, column="xpos") == read(text, column=5) != read(text)
    assert read(text)[0].lines == [3, 4, 6, 7, 8]


def test_folders_gzip_and_stdin():
    write("all/b/2.tsv.gz", gzip.compress(b"b\tY\n"))
    write("all/a.txt", "a/X\n")
    write("all/README", "About this corpus.")
    write("all/.DS_Store", b"\0\xff")
    corpus = read_corpus("all")
    assert list(corpus) == list(corpus) == tagged("a/X", "b/Y")
    assert "3 tokens" in run("train", "all", "-", "-o", "m", stdin="c/Z").stderr
    write("all/c.gz", gzip.compress(b"a/X\n" * 99)[:-9])
    with pytest.raises(DataError, match=r"c\.gz:1: cannot be read"):
        list(corpus)


def swapped():
    return "".join(f"{tag}\t{word}\n" for s in read_corpus(SAMPLE) for word, tag in s)


BAD = {
    "prose": (STORY.read_text(), "seems to be untagged"),
    "short lines": ("the cat sat\na dog ran\nwe all left\n", "seems to be untagged"),
    "commas": ("Well, he came\nYes, she did\nNo, it is not\nOh, I see\n", "seems to be untagged"),
    "a word a line": ("The\ndog\nbarks\n", "seems to be untagged"),
    "empty": ("\n\n", "no tagged words"),

    "empty column": (conllu("1 a _ DT"), "its tags are in --column xpos"),
    "untagged conllu": (conllu("1 a _ _"), "it is untagged"),
    "broken conllu": (conllu("1 a X _") + "2 b\n", "corpus:2: a CoNLL-U line has ten"),
    "no tag": ("a/X b/Y\nc/X d e/Y\n", "corpus:2: 'd' is not word/TAG.*--skip-invalid"),
    "no tag in a row": ("a\tX\nb\nc\tX\n", "corpus:2: 'b' has no tag"),
    "two tag columns": ("Word,POS,Tag\na,X,O\n", r"--column 2 \(pos\) or --column 3 \(tag\)"),
    "unquoted comma": ("word,tag\na,X\n1,000,CD\nb,X\nc,X\n", "corpus:3: .*in quotes"),
    "double spaced": ("".join(f"w{n}\tX\n\n" for n in range(60)), "one word long"),
    "open tree": ("(S (X a))\n(S (X b)\n", "corpus:2: .*never closed"),
    "deep tree": ("(S " * 2000 + "(X a)" + ")" * 2000, "over 1,000 levels"),
    "long sentence": ("a/X " * 100_001, "over 100,000 tokens"),
    "jsonl": ('{"tokens": [{"text": 1, "tag": "X"}]}', "corpus:1: this is not"),
    "latin-1": ("a/X\ncafé/X".encode("latin-1"), "corpus:2: .*--encoding"),
}


@pytest.mark.parametrize("name", BAD)
def test_bad_corpora_name_the_cause(name):
    content, message = BAD[name]
    with pytest.raises(DataError, match=message):
        read(content)


def test_skipped_sentences_are_counted_aloud():
    done = run("train", "-", "-o", "m", "--skip-invalid", stdin="a/X b/Y\nc/X d\ne f/Y\ng/X\n")
    assert "Skipped 2 invalid sentences" in done.stderr
    assert "3 tokens in 2 sentences" in done.stderr


def test_format_and_column_can_be_named():
    assert read("a/b_X c/d_Y", format="underscore") == [[("a/b", "X"), ("c/d", "Y")]]
    assert read("a X B\nb Y I\n", column=3) == tagged("a/B b/I")
    with pytest.raises(OptionError, match="drop --column"):
        read("a/X", column="xpos")


def test_tag_maps():
    write("map.tsv", "X\tN\r\nY N\n#\tP\n")
    assert read("a/X b/Y c/#", tag_map="map.tsv") == tagged("a/N b/N c/P")
    with pytest.raises(DataError, match=r"corpus:2: .* lacks 'Z'"):
        read("a/X\nb/Z", tag_map="map.tsv")
    assert "lacks" in refusal("tag", "--tag-map", "map.tsv", stdin="Hello")
    write("map.tsv", "X\tN\nX\tV\n")
    with pytest.raises(DataError, match=r"map\.tsv:2"):
        read("a/X", tag_map="map.tsv")


@pytest.mark.parametrize(
    "text",
    [
        "tea\tJJ NNS\n,\tUH\n",
        "\ufefftea JJ NNS\r\n\r\n, UH",
        "tea;JJ NNS\n,;UH\n",
        'tea,JJ,NNS\n",",UH\n',
    ],
)
def test_lexicons_however_they_were_saved(en, text):
    tagger = en.using(lexicon=write("words", text))
    found = [pairs for _, pairs in tagger.n_best(["tea", ","], 9)]
    assert sorted(found) == tagged("tea/JJ ,/UH", "tea/NNS ,/UH")


def test_a_first_row_with_a_mistyped_tag_is_no_header():
    assert read("a\tnoun\nb\tNOUN\nc\tVERB\n")[0][0] == ("a", "noun")
