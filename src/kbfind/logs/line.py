"""One line of a log, with what it says about itself."""

from __future__ import annotations

import math
from typing import NamedTuple

from msgspec import Struct

from kbfind.cases.spelling import plain
from kbfind.logs.prefix import NOBODY, Origin, split_prefix
from kbfind.logs.severity import Severity, severity

NO_TIME = math.inf


class Place(NamedTuple):
    """Sorts in the order in which lines were read."""

    source: int
    number: int
    file: str
    part: int = 0  # of a file's line that holds several


class Line(Struct, gc=False):
    place: Place
    text: str  # as in the log
    plain: str  # as messages are matched
    body: str  # without its prefixes
    origin: Origin
    severity: Severity
    raised_in: str | None = None  # the last frame's file, if the line ends a traceback
    is_uncaught: bool = False  # it ends a traceback that reaches the top of its program
    is_code: bool = False  # source code that a traceback quotes
    time: float = NO_TIME  # on the job's clock: its own stamp, or the last one before it
    is_stamped: bool = False

    @property
    def moment(self) -> tuple[float, Place]:
        """Sorts in the order in which lines were printed, as far as the logs show it."""
        return self.time, self.place


def read_line(place: Place, text: str) -> Line:
    origin, body = split_prefix(text)
    if origin == NOBODY and text[:1].isspace():  # a whole log, indented as a block of code
        indented = split_prefix(text.lstrip())
        if indented[0] != origin:
            origin, body = indented
    return Line(place, text, plain(text), body, origin, severity(text, body))
