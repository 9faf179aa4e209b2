"""Lines that a scan keeps stopping at, and that say nothing whatever their numbers are."""

from __future__ import annotations

from kbfind.matching.tables import FACT_CUES

_MOST = 10_000
_LONGEST = 1000
_ZEROS = bytes.maketrans(b"123456789", b"000000000")


class DullLines:
    """One thread adds while others ask. A line that is asked about too early is asked about again before it is read."""

    def __init__(self) -> None:
        self._known: set[tuple[tuple[int, ...], bytes]] = set()

    def has(self, cues: tuple[int, ...], line: bytes) -> bool:
        return (cues, line.translate(_ZEROS)) in self._known

    def would_take(self, cues: tuple[int, ...], line: bytes) -> bool:
        has_room = len(self._known) < _MOST and len(line) < _LONGEST
        return has_room and bool(cues) and not any(cue in FACT_CUES for cue in cues)

    def add(self, cues: tuple[int, ...], line: bytes) -> None:
        self._known.add((cues, line.translate(_ZEROS)))
