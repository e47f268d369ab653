"""The taggers that are compared, behind one interface. Each imports its library only when made."""

from collections.abc import Sequence

Words = list[list[str]]
Tagged = Sequence[Sequence[tuple[str, str]]]


class Peer:
    """`prepare` puts sentences into the form that the library wants, outside the timing."""

    sample: int | None = None  # Sentences to time a slow tagger on.
    handles_brown = False  # In minutes rather than hours.

    def prepare(self, sentences: Tagged) -> object:
        return [list(sentence) for sentence in sentences]

    def train(self, prepared) -> None:
        raise NotImplementedError

    def tag(self, sentences: Words) -> list:
        """The library's own result."""
        return self.tagger.tag_sents(sentences)

    def tags(self, sentences: Words) -> list[list[str]]:
        return [[tag for _, tag in sentence] for sentence in self.tag(sentences)]


class Postagger(Peer):
    handles_brown = True

    def __init__(self, method: str) -> None:
        from postagger import Tagger

        self.make, self.method = Tagger.train, method

    def train(self, prepared) -> None:
        self.tagger = self.make(prepared, self.method)


class Rustling(Peer):
    handles_brown = True

    def __init__(self) -> None:
        from rustling.hmm import HiddenMarkovModel

        self.make = HiddenMarkovModel

    def prepare(self, sentences: Tagged) -> object:
        tags = [[tag for _, tag in sentence] for sentence in sentences]
        words = [[word for word, _ in sentence] for sentence in sentences]
        return words, tags, sorted({tag for sentence in tags for tag in sentence})

    def train(self, prepared) -> None:
        words, tags, self.names = prepared
        self.model = self.make(n_states=len(self.names), gamma=0.1)
        self.model.fit(words, tags)

    def tag(self, sentences: Words) -> list:
        return self.model.predict(sentences)

    def tags(self, sentences: Words) -> list[list[str]]:
        return [[self.names[state] for state in states] for states in self.tag(sentences)]


class Crfsuite(Peer):
    sample = 10_000

    def __init__(self, path: str) -> None:
        import pycrfsuite

        self.library, self.path = pycrfsuite, path

    def train(self, prepared) -> None:
        trainer = self.library.Trainer("lbfgs", verbose=False)
        trainer.set_params({"c1": 0.1, "c2": 0.1, "max_iterations": 100})
        for sentence in prepared:
            trainer.append(crf_features([word for word, _ in sentence]), [t for _, t in sentence])
        trainer.train(self.path)
        self.open()

    def open(self) -> None:
        self.tagger = self.library.Tagger()
        self.tagger.open(self.path)

    def tag(self, sentences: Words) -> list:
        return [self.tagger.tag(crf_features(words)) for words in sentences]

    tags = tag


def crf_features(words: list[str]) -> list[list[str]]:
    """22 templates of the usual kind: the word, its affixes and shape, and its neighbours."""
    lower = ["<s>", "<s>", *(word.lower() for word in words), "</s>", "</s>"]
    features = []
    for index, word in enumerate(words):
        far_left, left, small, right, far_right = lower[index : index + 5]
        values = [
            *("", word, small, word.istitle(), word.isupper(), "-" in word),
            any(map(str.isdigit, word)),
            *(small[-1:], small[-2:], small[-3:], small[-4:], small[:1], small[:2], small[:3]),
            *(far_left, left, right, far_right, left[-3:], right[-3:]),
            *(f"{left} {small}", f"{small} {right}"),
        ]
        features.append([f"{number}={value}" for number, value in enumerate(values)])
    return features


class NltkHmm(Peer):
    sample = 1_000

    def __init__(self) -> None:
        import nltk

        self.nltk = nltk

    def train(self, prepared) -> None:
        def lidstone(counts, bins):
            return self.nltk.LidstoneProbDist(counts, 0.1, bins)

        trainer = self.nltk.tag.hmm.HiddenMarkovModelTrainer()
        self.tagger = trainer.train_supervised(prepared, estimator=lidstone)


class NltkTnt(Peer):
    sample = 2_000

    def __init__(self) -> None:
        from nltk.tag.tnt import TnT

        self.tagger = TnT(C=True)

    def train(self, prepared) -> None:
        self.tagger.train(prepared)


class NltkPerceptron(Peer):
    sample = 5_000

    def __init__(self) -> None:
        from nltk.tag import PerceptronTagger

        self.tagger = PerceptronTagger(load=False)

    def train(self, prepared) -> None:
        import random

        random.seed(0)
        self.tagger.train(prepared, nr_iter=5)


def make(name: str, scratch: str) -> Peer:
    if name.startswith("postagger "):
        return Postagger(name.removeprefix("postagger "))
    if name == "python-crfsuite":
        return Crfsuite(f"{scratch}/crfsuite.model")
    kinds = {
        "rustling HMM": Rustling,
        "NLTK HMM": NltkHmm,
        "NLTK TnT": NltkTnt,
        "NLTK perceptron": NltkPerceptron,
    }
    return kinds[name]()


NAMES = [
    *("postagger crf", "postagger hmm", "postagger plain-hmm"),
    *("python-crfsuite", "NLTK perceptron", "NLTK TnT", "NLTK HMM", "rustling HMM"),
]
