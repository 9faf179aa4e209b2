"""One line on the terminal while kbfind works, from the first second on."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from kbfind.scanning.scan import Watcher

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_ERASE = "\r\x1b[K"


class _Line:
    def __init__(self) -> None:
        self.is_done = threading.Event()
        self._size = 0
        self._text = "preparing the cases"

    def update(self, size: int, file: int, files: int) -> None:
        self._size += size
        self._text = f"read {self._size / 1e6:,.0f} MB" + (f", file {file:,} of {files:,}" if files > 1 else "")

    def show(self) -> None:
        if self.is_done.wait(_QUIET_SECONDS):
            return
        with suppress(OSError):
            while not self.is_done.is_set():
                print(f"{_ERASE}kbfind: {self._text}", end="", file=sys.stderr, flush=True)
                self.is_done.wait(_REDRAW_SECONDS)
            print(_ERASE, end="", file=sys.stderr, flush=True)


@contextmanager
def progress(is_wanted: bool) -> Iterator[Watcher | None]:
    if not is_wanted or sys.stderr is None or not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
        yield None
        return
    line = _Line()
    thread = threading.Thread(target=line.show, daemon=True)
    thread.start()
    try:
        yield line.update
    finally:
        line.is_done.set()
        thread.join()
