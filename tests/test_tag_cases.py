"""Sentences of the kinds that taggers often get wrong. Their expected tags are model-labelled."""

import json
from pathlib import Path

CASES = Path(__file__).with_name("tag_cases.jsonl")


def holds(case, tagger):
    if case.get("input_format") == "tokens":
        tags = dict(tagger.tag(case["input"].split()))
    else:
        tags = dict(pair for sentence in tagger.tag_text(case["input"]) for pair in sentence)
    return all(
        tags.get(word) in ([right] if isinstance(right, str) else right)
        for word, right in case["tags"].items()
    )


def test_nine_in_ten_hold(en):
    cases = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]
    failed = [case["input"] for case in cases if not holds(case, en)]
    assert len(cases) == 79
    assert len(failed) <= 0.1 * len(cases), failed
