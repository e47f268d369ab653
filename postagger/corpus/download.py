"""Downloading a treebank's archive, and taking from it only what is needed."""

from __future__ import annotations

import gzip
import os
import re
import shutil
import sys
import tarfile
import zlib
from pathlib import Path
from urllib.parse import urlsplit

import pooch
import requests

from postagger.errors import DataError

HOME = "https://github.com/UniversalDependencies"
# Files right under the top folder. Nothing else of a member's path or kind is ever used.
WANTED = re.compile(
    r"(?:\./)?[^/]+/([\w-]+-ud-(?:train|dev|test)[\w-]*\.conllu|(?:README|LICENSE)(?:\.\w+)?)",
    re.ASCII,
)
UNPACKED_BYTES = 8 << 30
CHUNK_BYTES = 1 << 16
PATIENCE = 30  # Seconds of silence from the server.


def download(repository: str, release: str, folder: Path) -> None:
    """`folder` appears only once it is whole. The caller holds its lock."""
    base = (os.environ.get("POSTAGGER_UD_URL") or HOME).rstrip("/")
    url = f"{base}/{repository}/archive/refs/tags/r{release}.tar.gz"
    scratch = folder.with_name(f".{folder.name}")
    shutil.rmtree(scratch, ignore_errors=True)  # A process that was killed may have left it.
    unpacked = scratch / "unpacked"
    unpacked.mkdir(parents=True)
    try:
        _save(url, scratch / "archive", repository, release)
        _unpack(scratch / "archive", unpacked, repository)
        unpacked.rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _save(url: str, archive: Path, repository: str, release: str) -> None:
    downloader = pooch.HTTPDownloader(sys.stderr.isatty(), CHUNK_BYTES, timeout=PATIENCE)
    try:
        downloader(url, archive, None)
    except ValueError:
        raise DataError("POSTAGGER_UD_URL must be an address that starts with https://") from None
    except requests.RequestException as error:
        # Not the error's own words, which hold the whole address with any password in it.
        host = urlsplit(url).hostname
        status = getattr(error.response, "status_code", None)
        if status == 404:
            raise DataError(
                f"{host} has no treebank {repository} in release {release}: see "
                "universaldependencies.org for the names, such as ud:French-GSD"
            ) from None
        if isinstance(error, requests.exceptions.ChunkedEncodingError) or archive.stat().st_size:
            raise _cut_off(repository) from None
        cause = f"{host} answered with status {status}" if status else f"no connection to {host}"
        raise DataError(
            f"{repository} is not in the cache, and cannot be downloaded ({cause}): check the "
            "network and try again, or set POSTAGGER_UD_URL to a mirror"
        ) from None


def _unpack(archive: Path, folder: Path, repository: str) -> None:
    try:
        with gzip.open(archive) as stream, tarfile.open(fileobj=stream, mode="r|") as members:
            size = 0
            for member in members:
                size += member.size
                if size > UNPACKED_BYTES:
                    raise DataError(f"{repository} unpacks to over {UNPACKED_BYTES >> 30} GB")
                wanted = WANTED.fullmatch(member.name)
                if wanted and member.isfile() and (content := members.extractfile(member)):
                    with open(folder / wanted[1], "wb") as file:
                        shutil.copyfileobj(content, file)
            while stream.read(CHUNK_BYTES):  # gzip checks the length and the sum at its end.
                pass
    except (tarfile.TarError, gzip.BadGzipFile, EOFError, zlib.error):
        raise _cut_off(repository) from None
    if not any(folder.glob("*.conllu")):
        raise DataError(f"{repository} has no CoNLL-U files in this release: choose another")


def _cut_off(repository: str) -> DataError:
    return DataError(
        f"the download of {repository} was cut off or is damaged, so nothing was kept: try again"
    )
