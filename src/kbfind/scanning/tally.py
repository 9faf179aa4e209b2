"""Count lines that repeat, in bounded memory."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator

from msgspec import Struct

from kbfind.logs.collectives import Wait
from kbfind.logs.line import Line
from kbfind.matching.patterns import Hit

_VARYING = re.compile(r"0x[0-9a-fA-F]+|(?<![a-zA-Z\d])(?=[a-f-]{0,20}\d)[0-9a-f][0-9a-f-]{5,}\b|-?\d+(?:\.\d+)?")


class Repeats(Struct, gc=False):
    """The earliest of some lines that are alike, and what is known of them all."""

    first: Line
    hits: list[Hit]
    count: int
    process: int | None  # the first line's
    processes: int  # a bit for each
    last_number: int  # in the first line's file
    last_stamp: float  # NO_TIME if one of them has no stamp of its own
    wait: Wait | None = None
    group_ranks: int = 0  # a bit for each rank that the watchdog names
    precedes_death: bool = False  # a process ends after one of them, in the same file

    def absorb(self, other: Repeats) -> None:
        if other.first.place.source == self.first.place.source:
            self.last_number = max(self.last_number, other.last_number)
        if other.first.moment < self.first.moment:
            if other.first.place.source != self.first.place.source:
                self.last_number = other.last_number
            self.first, self.hits, self.process = other.first, other.hits, other.process
        self.count += other.count
        self.processes |= other.processes
        self.last_stamp = max(self.last_stamp, other.last_stamp)
        self.group_ranks |= other.group_ranks
        self.precedes_death |= other.precedes_death


class Tally:
    """Keeps the first and the latest kinds of line, as a job's trouble shows at its start or its end."""

    def __init__(self, kept_at_each_end: int) -> None:
        self._kept = kept_at_each_end
        self._first: dict[Hashable, Repeats] = {}
        self._latest: dict[Hashable, Repeats] = {}
        self.dropped = 0

    def add(self, key: Hashable, repeats: Repeats) -> None:
        if known := self._first.get(key) or self._latest.get(key):
            known.absorb(repeats)
            return
        (self._first if len(self._first) < self._kept else self._latest)[key] = repeats
        if len(self._latest) > self._kept:
            self.dropped += self._latest.pop(next(iter(self._latest))).count

    def absorb(self, other: Tally) -> None:
        self.dropped += other.dropped
        for key, repeats in (*other._first.items(), *other._latest.items()):
            self.add(key, repeats)

    def __iter__(self) -> Iterator[Repeats]:
        yield from self._first.values()
        yield from self._latest.values()


class Kept:
    """The lines that a diagnosis needs."""

    def __init__(self) -> None:
        self.settled = Tally(250)  # with a hit that nothing else in the log can undo
        self.conditional = Tally(250)
        self.errors = Tally(250)  # with no exact match
        self.traceback: Line | None = None  # the first line of the first one

    def absorb(self, other: Kept) -> None:
        for mine, theirs in zip(self._tallies, other._tallies, strict=True):
            mine.absorb(theirs)
        self.traceback = self.traceback or other.traceback

    def __iter__(self) -> Iterator[Repeats]:
        return (repeats for tally in self._tallies for repeats in tally)

    @property
    def dropped(self) -> int:
        return sum(tally.dropped for tally in self._tallies)

    @property
    def _tallies(self) -> tuple[Tally, ...]:
        return self.settled, self.conditional, self.errors


def shape(line: Line) -> str:
    """The same for lines that differ only in their prefix, their numbers and their ids."""
    return " ".join(_VARYING.sub("0", line.body[:1000].replace(line.origin.host or "\n", "")).split())


def members(bits: int) -> list[int]:
    return [index for index, bit in enumerate(reversed(f"{bits:b}")) if bit == "1"]
