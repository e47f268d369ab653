"""How the `v1-varied-*` models and `v1-golden.json` were made, by commit 3565958. Never rerun it.

The corpus is an invented language, with enough tags, shapes and long shared endings that every
constant of format 1 bears on some answer.
"""

import json
import random
from pathlib import Path

from postagger import Tagger

FOLDER = Path(__file__).parent
ENDINGS = ["", "s", "ed", "ing", "ly", "mentation", "lentation", "isation", "fulness", "lessness"]
SHAPES = [
    *[str] * 6,
    *(str.title, str.title, str.upper, "{}-like".format, "{}2".format, "e{}X".format),
    *("www.{}.org".format, "{}@example.org".format, "{}'s".format),
]
MARKS = {"``": "``", "''": "''", "`": "``", "(": "(", ")": ")", ",": ",", ":": ":", "%%": "T1"}
ENGLISH = [
    "The keeper didn't zorb 7 Boats on Friday , but Ferry Street is slow .",
    "the keeper waits for mr. lee by the ferry",
    "THE KEEPER WAITS FOR THE ZORBLER",
    "Prices Rise Again in the Harbour",
    "He said : Wait ( Boats leave ) ! The end ? Yes",
    "“ Stop , ” she said , \" now \" , ' here ' , `` there '' ’s -LRB- — ﬁne café İyi",
    "B-52 iPhone 3.50 1,200 NATO x2 well-known www.example.org https://example.org/a a@b.org",
    "%% $ # 👍 • &amp; 犬 keepers boatkeeper " + "keeper" * 8 + " " + "x" * 300,
]


def invented_corpus(chance):
    stems = [
        "".join(chance.choices("bdgklmnrt", k=1) + chance.choices("aeiout", k=3)) for _ in range(40)
    ]
    for _ in range(260):
        sentence = []
        tag = 0
        for _ in range(chance.randrange(2, 9)):
            if chance.random() < 0.15:
                sentence.append(chance.choice(list(MARKS.items())))
                continue
            ending, shape = chance.randrange(len(ENDINGS)), chance.randrange(len(SHAPES))
            stem = stems[int(len(stems) * chance.random() ** 4)]
            tag = chance.choice([ending, ending, ending + shape, tag + 1, ord(stem[0])]) % 22
            sentence.append((SHAPES[shape](stem + ENDINGS[ending]), f"T{tag}"))
        yield [*sentence, (".", ".")]


def answers(tagger, sentences):
    """For each word, its candidates with their probabilities, the chosen one first."""
    return [
        {tag: float(f"{p:.7g}") for tag, p in [(token.tag, token.probability), *token.alternatives]}
        for words in sentences
        for token in tagger.probabilities(words, alternatives=1e-9)
    ]


if __name__ == "__main__":
    corpus = list(invented_corpus(random.Random(0)))
    training = corpus[:250]
    english = [line.split() for line in ENGLISH]
    seen = [[word for word, _ in sentence] for sentence in training[:4]]
    unseen = [[word for word, _ in sentence] for sentence in corpus[250:]]
    recased = [list(map(recase, unseen[0])) for recase in (str.upper, str.lower, str.title)]
    varied = seen + unseen + recased + english[5:]
    for method in ("hmm", "crf"):
        Tagger.train(training, method).save(FOLDER / f"v1-varied-{method}.model")
    Tagger.train(training[:40], "plain-hmm", smoothed=False).save(FOLDER / "v1-unsmoothed.model")
    texts = {"hmm": english, "plain-hmm": english, "crf": english, "unsmoothed": seen}
    texts |= {"varied-hmm": varied, "varied-crf": varied}
    golden = {
        name: {
            "sentences": text,
            "answers": answers(Tagger.load(FOLDER / f"v1-{name}.model"), text),
        }
        for name, text in texts.items()
    }
    (FOLDER / "v1-golden.json").write_text(json.dumps(golden, ensure_ascii=False) + "\n", "utf-8")
