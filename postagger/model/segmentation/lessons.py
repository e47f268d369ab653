"""Teaching a tokenizer: it cuts a gold text, and its questions are fitted to their answers."""

from __future__ import annotations

from array import array
from collections import Counter

from postagger.core.arrays import zeros
from postagger.core.batch import Batch
from postagger.core.hashing import index_of
from postagger.model.parameters import Model, Part
from postagger.model.segmentation import multiword_rules
from postagger.model.segmentation.fitting import fit_characters, fit_classifier
from postagger.model.segmentation.gold import GoldText, Multiword, multiword_of
from postagger.model.segmentation.known_words import stems_of, vocabulary_of
from postagger.model.segmentation.sample import Sample
from postagger.model.segmentation.tokenizers import VERSION, open_segmenter
from postagger.text import spaced_words
from postagger.text.character_features import CharacterFeatures
from postagger.text.chunks import ChunkCutter
from postagger.text.classifier import Classifier
from postagger.text.clues import Clues
from postagger.text.multiwords import Multiwords
from postagger.text.readings import Readings
from postagger.text.scripts import Scripts
from postagger.text.sentence_features import SentenceFeatures
from postagger.text.sentences import SentenceSplitter
from postagger.text.tokens import TokenCutter
from postagger.text.vocabulary import Vocabulary

FEWEST_SENTENCES = 200  # From fewer, the rules are more likely to be spoilt than bettered.
LEAST_SPACED_SHARE = 0.02  # Two shapes that are seldom one word are not worth asking about.
SLOTS = {
    "seams": 1 << 17,
    "screen": 1 << 15,
    "spaced_words": 1 << 16,
    "sentences": 1 << 17,
    "multiwords": 1 << 16,
}
FEWEST_CHARACTER_SLOTS, MOST_CHARACTER_SLOTS = 1 << 12, 1 << 22


class Lessons:
    """Makes `part`, which has only what the corpus has shown a need for."""

    def __init__(self, model: Model, sample: Sample, progress: bool) -> None:
        self.model = model
        self.words = words = vocabulary_of(model.tables["forms"])
        self.part = Part({"version": VERSION}, {})
        self._keep("word", words)
        self.taught: dict[str, Classifier] = {}

        multiwords = Counter(
            multiword_of(form, tuple(word for word, _ in example.pairs[first:stop]))
            for example in sample.examples
            for first, stop, form in example.multiwords
        )
        by_rule = ChunkCutter(model.conventions, words, None)
        contractions = multiword_rules.contractions_among(multiwords, by_rule)
        self.gold = gold = GoldText(sample.examples, contractions)
        self.is_ample = sample.has_text and gold.sentences >= FEWEST_SENTENCES

        # The tokenizer's own steps, in their order.
        scripts = gold.unspaced_scripts()
        batch = self._teach_seams(scripts)
        if scripts:
            self._teach_characters(batch, scripts, progress)
        if 1 in gold.joints:
            self._teach_spaced_words(batch)
        self._teach_sentences(batch)
        if multiwords:
            self._teach_multiwords(batch, multiwords, contractions)
        for name, classifier in self.taught.items():
            self.part.arrays[name] = fit_classifier(classifier)

    def _keep(self, name: str, words: Vocabulary) -> None:
        arrays = self.part.arrays
        arrays[f"{name}_keys"] = array("Q", bytes(words.index.keys))[: words.index.size]
        arrays[f"{name}_counts"] = array("i", bytes(words.counts))
        arrays[f"{name}_tags"] = array("H", bytes(words.tags))

    def _classifier(self, name: str, answers: bytearray) -> Classifier:
        """A small text needs few slots."""
        slots = min(SLOTS[name], 1 << (4 * len(self.gold.text)).bit_length())
        self.taught[name] = Classifier(zeros("b", slots), answers)
        return self.taught[name]

    def _teach_seams(self, scripts: list[str]) -> Batch:
        seams = self._classifier("seams", self.gold.cuts) if self.is_ample else None
        conventions = self.model.conventions
        # An abbreviation that was seen once stands for those that will be new.
        familiar = [word for word in conventions.abbreviations if self.words.frequency(word) != 1]
        cutter = ChunkCutter(conventions._replace(abbreviations=familiar), self.words, seams)
        return TokenCutter(cutter, Scripts(scripts) if scripts else None).cut(self.gold.text)

    def _teach_characters(self, batch: Batch, scripts: list[str], progress: bool) -> None:
        slots = 1 << (64 * batch.size).bit_length()
        slots = min(max(slots, FEWEST_CHARACTER_SLOTS), MOST_CHARACTER_SLOTS)
        features = CharacterFeatures(Scripts(scripts), self.words, slots, self.gold.cuts)
        fitted = fit_characters(features, batch, self.gold, slots, progress)
        self.part.settings["scripts"] = scripts
        self.part.arrays["characters"] = fitted["weights"]
        self.part.arrays["character_transitions"] = fitted["transitions"]
        open_segmenter(self.part, Scripts(scripts), self.words).mend(batch)

    def _teach_spaced_words(self, batch: Batch) -> None:
        seen: Counter[int] = Counter()
        joined: Counter[int] = Counter()
        pairs = set()
        for token in range(1, batch.size):
            if spaced_words.follows_space(batch, token):
                shapes = spaced_words.shapes_key(batch, token)
                seen[shapes] += 1
                if self.gold.joints[batch.starts[token]]:
                    joined[shapes] += 1
                    pairs.add(spaced_words.pair_key(batch, token))
        pairs |= {key for key, count in joined.items() if count > LEAST_SPACED_SHARE * seen[key]}
        self.part.arrays["spaced_pairs"] = keys = array("Q", sorted(pairs))
        classifier = self._classifier("spaced_words", self.gold.joints)
        spaced_words.SpacedWords(index_of(keys), self.words, classifier).mend(batch)

    def _teach_sentences(self, batch: Batch) -> None:
        evidence = Clues(self.model.conventions, self.words, unseen=1)
        features = None
        if self.is_ample:
            ends = self._classifier("sentences", self.gold.starts)
            screen = self._classifier("screen", self.gold.starts)
            features = SentenceFeatures(evidence, ends, screen)
        SentenceSplitter(evidence, features).split(batch, False)

    def _teach_multiwords(
        self, batch: Batch, counts: Counter[Multiword], contractions: set[Multiword]
    ) -> None:
        words = self.model.words()
        cut = {multiword: count for multiword, count in counts.items() if multiword in contractions}
        uncut = {multiword: count for multiword, count in counts.items() if multiword not in cut}
        rules = multiword_rules.regular_rules(uncut, words)
        trusted = multiword_rules.trusted_forms(uncut, rules)
        trusted |= multiword_rules.without_apostrophes(cut, uncut, self.words)
        if not rules:
            trusted = multiword_rules.without_inflections(trusted, words, self.words)
        forms = sorted((form, parts, count) for (form, parts), count in trusted.items())
        self.part.settings["clitics"] = multiword_rules.clitics_of(contractions)
        self.part.settings["forms"] = [[form, count, *parts] for form, parts, count in forms]
        self.part.settings["rules"] = [[affix, *parts] for affix, parts in rules]
        readings = Readings(forms, rules, self.words)
        classifier = self._classifier("multiwords", self.gold.cuts)
        stems = stems_of(words if rules else [], self.words)
        self._keep("stem", stems)
        multiwords = Multiwords(readings, [], self.words, stems, classifier, None)
        multiwords.teach(batch, self.gold.multiwords)
