"""Follow each process's Python tracebacks, which interleave in a job's log."""

from __future__ import annotations

import re
from typing import NamedTuple

from kbfind.logs.line import Line
from kbfind.logs.prefix import Origin
from kbfind.logs.severity import EXCEPTION, Severity

# PyTorch ends an NCCL exception with this heading, and then NCCL's last warning without its prefix.
LAST_ERROR = "Last error:"
SIGNS = ('File "', "File \u201c", 'File \\"', LAST_ERROR)
_FRAME = re.compile(r'File \\?"([^"]{1,1000}?)\\?", line \d+')
_OPENING = "Traceback (most recent call"
_SCAFFOLDING = (_OPENING, "Original Traceback", "During handling of the above", "Exception raised from", "frame #")
_OUTERMOST = ("in <module>", "in _run_module_as_main")
_MOST_OPEN = 20_000


class _Open(NamedTuple):
    last_file: str
    reaches_top: bool


class Tracebacks:
    """Follows one file."""

    def __init__(self) -> None:
        self._open: dict[Origin, _Open] = {}
        self._ignored: set[Origin] = set()
        self._heading: Line | None = None
        self._frame: Line | None = None

    @property
    def wants_next_line(self) -> bool:
        return self._heading is not None

    def annotate(self, line: Line, previous_number: int) -> bool:
        """Frames and code are no errors in themselves; the exception that ends them learns where it was raised.

        `previous_number` is that of the last line before this one with any text. Returns whether a traceback opens.
        """
        body = line.body.strip()
        if len(self._open) + len(self._ignored) > _MOST_OPEN:
            self._open, self._ignored = {}, set()
        heading, self._heading = self._heading, line if body == LAST_ERROR else None
        frame, self._frame = self._frame, None
        if _follows(line, heading, line.place.number - 1) and not (
            line.body[:1].isspace() or body.startswith(("File", *_SCAFFOLDING))
        ):
            line.severity = Severity.FATAL
        if self._heading:
            line.severity = Severity.NONE
        elif body.startswith("Exception ignored"):  # printed at exit and by destructors; the program goes on
            self._ignored.add(line.origin)
            line.severity = Severity.WARNING
        elif EXCEPTION.match(body):
            self._close(line)
        elif found := _FRAME.search(line.plain):
            earlier = self._open.get(line.origin)
            reaches_top = earlier.reaches_top if earlier else line.plain.endswith(_OUTERMOST)
            self._open[line.origin], self._frame = _Open(found[1], reaches_top), line
            line.severity = Severity.NONE if body.startswith("File") else line.severity
        elif body.startswith(_SCAFFOLDING):
            line.severity = Severity.NONE
            return body.startswith(_OPENING) and line.origin not in self._ignored
        elif line.origin in self._open and (
            body.startswith("raise ")
            or (_follows(line, frame, previous_number) and line.body.startswith(("   ", "\t\t")))
        ):
            line.severity, line.is_code = Severity.NONE, True
        return False

    def _close(self, line: Line) -> None:
        traceback = self._open.pop(line.origin, None)
        if line.origin in self._ignored:
            self._ignored.remove(line.origin)
            line.severity = Severity.WARNING
        elif traceback:
            line.raised_in, line.is_uncaught = traceback


def _follows(line: Line, earlier: Line | None, previous_number: int) -> bool:
    return earlier is not None and earlier.origin == line.origin and earlier.place.number >= previous_number
