import gzip
import itertools
import json
import pickle
import random
import tracemalloc

import pytest
from helpers import ROOT, STORY, conllu, refusal, run, tagged, tags_of, words_of, write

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
    "tags first": rows("{tag}\t{word}", "\n"),
    "named documents": rows("my_doc,{word},{tag}", "\n", quote=True),
    "token identifiers": rows("s{number}_w{position}\t{word}\t{tag}", "\n"),
    "sentence numbers last": rows("{word}\t{tag}\t{number}"),
    "counted from 0": rows("{index}\t{word}\t{tag}", "\n"),
    "R": '"word"\t"tag"\n' + rows('"{index}"\t{word}\t{tag}', "\n", quote=True),
    "notes over lines": "word,tag,note\n" + rows('{word},{tag},"a\n\nb,c"', "\n", quote=True),
    "title": "My corpus\n# Saved: today\n\n" + rows("{word}\t{tag}", "\n"),
    "joined files": "word\ttag\n" + rows("{word}\t{tag}", "\nword\ttag\n"),
    "entities too": "Word\tPOS\tTag\n" + rows("{word}\t{tag}\tB-{number}", "\n"),
    "padded cells": rows(" {word} \t{tag}\u00a0\t", "\n"),
    "comments": "#FORMAT=3\n" + rows("{word}\t{tag}", "\n# the next one\n%% is short\n"),
    "named sentence elements": rows("{word}\t{tag}", '</sentence>\n<sentence n="2">\n'),
    "unclosed sentences": "<S>\n" + rows("{word}\t{tag}", "<S>\n"),
    "rule under the header": "word\ttag\n----\t---\n" + rows("{word}\t{tag}", "\n"),
    "json pairs": "".join(json.dumps(sentence) + "\n" for sentence in EXPECTED),
    "json named pairs": "".join(json.dumps({"id": 1, "items": s}) + "\n" for s in EXPECTED),
    "json sentence and labels": "".join(
        json.dumps({"sentence": words_of(s), "labels": tags_of(s)}) + "\n" for s in EXPECTED
    ),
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
    with pytest.raises(DataError, match=r"c\.gz cannot be read"):
        list(corpus)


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
    "lemmas alone": ("dogs\tdog\nbarked\tbark\nloudly\tloudly\n", "seems to be untagged"),
    "numbers alone": ("dogs\t0.5\nbark\t0.25\n", "seems to be untagged.*--column"),
    "numbered tags": ('{"tokens": ["a", "b"], "pos_tags": [3, 7]}', "numbers for tags"),
    "no words": ("doc,word_count,tag\n1,5,NN\n1,7,NN\n2,8,JJ\n", "no column of words"),
    "no header, unquoted comma": ("a,X\n1,200,CD\nb,X\nc,X\n", "corpus:2: .*3 cells.*in quotes"),
    "pushed into a gap": ("word,tag,note\na,X,\n1,200,CD,\nb,X,\n", "corpus:3: .*4 cells"),
    "space in a word": ("in IN\nNew York NNP\nwe PRP\nmet VBD\n", "corpus:2: .*3 cells"),
    "unquoted comma token": ("word,tag\na,X\n,,,\nb,X\nc,X\n", "corpus:3: .*need quotes"),
    "bare quotes": ('word,tag\na,X\nb,X\n",Q\nc,X\n",Q\nd,X\n', "corpus:4: .*spans lines"),
    "open quote": ('word,tag,note\na,X,\nb,X,\nc,X,\nd,X,"oh\ne,X,\n', "corpus:5: .*not CSV"),
    "header or token": ("ITEM\tCLASS\nder\tART\nHund\tN\n", "give --column CLASS for a header"),
    "fewer fields": ("a/DT/a b/NN c/NN/c " + "d/NN/d " * 9, "corpus:1: 'b/NN' has fewer"),
    "broken xml": ('\n<s>\n<w pos="X">a</w>\n<w pos="X">b</s>', "corpus:4: .*not well formed"),
    "untagged xml": ("<TEI><teiHeader/><p>Dogs bark.</p></TEI>", "untagged XML"),
    "untagged words": ("<s><w>Dogs</w><w>bark</w></s>", "seems to be untagged"),
    "jsonl": ('{"tokens": [{"text": 1, "tag": "X"}]}', "corpus:1: this is not"),
    "one json array": (json.dumps(EXPECTED), "corpus:1: this is not a line of JSON"),
    "indented json": (json.dumps(EXPECTED, indent=1), "corpus:1: this is not a line of JSON"),
    "printed lists": (f"{EXPECTED[0]}\n{EXPECTED[1]}", "corpus:1: this is not a line of JSON"),
    "fenced json": ("```\n" + f"{json.dumps(EXPECTED[0])}\n" * 3, "corpus:1: this is not a line"),
    "a header alone": ("doc_id,word,tag\n", "no tagged words"),
    "gzip without its suffix": (gzip.compress(b"a/X"), "compressed with gzip"),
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


CASES = ROOT / "tests/corpora"
LEMMAS = ["Mara", "sell", "bread", "&", "jam", "in", "Port", "Alder"]
WITH_LEMMAS = {"conll2009.txt", "conllx-markup.conll", "corenlp.conll", "entities.vrt"}
WITH_LEMMAS |= {"hf-xpos.jsonl", "negra.export", "tei.xml", "tiger.xml"}


@pytest.mark.parametrize("path", sorted(CASES.iterdir()), ids=lambda path: path.name)
def test_the_forms_that_people_have(path):
    blocks = (CASES / "clean.tsv").read_text().strip().split("\n\n")
    sentences = list(read_corpus(path))
    assert sentences == [[tuple(row.split("\t")) for row in b.split("\n")] for b in blocks]
    lemmas = sentences[0].columns.get("lemma", [])[:8]
    assert lemmas == (LEMMAS if path.name in WITH_LEMMAS else [])


def test_conllu_gives_every_field():
    text = (
        "1\tMice\tmouse\tNOUN\tNNS\tNumber=Plur\t0\troot\t_\t_\n"
        "2\t_\t_\tSYM\t_\t_\t1\tdep\t_\t_\n"
        "3\tran\t_\tVERB \tVBD\t_\t1\tdep\t_\tSpaceAfter=No\n"
    )
    (sentence,) = read(text)
    assert sentence.columns == {
        "lemma": ["mouse", "_", None],
        "upos": ["NOUN", "SYM", "VERB"],
        "xpos": ["NNS", None, "VBD"],
        "feats": ["Number=Plur", "_", "_"],
    }
    assert not sentence.space_after and read(text.replace("SpaceAfter=No", "_"))[0].space_after
    assert read(text, fields=["lemma"])[0].columns.keys() == {"lemma"}
    assert read(text, fields=[])[0].columns == {}

    corpus = read_corpus(write("corpus", text), column=6)
    assert list(corpus) == tagged("Mice/Number=Plur _/_ ran/_")
    assert corpus.column == "feats"
    assert read(text, column=8) == read(text, column="DEPREL") == tagged("Mice/root _/dep ran/dep")
    with pytest.raises(DataError, match="corpus:3: 'ran' has no tag"):
        read(text, column="lemma")


def test_joined_conllu_files_keep_their_multiword_tokens():
    first, second = read(conllu("1 a X _", "1-2 du _ _", "1 de A _", "2 le B _"))
    assert (first.multiwords, second.multiwords) == ([], [(0, 2, "du")])


@pytest.mark.parametrize(
    "text",
    [
        "Mice\tNNS\tmouse\tNOUN\tNumber=Plur\nzorbled\tVBD\t<unknown>\tVERB\t_\n"
        "here\tRB\there\tADV\t_\ntoday\tNN\ttoday\tNOUN\t_\n",
        "FEATS;Lemma;XPOS;Word;UPOS\nNumber=Plur;mouse;NNS;Mice;NOUN\n;;VBD;zorbled;VERB\n"
        ";here;RB;here;ADV\n;today;NN;today;NOUN\n",
        "Mice/NNS/mouse/NOUN/Number=Plur zorbled/VBD/_/VERB/_ here/RB/here/ADV/_ "
        "today/NN/today/NOUN/_",
    ],
)
def test_other_fields_are_found_by_name_or_content(text):
    (sentence,) = read(text, column="xpos")
    assert sentence == tagged("Mice/NNS zorbled/VBD here/RB today/NN")[0]
    assert sentence.columns == {
        "lemma": ["mouse", None, "here", "today"],
        "upos": ["NOUN", "VERB", "ADV", "NOUN"],
        "xpos": ["NNS", "VBD", "RB", "NN"],
        "feats": ["Number=Plur", "_", "_", "_"],
    }


@pytest.mark.parametrize("order", [*itertools.permutations(range(3))])
def test_words_tags_and_lemmas_in_any_order(order):
    rows = [("The", "DT", "the"), ("mice", "NNS", "mouse"), ("were", "VBD", "be")]
    rows += [("hiding", "VBG", "hide"), ("there", "RB", "there"), (".", ".", ".")]
    (sentence,) = read("".join("\t".join(row[at] for at in order) + "\n" for row in rows))
    assert sentence == [row[:2] for row in rows]
    assert sentence.columns == {"lemma": [row[2] for row in rows]}


def test_lemmas_with_the_capitals_that_the_words_lack():
    assert read("anna\tNNP\tAnna\nwaits\tVBZ\twait\n") == tagged("anna/NNP waits/VBZ")


def test_lemmas_that_lack_a_prefix():
    (sentence,) = read("dibaca\tV\tbaca\nmelihat\tV\tlihat\nbukunya\tN\tbuku\n")
    assert sentence.columns == {"lemma": ["baca", "lihat", "buku"]}


def test_words_in_lower_case_are_no_lemmas(sample):
    text = "".join("".join(f"{w}\t{w.lower()}\t{t}\n" for w, t in s) + "\n" for s in sample)
    sentences = read(text)
    assert sentences == sample and sentences[0].columns == {}


@pytest.mark.parametrize("template", ["{} -X- _ {}\n", "{}\ten\t{}\n", "{}\tO\t{}\n"])
def test_labels_that_come_in_runs_are_no_tags(sample, template):
    text = "".join("".join(template.format(*pair) for pair in s) + "\n" for s in sample)
    assert read(text.replace("\ten\t", "\thi\t", 90)) == sample


def test_chunks_do_not_win_by_their_capitals():
    assert read("the det B-NP\ndog noun I-NP\nran verb B-VP\n") == tagged(
        "the/det dog/noun ran/verb"
    )


def test_what_r_writes_for_no_value():
    text = "token,lemma,upos,xpos,feats\nNa,NA,NOUN,NA,Number=Sing\nzorbs,NA,VERB,NA,NA\n"
    assert read(text)[0].columns == {
        "lemma": ["NA", None],
        "upos": ["NOUN", "VERB"],
        "feats": ["Number=Sing", "_"],
    }


def test_json_with_offsets_for_words():
    tokens = [{"start": 0, "end": 4, "tag": "NNS"}, {"start": 5, "end": 8, "tag": "VBD"}]
    assert read(json.dumps({"text": "Dogs ran", "tokens": tokens})) == tagged("Dogs/NNS ran/VBD")


@pytest.mark.parametrize("between", ["", "\n"])
def test_joined_tokens_on_lines_of_their_own(sample, between):
    sentences = [sentence for sentence in sample if sentence[-1][1] == "."]
    text = between.join("".join(f"{w}/{t}\n" for w, t in s) for s in sentences)
    assert read(text) == sentences


@pytest.mark.parametrize(("name", "way_out"), [("a.XLSX", "as CSV"), ("a.tar.gz", "unpack")])
def test_a_packed_file_is_not_blamed_on_its_encoding(name, way_out):
    with pytest.raises(DataError, match=way_out):
        list(read_corpus(write(name, b"PK\3\4\0\xff")))


def test_gzip_in_capitals_and_on_stdin():
    packed = gzip.compress(b"a/X b/Y\n")
    assert list(read_corpus(write("A.TXT.GZ", packed))) == tagged("a/X b/Y")
    assert "gzip" in refusal("train", "-", "-o", "m", stdin=packed)


def test_a_pipe_is_not_read_twice():
    assert "only once" in refusal("train", "-", "-", "-o", "m", stdin="a/X b/Y\n")


LONG = {
    "slash": ("", "a/X b/Y c/X ./.\n", ""),
    "tsv": ("", "a\tX\nb\tY\nc\tX\n.\t.\n\n", ""),
    "csv": ("word,tag\n", "a,X\nb,Y\nc,X\n.,.\n", ""),
    "conllu": ("", conllu("1 a X _", "2 b Y _", "3 c X _", "4 . . _", ""), ""),
    "jsonl": ("", '{"tokens": ["a", "b", "c", "."], "tags": ["X", "Y", "X", "."]}\n', ""),
    "xml": ("<c>\n", "<s>\n" + '<t word="a" pos="X"/>\n' * 4 + "</s>\n", "</c>"),
    "mrg": ("", "(S (X a) (Y b) (X c) (. .))\n", ""),
}


@pytest.mark.parametrize("name", LONG)
def test_memory_does_not_grow_with_the_corpus(name, monkeypatch):
    monkeypatch.setattr("postagger.system.streams.CHUNK_BYTES", 1000)
    monkeypatch.setattr("postagger.corpus.file.MARKUP_CHARACTERS", 5000)
    monkeypatch.setattr("postagger.corpus.reading.SAMPLE_TOKENS", 100)
    start, sentence, end = LONG[name]

    def peak(count):
        corpus = read_corpus(write("corpus", start + sentence * count + end))
        tracemalloc.start()
        try:
            assert sum(map(len, corpus)) == 4 * count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(400) + 50_000 > peak(2000)


def test_columns_can_be_asked_for_by_name_or_number():
    text = "Typed,Meant,Mine,Hers\nteh,the,DT,DET\ndgo,dog,NN,NOUN\nrna,ran,VBD,VERB\n"
    expected = tagged("the/DET dog/NOUN ran/VERB")
    assert read(text, word_column="meant", column="Hers") == expected
    assert read(text, word_column=2, column=4) == expected
    assert read("ITEM\tCLASS\nder\tART\nHund\tN\n", column="CLASS") == tagged("der/ART Hund/N")
    text = "NASA\tNAME\nruft\tV\nan\tP\n"
    assert read(text, word_column=1, column=2) == tagged("NASA/NAME ruft/V an/P")
    assert read("a\t1\nb\t2\n", column=2) == tagged("a/1 b/2")
    with pytest.raises(DataError, match="no column 'pos': give --column one of word, tag"):
        read("word,tag\na,X\nb,Y\n", column="pos")
    with pytest.raises(DataError, match="no column '9'"):
        read("a\tX\n", word_column=9)
    with pytest.raises(OptionError, match="drop --word-column"):
        read("(S (X a))", word_column=1)
    for column in (0, -1, "", 1.5):
        with pytest.raises(OptionError, match="a number from 1"):
            read("a\tX\n", column=column)


def numbered(numbers, positions=None):
    """A table with a row for each of the sentence numbers."""
    cells = zip(numbers.split(), (positions or "_ " * 99).split(), strict=False)
    return "sentence,n,word,tag\n" + "".join(f"{number},{n},a,X\n" for number, n in cells)


@pytest.mark.parametrize(
    ("numbers", "positions", "line"),
    [
        ("1 1 7 1 2 2", None, 4),
        ("1 1 2 1 2 2", None, 4),
        ("1 1 l 1 2 2", None, 4),
        ("1 1 22 2 2 3", None, 4),
        ("11 1 1 2 2", None, 2),
        ("1 1 2 2 22", None, 6),
        ("1 1 7 7 1 2", None, 6),
        ("1 1 2 3 3 3", "1 2 3 1 2 3", 4),
        ("1 1 9 3 3 4", "1 2 1 2 3 1", 4),
    ],
)
def test_a_mistyped_sentence_number(numbers, positions, line):
    with pytest.raises(DataError, match=f"corpus:{line}: .*sentence"):
        read(numbered(numbers, positions))


@pytest.mark.parametrize(
    ("numbers", "positions", "lengths"),
    [
        ("1 2 3 3 4", None, [1, 1, 2, 1]),
        ("0 1 1 5 9 9", None, [1, 2, 1, 2]),
        ("1 1 2 2 1 1 2 2", None, [2, 2, 2, 2]),
        ("8 8 3 6 6", None, [2, 1, 2]),
        ("1 1.0 2.0 2", None, [2, 2]),
        ("1 1 2 1 1", "1 2 1 1 2", [2, 1, 2]),
    ],
)
def test_sentence_numbers_that_are_only_irregular(numbers, positions, lengths):
    assert list(map(len, read(numbered(numbers, positions)))) == lengths


def test_a_sentence_with_a_mistyped_number_is_skipped_whole():
    assert list(map(len, read(numbered("1 1 7 1 2 2"), skip_invalid=True))) == [2]


@pytest.mark.parametrize("stray", [3, 8, 150])
@pytest.mark.parametrize("document", ["", "1\t"])
def test_a_stray_blank_line_in_a_file_without_sentence_breaks(sample, stray, document):
    sentences = [sentence for sentence in sample if sentence[-1][1] == "."]
    lines = [f"{document}{word}\t{tag}\n" for sentence in sentences for word, tag in sentence]
    lines.insert(stray, "\n")
    assert read("".join(lines) + "\n") == sentences


def test_a_closing_bracket_stays_with_its_full_stop():
    assert read("(\t(\nGo\tVB\n!\t.\n)\t)\nNow\tRB\n") == tagged("(/( Go/VB !/. )/)", "Now/RB")


def test_xml_tokens():
    text = (
        '<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE TEI SYSTEM "absent.dtd"><TEI>'
        '<teiHeader><w pos="X">title</w></teiHeader><s><w pos="NN">caf&eacute;</w><c> </c>\n'
        '<w>du<w pos="IN">de</w><w pos="DT"><hi>l</hi>é</w></w><pc>!</pc></s></TEI>'
    )
    (sentence,) = read(text)
    assert sentence == tagged("café/NN de/IN lé/DT !/PUNCT")[0]
    assert sentence.lines == [1, 2, 2, 2]


def test_in_a_folder_only_what_is_no_corpus_is_skipped(caplog):
    corpora = {
        "cats.txt": "Cats/NNS purr/VBP\n",
        "license.conllu": conllu("1 Licensed VERB _"),
        "readme.txt": "Read/VB me/PRP\n",
    }
    others = {
        "LICENSE": "Copyright (c) the authors\nhttp://example.org/licence\n",
        "genres.txt": "cats.txt pets\nreadme.txt manuals\n",
        "license.txt": "Licensed\n",
        "old.model": b"\xff\0",
        "raw/story.txt": STORY.read_text(),
        "stats.xml": "<treebank>\n  <size><total>5</total></size>\n</treebank>\n",
    }
    for name, content in (corpora | others).items():
        write(f"all/{name}", content)
    corpus = read_corpus("all")
    expected = tagged("Cats/NNS purr/VBP", "Licensed/VERB", "Read/VB me/PRP")
    assert list(corpus) == list(pickle.loads(pickle.dumps(corpus))) == expected
    assert caplog.messages == [
        f"Skipped what is not a corpus: {', '.join(f'all/{name}' for name in others)}."
    ]
    for faulty in (b"a/X b/X c d/X\n", "caf\xe9/NN".encode("latin-1")):
        write("all/cats.txt", faulty)
        with pytest.raises(DataError, match=r"cats\.txt:1"):
            list(corpus)


def test_files_in_different_tag_sets_are_not_mixed():
    write("all/a.txt", "the/DT dog/NN\n" * 100)
    write("all/b.conllu", conllu("1 the DET DT", "2 cat NOUN NN", "") * 10)
    with pytest.raises(DataError, match=r"b\.conllu has another tag set \(DET NOUN .*\(DT NN "):
        list(read_corpus("all"))
    write("map", "DT D\nNN N\nDET D\nNOUN N\n")
    assert list(read_corpus("all", tag_map="map"))[-1] == tagged("the/D cat/N")[0]
    assert list(read_corpus("all", column="xpos"))[-1] == tagged("the/DT cat/NN")[0]
    with pytest.raises(DataError, match="has no column xpos"):
        list(read_corpus("all/a.txt", "all/a.txt", column="xpos"))


def test_a_few_lines_are_known_by_their_tags():
    assert read("Cooks nns\nhad hvd\na at\nlate jj\nmeal nn\n")[0][1] == ("had", "hvd")
    assert read("PPER\tWir\nVVFIN\tlesen\nART\tein\nNN\tBuch\n$.\t.\n")[0][0] == ("Wir", "PPER")
    write("all/1", "ev Isim\ngeldi Fiil\n\n" * 9)
    write("all/2", "kedi Isim\nuyudu Fiil\n")
    assert list(read_corpus("all"))[-1] == tagged("kedi/Isim uyudu/Fiil")[0]


def test_damaged_files_give_sentences_or_a_message():
    chance = random.Random(1)
    texts = [path.read_text() for path in sorted(CASES.iterdir())] + list(FORMS.values())
    pieces = [*'\t\n ,;"/_|<>#(){}[]-.0²', "\n\n", "9" * 5000, "<s>", "word", "\u2028"]
    outcomes = set()
    for _ in range(600):
        text = chance.choice(texts)
        for _ in range(chance.randint(1, 4)):
            start = chance.randrange(len(text) + 1)
            stop = start + chance.choice([0, 1, 5, 50, 5000])
            text = text[:start] + chance.choice(pieces) + text[stop:]
        options = chance.choice([{}, {}, {"column": 3}, {"word_column": 2}, {"skip_invalid": True}])
        try:
            sentences = read(text, **options)
        except (DataError, OptionError) as error:
            assert "\n" not in str(error)
            outcomes.add("refused")
        else:
            assert all(word and tag for sentence in sentences for word, tag in sentence)
            assert all(len(c) == len(s) for s in sentences for c in [s.lines, *s.columns.values()])
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
