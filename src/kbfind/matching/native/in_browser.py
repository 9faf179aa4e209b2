"""The native interface in Pyodide. The page's worker provides the module `kbfind_page`."""

from __future__ import annotations

from array import array

from kbfind_page import compile_literals

from kbfind.matching.native.literal import ID_BITS, BaseFinder, Keep


class Finder(BaseFinder):
    def __init__(self, literals: bytes, keep: Keep | None = None) -> None:
        self._find = compile_literals(literals.decode(), ID_BITS)

    def find(self, text: bytes, most: int) -> array[int]:
        found = self._find(text, most)
        return array("Q", found.to_bytes() if found else b"")


def count_line_ends(data: bytes) -> int:
    return data.count(b"\n")


def usable_cores() -> int:
    return 1  # Pyodide cannot start a thread
