"""The matchers for a set of cases. Each is loaded when it is first needed."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING

from msgspec import msgpack

from kbfind.cases.model import Case
from kbfind.matching.exact import ExactMatcher
from kbfind.matching.gaps import Gaps
from kbfind.matching.literals import Finder
from kbfind.matching.patterns import Patterns
from kbfind.matching.sieve import Sieve
from kbfind.matching.tables import CueTable, ExactTable, FuzzyTable, Tables

if TYPE_CHECKING:
    from kbfind.matching.fuzzy import FuzzyMatcher


class Matchers:
    def __init__(self, tables: bytes, cases: Mapping[str, Case]) -> None:
        self._tables = msgpack.decode(tables, type=Tables)
        self._patterns = Patterns(cases)
        self.exact = ExactMatcher(msgpack.decode(self._tables.exact, type=ExactTable), self._patterns)
        self.gaps = Gaps(cache(lambda: Finder(self._cues.steps)))

    @cached_property
    def sieve(self) -> Sieve:
        return Sieve(self._cues)

    @cached_property
    def fuzzy(self) -> FuzzyMatcher:
        from kbfind.matching.fuzzy import FuzzyMatcher

        return FuzzyMatcher(msgpack.decode(self._tables.fuzzy, type=FuzzyTable), self._patterns)

    @cached_property
    def _cues(self) -> CueTable:
        return msgpack.decode(self._tables.cues, type=CueTable)
