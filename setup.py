"""Compile each module that has a `.pxd` beside it. Without a compiler they run as they are."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

# One copy of Cython's array support, instead of one in every module, halves the build time.
RUNTIME = "postagger._runtime"
# Fused multiply-add would round differently from the uncompiled loops.
FLAGS = [] if os.name == "nt" else ["-O3", "-g0", "-ffp-contract=off"]
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "auto_pickle": False,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}


class BuildAllOrNone(build_ext):
    """Compiled modules call each other directly, so a partial build would not import."""

    def run(self) -> None:
        self.parallel = os.cpu_count()
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"installing uncompiled, which is much slower: {error}")
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions.clear()


def extension(source: Path) -> Extension:
    name = ".".join(source.with_suffix("").parts)
    return Extension(name, [source.as_posix()], extra_compile_args=FLAGS)


sources = [header.with_suffix(".py") for header in sorted(Path("postagger").rglob("*.pxd"))]
runtime = Extension(RUNTIME, ["postagger/_runtime.c"], extra_compile_args=FLAGS)
setup(
    packages=[*find_packages(include=["postagger*"]), "postagger.bundled"],
    cmdclass={"build_ext": BuildAllOrNone},
    ext_modules=cythonize(
        [*map(extension, sources), runtime],
        build_dir="build",
        compiler_directives=DIRECTIVES,
        shared_utility_qualified_name=RUNTIME,
    ),
)
