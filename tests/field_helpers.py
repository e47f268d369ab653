from postagger.core.sentence import Sentence


def annotated(*rows):
    """A sentence from rows of a word, its tag, its lemma and, if wanted, its UPOS and features."""
    words, tags, *columns = zip(*map(str.split, rows), strict=True)
    sentence = Sentence()
    sentence.extend(zip(words, tags, strict=True))
    for field, values in zip(("lemma", "upos", "feats"), columns, strict=False):
        sentence.columns[field] = [None if v == "_" and field != "feats" else v for v in values]
    return sentence
