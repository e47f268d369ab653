import subprocess
import sys
from pathlib import Path

from helpers import ROOT


def test_imports_point_one_way():
    # In a process of its own, since it switches off everyone else's loggers.
    linter = Path(sys.executable).with_name("lint-imports")
    subprocess.run([linter, "--no-cache"], cwd=ROOT, check=True)
