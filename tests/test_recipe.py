"""The recipe for the bundled models, from end to end, with a tiny encoder and corpus."""

import gzip
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from helpers import ROOT, STORY, missing, words_of, write

from postagger import Tagger, read_corpus

UPOS = {"N": "NOUN", "V": "VERB", "J": "ADJ", "D": "DET"}
MAKE_ENCODER = """
import sys, tokenizers, transformers

pieces = tokenizers.ByteLevelBPETokenizer()
pieces.train([sys.argv[1]], 500, special_tokens=["<s>", "<pad>", "</s>", "<unk>", "<mask>"])
pieces.save_model("encoder")
sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1}
config = transformers.RobertaConfig(vocab_size=500, num_attention_heads=1, **sizes)
transformers.RobertaModel(config).save_pretrained("encoder")
"""


@pytest.fixture
def sources(sample):
    if not (find_spec("torch") and find_spec("transformers")):
        missing("the recipe needs its extra: make .venv/with-recipe")
    rows = []
    for sentence in sample * 8:
        for number, (word, tag) in enumerate(sentence, 1):
            feats = "Number=Plur" if tag == "NNS" else "_"
            cells = [str(number), word, word.lower(), UPOS.get(tag[0], "X"), tag, feats, *"____"]
            rows.append("\t".join(cells))
        rows.append("")
    write("corpora/ud/en_ewt-ud-train.conllu", "\n".join(rows))
    write("corpora/text/story.txt.gz", gzip.compress(STORY.read_bytes()))
    for kind in ("noun", "verb", "adj", "adv"):
        write(f"wordnet/data.{kind}", "00000001 05 n 01 goose 0\n" if kind == "noun" else "")
        write(f"wordnet/{kind}.exc", "geese goose\n" if kind == "noun" else "")
    Path("encoder").mkdir()
    subprocess.run([sys.executable, "-c", MAKE_ENCODER, STORY], check=True)
    return ["corpora", "--encoder", "encoder", "--wordnet", "wordnet", "--work", "work"]


def build(sources, output):
    command = [sys.executable, ROOT / "models/recipe/build.py", *sources, "--output", output]
    subprocess.run(command, check=True)
    return {path.name: path.read_bytes() for path in Path(output).iterdir()}


def test_the_recipe_builds_every_model_and_goes_on_where_it_stopped(sources, sample):
    built = build(sources, "first")
    assert built.keys() == {path.name for path in (ROOT / "models").glob("*.model")}
    labelled = list(read_corpus("work/labelled/0000.conllu.gz", column="xpos"))
    for name in built:
        tagger = Tagger.load(f"first/{name}")
        assert tagger.model.origin.tokens == sum(map(len, sample * 8 + labelled))
        assert "Silveira" in tagger.model.origin.credit
        [words] = tagger.annotate(words_of(sample[0]))
        assert [(word.text, word.xpos) for word in words] == sample[0]
    geese = Tagger.load("first/en.model").using(lexicon={"geese": ["NNS"]}).annotate(["geese"])
    assert (geese[0][0].lemma, geese[0][0].feats) == ("goose", "Number=Plur")

    teacher = Path("work/teacher.pt").stat().st_mtime_ns
    Path("work/labelled/0000.conllu.gz").unlink()
    assert build(sources, "second") == built
    assert Path("work/teacher.pt").stat().st_mtime_ns == teacher
