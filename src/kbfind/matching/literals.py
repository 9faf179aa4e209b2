"""Find many fixed texts in one pass, with Hyperscan."""

from __future__ import annotations

import threading
from array import array
from collections.abc import Iterable
from typing import NamedTuple

import hyperscan
import msgspec

ID_BITS = 24
ID_MASK = (1 << ID_BITS) - 1


class Literal(NamedTuple):
    text: bytes
    any_case: bool = False
    once: bool = False  # report only its first place in a text


class Compiled(msgspec.Struct, array_like=True):
    database: bytes
    literals: memoryview


def compiled(literals: Iterable[Literal]) -> Compiled:
    listed = list(literals)
    return Compiled(hyperscan.dumpb(_database(listed)), memoryview(msgspec.msgpack.encode(listed)))


def _database(literals: list[Literal]) -> hyperscan.Database:
    literals = literals or [Literal(b"\xff" * 64)]  # Hyperscan takes no empty list
    flags = [hyperscan.HS_FLAG_CASELESS * one.any_case | hyperscan.HS_FLAG_SINGLEMATCH * one.once for one in literals]
    database = hyperscan.Database()
    texts = [one.text.replace(b"\0", b"\xff") for one in literals]  # the binding ends a text at a zero byte
    database.compile(texts, ids=list(range(len(literals))), flags=flags, literal=True)
    return database


class Finder:
    """A literal's id is its place in the list that was compiled. Threads may share a finder, and run at once."""

    def __init__(self, stored: Compiled) -> None:
        self._own = threading.local()
        try:
            self._database = hyperscan.loadb(stored.database, hyperscan.HS_MODE_BLOCK)
            self._own.scratch = hyperscan.Scratch(self._database)
        except hyperscan.error:  # built by another version or for another processor, in a home that nodes share
            self._database = _database(msgspec.msgpack.decode(stored.literals, type=list[Literal]))

    def ids_in(self, text: bytes) -> list[int]:
        return sorted({found & ID_MASK for found in self.find(text, len(text) + 1000)})

    def find(self, text: bytes, most: int) -> array[int]:
        """Each match as its end, shifted left by ID_BITS, plus its id. The scan stops at `most`."""
        if not hasattr(self._own, "scratch"):
            self._own.scratch = hyperscan.Scratch(self._database)
        found = array("Q")

        def note(literal: int, _start: int, end: int, _flags: int, _context: object) -> bool:
            found.append(end << ID_BITS | literal)
            return len(found) >= most

        try:
            self._database.scan(text, note, 0, None, self._own.scratch)
        except hyperscan.ScanTerminated:
            if len(found) < most:  # the binding reports an exception in `note` in this way, and only Ctrl-C raises one
                raise KeyboardInterrupt from None
        return found
