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

import numpy as np
import pandas as pd

import postagger
from postagger import Tagger, algorithms

CALLS = 4000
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


def exercise(result):
    if isinstance(result, Iterator):
        list(result)
    if isinstance(result, Tagger):
        result.annotate("a b. c")
    if hasattr(result, "to_dict"):
        result.to_dict()


def fuzz(seed):
    chance = random.Random(seed)
    taggers = [Tagger.train(CORPUS, method) for method in ("hmm", "plain-hmm", "crf")]
    targets = [(getattr(tagger, name), GOOD) for tagger in taggers for name in METHODS.split()]
    targets += [(Tagger.train, GOOD | {"sentences": CORPUS, "smoothed": True})] * 6
    targets += [(postagger.evaluate, GOOD), (postagger.evaluate_methods, GOOD | {"test": None})]
    targets += [(getattr(algorithms, name), GOOD | SCORES) for name in algorithms.__all__]
    answered = 0
    for _ in range(CALLS):
        function, good = chance.choice(targets)
        parameters = inspect.signature(function).parameters
        victim = chance.choice(list(parameters))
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
                print(f"{function.__name__}({arguments!r:.300}): {error!r}")
    assert CALLS / 10 < answered < CALLS * 0.9
    for tagger in taggers:
        assert tagger.tag(["a", "b"]) == [("a", "X"), ("b", "Y")]


def test_odd_values_get_an_answer_or_a_plain_exception():
    done = subprocess.run([sys.executable, __file__, "0"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr


if __name__ == "__main__":
    fuzz(int(sys.argv[1]))
