from helpers import ROOT
from importlinter.cli import lint_imports


def test_imports_point_one_way():
    assert lint_imports(str(ROOT / "pyproject.toml"), no_cache=True) == 0
