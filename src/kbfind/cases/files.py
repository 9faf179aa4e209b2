"""The case files of a folder, and a key that changes when any of them does."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from kbfind import cache
from kbfind.errors import InputError

MAX_FILE_BYTES = 256 * 1024
_COARSEST_CLOCK_NS = 3 * 10**9


class CaseFiles:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            problem = "not a folder; give the folder of cases" if folder.exists() else "no such folder"
            raise InputError(f"{folder}: {problem}")
        self.folder = folder
        try:
            self._status = {entry.path: entry.stat() for entry in _entries(str(folder))}
        except OSError as error:
            raise InputError(f"{error.filename}: {error.strerror}") from None
        if not self._status:
            raise InputError(f"{folder}: no case files (.yaml or .yml) in this folder")

    @cached_property
    def contents(self) -> dict[Path, bytes]:
        contents = {}
        for path in sorted(map(Path, self._status)):
            try:
                with path.open("rb") as file:
                    contents[path] = file.read(MAX_FILE_BYTES + 1)
            except OSError as error:
                raise InputError(f"{path}: {error.strerror}") from None
        return contents

    @property
    def key(self) -> str:
        """Of the files' content. As in Git, files whose size and times have not changed are not read again."""
        changed = [max(status.st_mtime_ns, status.st_ctime_ns) for status in self._status.values()]
        if abs(time.time_ns() - max(changed)) < _COARSEST_CLOCK_NS:  # a second change may not move the clock
            content_key = self._content_key()
        else:
            marks = [(status.st_size, status.st_ino) for status in self._status.values()]
            listing = cache.fingerprint([os.fsencode("\0".join(self._status)), repr((changed, marks)).encode()])
            content_key = cache.cached(f"files-{listing}", self._content_key)
        return cache.fingerprint([content_key], built_by=["cases"])

    def _content_key(self) -> bytes:
        named = ((bytes(path.relative_to(self.folder)), content) for path, content in self.contents.items())
        return cache.fingerprint(part for pair in named for part in pair).encode()


def _entries(folder: str) -> Iterator[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.name.endswith((".yaml", ".yml")):
                yield entry
            elif entry.is_dir(follow_symlinks=False):
                yield from _entries(entry.path)
