"""The other taggers, behind one interface. Each imports its library only when it is made."""

import os
import pickle
import random
import zlib
from importlib.metadata import version
from pathlib import Path

Words = list[list[str]]
Tagged = list[list[tuple[str, str]]]
Columns = list[dict[str, list[str]]]  # For each sentence, the values of each field.

SPACY_MODEL = os.environ.get("SPACY_MODEL", "en_core_web_sm")
UDPIPE_ITERATIONS = os.environ.get("UDPIPE_ITERATIONS", "20")  # Its default.


def read_tsv(path: Path) -> Tagged:
    blocks = path.read_text(encoding="utf-8").strip("\n").split("\n\n")
    return [[tuple(line.split("\t")) for line in block.split("\n")] for block in blocks]


class Peer:
    """Made from the file of its training corpus."""

    sample: int | None = None  # Sentences to time a slow tagger on.

    def tag(self, sentences: Words) -> list:
        """The library's own result, which is what is timed."""
        return self.tagger.tag_sents(sentences)

    def tags(self, sentences: Words) -> list[list[str]]:
        return [[tag for _, tag in sentence] for sentence in self.tag(sentences)]


class SlowLearner(Peer):
    """Its models are kept between runs, for each version of the library and each corpus."""

    library: str
    options = ""

    def model_for(self, corpus: Path) -> Path:
        folder = Path(os.environ.get("BENCH_CACHE", "build/bench-cache"))
        checksum = zlib.crc32(corpus.read_bytes() + self.options.encode())
        name = f"{self.library}-{version(self.library)}-{checksum:08x}"
        if not (folder / name).exists():
            folder.mkdir(parents=True, exist_ok=True)
            draft = folder / f"{name}.{os.getpid()}"
            self.train(corpus, draft)
            draft.replace(folder / name)
        return folder / name

    def train(self, corpus: Path, model: Path) -> None:
        raise NotImplementedError


class Rustling(Peer):
    def __init__(self, corpus: Path, trained: bool = True) -> None:
        from rustling.hmm import HiddenMarkovModel

        sentences = read_tsv(corpus)
        self.words = [[word for word, _ in sentence] for sentence in sentences]
        self.answers = [[tag for _, tag in sentence] for sentence in sentences]
        self.names = sorted({tag for sentence in self.answers for tag in sentence})
        self.model = HiddenMarkovModel(n_states=len(self.names), gamma=0.1)
        if trained:
            self.train()

    def train(self) -> None:
        self.model.fit(self.words, self.answers)

    def tag(self, sentences: Words) -> list:
        return self.model.predict(sentences)

    def tags(self, sentences: Words) -> list[list[str]]:
        return [[self.names[state] for state in states] for states in self.tag(sentences)]


class Crfsuite(SlowLearner):
    library = "python-crfsuite"
    sample = 10_000

    def __init__(self, corpus: Path) -> None:
        import pycrfsuite

        self.path = self.model_for(corpus)
        self.tagger = pycrfsuite.Tagger()
        self.tagger.open(str(self.path))

    def train(self, corpus: Path, model: Path) -> None:
        import pycrfsuite

        trainer = pycrfsuite.Trainer("lbfgs", verbose=False)
        trainer.set_params({"c1": 0.1, "c2": 0.1, "max_iterations": 100})
        for sentence in read_tsv(corpus):
            trainer.append(crf_features([word for word, _ in sentence]), [t for _, t in sentence])
        trainer.train(str(model))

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
    sample = 500

    def __init__(self, corpus: Path) -> None:
        import nltk

        def lidstone(counts, bins):
            return nltk.LidstoneProbDist(counts, 0.1, bins)

        trainer = nltk.tag.hmm.HiddenMarkovModelTrainer()
        self.tagger = trainer.train_supervised(read_tsv(corpus), estimator=lidstone)


class NltkTnt(Peer):
    sample = 2_000

    def __init__(self, corpus: Path) -> None:
        from nltk.tag.tnt import TnT

        self.tagger = TnT(C=True)
        self.tagger.train(read_tsv(corpus))


class NltkPerceptron(SlowLearner):
    library = "nltk"
    sample = 2_000

    def __init__(self, corpus: Path) -> None:
        self.tagger = pickle.loads(self.model_for(corpus).read_bytes())

    def train(self, corpus: Path, model: Path) -> None:
        from nltk.tag import PerceptronTagger

        random.seed(0)
        tagger = PerceptronTagger(load=False)
        tagger.train(read_tsv(corpus), nr_iter=5)
        model.write_bytes(pickle.dumps(tagger))


class Lemmatising(Peer):
    """A peer that gives the other fields too. Its tags are XPOS."""

    sample = 2_000

    def annotate(self, sentences: Words) -> list:
        """The library's own result, with all the fields."""
        raise NotImplementedError

    def columns(self, sentences: Words) -> Columns:
        raise NotImplementedError

    def tags(self, sentences: Words) -> list[list[str]]:
        return [columns["xpos"] for columns in self.columns(sentences)]


class Udpipe(SlowLearner, Lemmatising):
    """The default tagger, from a treebank's training split. The dev split tells it when to stop."""

    library = "ufal.udpipe"
    options = f"iterations={UDPIPE_ITERATIONS}"

    def __init__(self, corpus: Path) -> None:
        from ufal import udpipe

        self.udpipe = udpipe
        self.path = self.model_for(corpus)
        self.model = udpipe.Model.load(str(self.path))

    def train(self, corpus: Path, model: Path) -> None:
        dev = corpus.with_name(corpus.name.replace("-train", "-dev"))
        splits = self._read(corpus), self._read(dev)
        error = self.udpipe.ProcessingError()
        trained = self.udpipe.Trainer.train(
            "morphodita_parsito", *splits, "none", self.options, "none", error
        )
        if error.occurred():
            raise RuntimeError(error.message)
        model.write_bytes(trained)

    def annotate(self, sentences: Words) -> list:
        found = []
        for words in sentences:
            sentence = self.udpipe.Sentence()
            for word in words:
                sentence.addWord(word)
            self.model.tag(sentence, self.udpipe.Model.DEFAULT)
            found.append(sentence)
        return found

    tag = annotate  # It cannot do less.

    def columns(self, sentences: Words) -> Columns:
        names = {"lemma": "lemma", "upos": "upostag", "xpos": "xpostag", "feats": "feats"}
        return [
            {f: [getattr(w, name) or "_" for w in sentence.words][1:] for f, name in names.items()}
            for sentence in self.annotate(sentences)
        ]

    def _read(self, path: Path) -> object:
        reader = self.udpipe.InputFormat.newConlluInputFormat()
        reader.setText(path.read_text(encoding="utf-8"))
        sentences = self.udpipe.Sentences()
        while reader.nextSentence(sentence := self.udpipe.Sentence()):
            sentences.append(sentence)
        return sentences


class Spacy(Lemmatising):
    """Ready trained, so it takes no corpus. It runs only the components that the job needs."""

    def __init__(self, _: Path) -> None:
        import spacy

        self.nlp = spacy.load(SPACY_MODEL, exclude=["parser", "senter", "ner"])
        self.make = spacy.tokens.Doc

    def tag(self, sentences: Words) -> list:
        with self.nlp.select_pipes(enable=["tok2vec", "tagger"]):
            return self.annotate(sentences)

    def annotate(self, sentences: Words) -> list:
        return list(self.nlp.pipe(self.make(self.nlp.vocab, words) for words in sentences))

    def columns(self, sentences: Words) -> Columns:
        return [
            {"xpos": [token.tag_ for token in doc], "lemma": [token.lemma_ for token in doc]}
            for doc in self.annotate(sentences)
        ]


SPACY, RUSTLING = "spaCy `en_core_web_sm`", "rustling HMM"
UDPIPE = f"UDPipe 1, {UDPIPE_ITERATIONS} iterations"
TRAINED_ON_TAGS = {
    "python-crfsuite": Crfsuite,
    "NLTK perceptron": NltkPerceptron,
    "NLTK TnT": NltkTnt,
    "NLTK HMM": NltkHmm,
    RUSTLING: Rustling,
}
KINDS = {SPACY: Spacy, UDPIPE: Udpipe, **TRAINED_ON_TAGS}
