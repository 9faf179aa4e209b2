"""Keep the time bounded when marked lines come by the hundred thousand."""

from __future__ import annotations

from collections import Counter, defaultdict

from kbfind.matching.sieve import Mark
from kbfind.matching.tables import FACT_CUES

MOST_READ_OF_A_KIND = 20_000
MOST_READ = 150_000
_SHAPES_AT_EACH_END = 25
_MOST_DULL = 10_000
_LONGEST_DULL = 1000
_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_NUMERALS = b"0123456789abcdef "


class Flood:
    def __init__(self) -> None:
        self.passed_over = 0
        self._read: Counter[tuple[int, ...]] = Counter()
        self._total = 0
        self._dull: set[tuple[tuple[int, ...], bytes]] = set()

    def is_dull(self, data: bytes, mark: Mark) -> bool:
        return (
            mark.end - mark.start < _LONGEST_DULL
            and (mark.cues, data[mark.start : mark.end].translate(_ZEROS)) in self._dull
        )

    def may_be_dull(self, mark: Mark) -> bool:
        has_room = len(self._dull) < _MOST_DULL and mark.end - mark.start < _LONGEST_DULL
        return has_room and bool(mark.cues) and not any(cue in FACT_CUES for cue in mark.cues)

    def add_dull(self, data: bytes, mark: Mark) -> None:
        """Lines like this one say nothing, whatever their numbers are."""
        self._dull.add((mark.cues, data[mark.start : mark.end].translate(_ZEROS)))

    def thinned(self, data: bytes, marks: list[Mark]) -> list[Mark]:
        """Once many lines with the same cues were read, the first and last of each shape stand for the rest."""
        kept = []
        flooding: dict[tuple[int, ...], dict[bytes, list[Mark]]] = defaultdict(lambda: defaultdict(list))
        for mark in marks:
            if self.is_dull(data, mark):
                continue
            if self._total < MOST_READ and self._read[mark.cues] < MOST_READ_OF_A_KIND:
                self._total += 1
                self._read[mark.cues] += 1
                kept.append(mark)
            else:
                flooding[mark.cues][data[mark.start : mark.end].translate(None, _NUMERALS)].append(mark)
        for by_shape in flooding.values():
            shapes = list(by_shape.values())
            middle = shapes[_SHAPES_AT_EACH_END:-_SHAPES_AT_EACH_END]
            self.passed_over += sum(mark.repeats for alike in middle for mark in alike)
            del shapes[_SHAPES_AT_EACH_END:-_SHAPES_AT_EACH_END]
            for first, *rest in shapes:
                kept += [first._replace(repeats=first.repeats + sum(mark.repeats for mark in rest[:-1])), *rest[-1:]]
        return sorted(kept) if flooding else kept

    def thinned_parts(self, parts: list[tuple[int, str]]) -> list[tuple[int, str]]:
        """The same for the lines that one line of a file holds."""
        self._total += max(0, len(parts) - 1)
        if self._total > MOST_READ:
            self.passed_over += max(0, len(parts) - 2 * _SHAPES_AT_EACH_END)
            del parts[_SHAPES_AT_EACH_END:-_SHAPES_AT_EACH_END]
        return parts
