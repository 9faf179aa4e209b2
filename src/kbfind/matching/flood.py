"""Keep the time bounded when marked lines come by the hundred thousand."""

from __future__ import annotations

from collections import Counter, defaultdict

from kbfind.matching.sieve import Mark

MOST_READ_OF_A_KIND = 20_000
MOST_READ = 150_000
_SHAPES_AT_EACH_END = 25
_NUMERALS = b"0123456789abcdef "


class Flood:
    def __init__(self) -> None:
        self.passed_over = 0
        self._read: Counter[tuple[int, ...]] = Counter()
        self._total = 0

    def thinned(self, data: bytes, marks: list[Mark]) -> list[Mark]:
        """Once many lines with the same cues were read, the first and last of each shape stand for the rest."""
        kept = []
        flooding: dict[tuple[int, ...], dict[bytes, list[Mark]]] = defaultdict(lambda: defaultdict(list))
        for mark in marks:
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
