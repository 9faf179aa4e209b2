"""Where a log comes from: text, a stream, a file, or the files of a folder."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, NamedTuple

from kbfind.errors import InputError
from kbfind.inputs.compression import CHUNK_BYTES, unpacked

NO_FILE = "-"
JOB_OUTPUT = "<output>"  # of a job that kbfind ran: no file either, but never a question


class Source(NamedTuple):
    name: str
    chunks: Callable[[], Iterator[bytes]]
    optional: bool = False  # found in a folder: skipped with a note if it is not a readable log
    is_text: bool = False  # already UTF-8, and never judged to be binary


def from_text(text: str) -> Source:
    data = text.encode("utf-8", "replace")
    chunks = range(0, len(data), CHUNK_BYTES)
    return Source(NO_FILE, lambda: (data[at : at + CHUNK_BYTES] for at in chunks), is_text=True)


def from_stream(stream: IO[bytes]) -> Source:
    return Source(NO_FILE, lambda: unpacked(stream))


def from_path(path: Path) -> list[Source]:
    if not os.path.isdir(path):
        return [_from_file(str(path), optional=False)]
    if not (sources := list(_in_folder(path))):
        raise InputError(f"{path}: no files in this folder")
    return sources


def _in_folder(top: Path) -> Iterator[Source]:
    """Links are followed, and what several names lead to is read once, under its real name if it has one here."""
    seen: set[object] = set()
    folders = [str(top)]
    links: list[str] = []

    def is_new(path: str) -> bool:
        status = os.stat(path)
        identity = (status.st_dev, status.st_ino) if status.st_ino else path
        is_known = identity in seen
        seen.add(identity)
        return not is_known

    real_top = os.path.join(os.path.realpath(top), "")
    while folders or links:
        path = folders.pop() if folders else links.pop(0)
        try:
            if os.path.isdir(path):
                is_above = path != str(top) and real_top.startswith(os.path.join(os.path.realpath(path), ""))
                if not is_above and is_new(path):
                    names = sorted((name for name in os.listdir(path) if name[0] != "."), key=in_number_order)
                    children = [os.path.join(path, name).removeprefix(f".{os.sep}") for name in names]
                    links += filter(os.path.islink, children)
                    folders += [child for child in reversed(children) if not os.path.islink(child)]
            elif (os.path.isfile(path) or not os.path.exists(path)) and is_new(path):
                yield _from_file(path, optional=True)
        except OSError:  # opening it fails in the same way, and is reported in its turn
            yield _from_file(path, optional=path != str(top))


def in_number_order(name: str) -> list[str]:
    """rank2 comes before rank10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


def _from_file(path: str, optional: bool) -> Source:
    def chunks() -> Iterator[bytes]:
        with open(path, "rb") as file:
            yield from unpacked(file)

    return Source(printable_name(path), chunks, optional)


def printable_name(text: str) -> str:
    """Python holds the bytes of an argument that are not UTF-8 as lone surrogates, which cannot be written out."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
