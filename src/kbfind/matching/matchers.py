"""The matchers for a set of cases. Each is loaded when it is first needed."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, TypeVar

from msgspec import msgpack

from kbfind.cache import cached, fingerprint
from kbfind.cases.model import Case
from kbfind.matching.exact import ExactMatcher
from kbfind.matching.gaps import Gaps
from kbfind.matching.literals import Finder
from kbfind.matching.patterns import Pattern, Patterns, patterns_of
from kbfind.matching.sieve import Sieve
from kbfind.matching.tables import CueTable, ExactTable, FuzzyTable, cue_table, exact_table, fuzzy_table

if TYPE_CHECKING:
    from kbfind.matching.fuzzy import FuzzyMatcher


Table = TypeVar("Table")


class Matchers:
    """With a key for the cases' content, the tables are cached."""

    def __init__(self, cases: Mapping[str, Case], cases_key: str | None) -> None:
        self._cases, self._patterns = cases, Patterns(cases)
        self._key = cases_key and fingerprint([cases_key.encode()], built_by=["logs", "matching"])
        self.gaps = Gaps(cache(lambda: Finder(self._cues.steps)))

    @cached_property
    def exact(self) -> ExactMatcher:
        return ExactMatcher(self._table("exact", ExactTable, exact_table), self._patterns)

    @cached_property
    def sieve(self) -> Sieve:
        return Sieve(self._cues)

    @cached_property
    def fuzzy(self) -> FuzzyMatcher:
        from kbfind.matching.fuzzy import FuzzyMatcher

        return FuzzyMatcher(self._table("fuzzy", FuzzyTable, fuzzy_table), self._patterns)

    @cached_property
    def _cues(self) -> CueTable:
        return self._table("cues", CueTable, cue_table)

    def _table(self, name: str, kind: type[Table], build: Callable[[list[Pattern]], Table]) -> Table:
        def packed() -> bytes:
            return msgpack.encode(build(patterns_of(self._cases.values())))

        return msgpack.decode(cached(f"matcher-{name}-{self._key}", packed) if self._key else packed(), type=kind)
