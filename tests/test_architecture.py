import ast
import subprocess
import sys
from pathlib import Path

from helpers import ROOT


def test_imports_point_one_way():
    # In a process of its own, since it switches off everyone else's loggers.
    linter = Path(sys.executable).with_name("lint-imports")
    subprocess.run([linter, "--no-cache"], cwd=ROOT, check=True)


def test_no_generator_yields_while_handling_an_error():
    """Python 3.10 can crash in collecting a generator that was left suspended there."""
    places = []
    for source in (ROOT / "postagger").rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            for handler in [*node.handlers, *node.finalbody] if isinstance(node, ast.Try) else []:
                yields = (n for n in ast.walk(handler) if isinstance(n, ast.Yield | ast.YieldFrom))
                places += [f"{source.stem}:{found.lineno}" for found in yields]
    assert places == []
