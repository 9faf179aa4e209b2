"""A filter: of a stream of any length, print a bounded choice of its error lines and tracebacks, in order."""

from __future__ import annotations

import os
import re
import sys
from collections import OrderedDict, deque
from collections.abc import Iterator

from kbfind.inputs.blocks import blocks
from kbfind.logs.severity import SIGNS
from kbfind.matching.native import ID_BITS, Finder, Literal, packed

_ROOM = 2 << 20  # for the earliest kinds of line, and as much again for the latest
_COPIES = 32
_LONGEST = 1 << 14
_OVERHEAD = 200  # what Python spends on holding one line
_TRACEBACK = re.compile(rb"Traceback \(most[^\n]*\n(?:(?:[^\n]{0,80}?[:\]] )?  [^\n]*\n)*[^\n]*\n")
_NICENESS = 19

Excerpt = tuple[int, bytes]


class _Errors:
    """Lines that differ only in numbers are of one kind, so an error that repeats for weeks pushes out no other."""

    def __init__(self) -> None:
        self._first: dict[bytes, Excerpt] = {}
        self._latest: OrderedDict[bytes, deque[Excerpt]] = OrderedDict()
        self._first_size = self._latest_size = self._count = 0

    def add(self, text: bytes) -> None:
        self._count += 1
        kind, size = text.translate(None, b"0123456789"), len(text) + _OVERHEAD
        if self._first_size < _ROOM and kind not in self._first:
            self._first[kind] = self._count, text
            self._first_size += size
            return
        copies = self._latest.setdefault(kind, deque())
        self._latest.move_to_end(kind)
        copies.append((self._count, text))
        self._latest_size += size
        if len(copies) > _COPIES:
            self._latest_size -= len(copies.popleft()[1]) + _OVERHEAD
        while self._latest_size > _ROOM:
            self._latest_size -= sum(len(old) + _OVERHEAD for _, old in self._latest.popitem(last=False)[1])

    def text(self) -> bytes:
        kept = [*self._first.values(), *(excerpt for copies in self._latest.values() for excerpt in copies)]
        return b"".join(text for _, text in sorted(kept))


def _excerpts(block: bytes, signs: Finder) -> Iterator[bytes]:
    read_to = 0
    for end in sorted(found >> ID_BITS for found in signs.find(block, len(block))):
        if end > read_to:
            start = block.rfind(b"\n", 0, end) + 1
            read_to = block.find(b"\n", end) + 1 or len(block)
            opening = block.find(b"Traceback (most", start, read_to)
            if opening >= 0 and (traceback := _TRACEBACK.match(block, opening, opening + _LONGEST // 2)):
                read_to = traceback.end()
            start = max(start, end - _LONGEST // 4)
            yield block[start : min(read_to, start + _LONGEST)].rstrip(b"\n") + b"\n"


def main() -> None:
    os.nice(_NICENESS)
    signs = Finder(packed(Literal(sign.encode()) for sign in SIGNS))
    errors = _Errors()
    for block in blocks(iter(lambda: sys.stdin.buffer.read(1 << 20), b"")):
        for excerpt in _excerpts(block, signs):
            errors.add(excerpt)
    sys.stdout.buffer.write(errors.text())


if __name__ == "__main__":
    main()
