"""Whatever a caller passes, the public functions answer or raise a plain exception.

A compiled loop that reads stray memory may kill the interpreter, so the calls run in a child.
"""

import contextlib
import inspect
import math
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

import postagger
from postagger import Tagger, algorithms

CALLS = 5000
PLAIN = (postagger.PostaggerError, TypeError, OSError, UnicodeEncodeError)  # Two are for paths.


class Liar(str):
    def __len__(self):
        return 10**6


ODD = [None, math.nan, pd.NA, np.float32("nan"), True, 0, -1, 0.5, 2**31, 2**63, 10**30, math.inf]
ODD += ["", " ", "\n", "\0", "\ud800", "a b", "x" * 300, np.str_("a"), Liar("a"), Liar("X"), b"a"]
ODD += [[], (), {}, [[]], object(), np.zeros((2, 2)), np.array(["a", "b"]), np.int64(2)]
CORPUS = [[("a", "X"), ("b", "Y")], [("b", "X"), ("c", "Y"), (".", "X")]] * 4
# A good value for each parameter, by its name.
GOOD = {
    **dict.fromkeys(["words", "sentence"], ("a", "b")),
    **dict.fromkeys(["corpus", "gold", "labelled", "systems", "test"], CORPUS),
    **dict.fromkeys(["sentences", "unlabelled"], (("a", "b"), ("c",))),
    **dict.fromkeys(["count", "seed", "folds"], 2),
    **dict.fromkeys(["raw", "calibration", "learning_curve", "smoothed", "progress"], False),
    **dict.fromkeys(["start", "held_out", "tag_map"], None),
    "word": "a",
    "text": "a b. c",
    "texts": ["a b", None, ["c"]],
    "given": ["X", None],
    "method": "hmm",
    "methods": ["hmm"],
    "decoder": "greedy",
    "alternatives": 0.1,
    "jobs": 1,
    "lexicon": {"a": ["Y"]},
    "abbreviations": ["a."],
    "fields": ["tag"],
    "model": "own.model",
    "path": "saved.model",
}
TREEBANK = "# text = a b\n1\ta\tA\tX\tx\tA=B\t0\t_\t_\t_\n2\tb\tB\tY\ty\t_\t0\t_\t_\t_\n\n" * 4
FOR_FILES = {
    **dict.fromkeys(["format", "input_format", "output_format"], "conllu"),
    **dict.fromkeys(["column", "word_column", "text_column", "id_column", "alternatives"], None),
    **dict.fromkeys(["skip_invalid", "keep_tags", "probabilities"], False),
    "paths": ["c.conllu"],
    "output": "out.jsonl",
    "encoding": "utf-8",
    "n_best": 2,
}
SCORES = {"start": [0, -1], "transitions": [[0, -1], [-2, 0]], "emissions": [[0, -1], [-1, 0]]}
METHODS = "tag tag_sents tag_text annotate annotate_all probabilities n_best explain knows using"
METHODS += " log_likelihood perplexity sample reestimated"


def spoilt(value, chance):
    """`value`, with it or one thing somewhere inside it replaced."""
    if isinstance(value, dict) and chance.random() < 0.8:
        ((key, item),) = value.items()
        with contextlib.suppress(TypeError):
            return chance.choice([{key: spoilt(item, chance)}, {chance.choice(ODD): item}])
    if isinstance(value, list | tuple) and chance.random() < 0.8:
        place = chance.randrange(len(value))
        return [*value[:place], spoilt(value[place], chance), *value[place + 1 :]]
    return chance.choice(ODD)


def read_one(paths, column=None, word_column=None, encoding="utf-8", format=None, fields=None):
    options = {"column": column, "word_column": word_column, "encoding": encoding}
    return postagger.read_corpus(*paths, format=format, fields=fields, **options)


def train_on_edited(pair, lemmas):
    """A sentence that was read from a file is a list, which its user can change."""
    sentences = list(postagger.read_corpus("c.conllu"))
    sentences[1][0], sentences[1].columns["lemma"] = pair, lemmas
    return Tagger.train(sentences)


def exercise(result):
    if isinstance(result, Iterator | postagger.Corpus):
        list(result)
    if isinstance(result, Tagger):
        result.annotate("a b. c")
    if hasattr(result, "to_dict"):
        result.to_dict()


def fuzz(seed):
    chance = random.Random(seed)
    taggers = [Tagger.train(CORPUS, method) for method in ("hmm", "plain-hmm", "crf")]
    Path("c.conllu").write_text(TREEBANK)
    taggers.append(Tagger.train(postagger.read_corpus("c.conllu")))
    taggers[-1].save("own.model")
    targets = [(getattr(tagger, name), GOOD) for tagger in taggers for name in METHODS.split()]
    targets += [(Tagger.train, GOOD | {"sentences": CORPUS, "smoothed": True})] * 6
    targets += [(postagger.evaluate, GOOD), (postagger.evaluate_methods, GOOD | {"test": None})]
    targets += [(getattr(algorithms, name), GOOD | SCORES) for name in algorithms.__all__]
    targets += [(Tagger.load, GOOD), (taggers[0].save, GOOD)]
    targets += [(postagger.tag_files, GOOD | FOR_FILES | {"tagger": taggers[-1]})] * 4
    targets += [(read_one, GOOD | FOR_FILES)] * 4
    targets += [(train_on_edited, {"pair": ("a", "X"), "lemmas": ["a", "b"]})] * 2
    answered = 0
    faults = []
    for _ in range(CALLS):
        function, good = chance.choice(targets)
        parameters = inspect.signature(function).parameters
        victim = chance.choice([name for name in parameters if name in good])
        arguments = {
            name: spoilt(good[name], chance) if name == victim else good[name]
            for name, parameter in parameters.items()
            if name == victim or parameter.default is parameter.empty
        }
        try:
            exercise(function(**arguments))
            answered += 1
        except PLAIN:
            pass
        except Exception as error:
            # Those of numpy and of unpacking are plain too.
            if type(error) is not ValueError:
                faults.append(f"{function.__name__}({arguments!r:.300}): {error!r}")
    assert not faults, "\n".join(faults)
    assert CALLS / 10 < answered < CALLS * 0.9
    for tagger in taggers:
        assert tagger.tag(["a", "b"]) == [("a", "X"), ("b", "Y")]


def test_odd_values_get_an_answer_or_a_plain_exception():
    command = [sys.executable, "-X", "faulthandler", __file__, "0"]
    done = subprocess.run(command, input="", capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]


if __name__ == "__main__":
    fuzz(int(sys.argv[1]))
