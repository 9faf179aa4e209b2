"""A set of cases, with the three ways of finding one. Each is loaded on first use."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from kbfind.cases.folder import built_in_folder, load_cases
from kbfind.cases.model import Case
from kbfind.cases.packed import PackedCases

if TYPE_CHECKING:
    from kbfind.matching.exact import ExactMatcher
    from kbfind.matching.matchers import Matchers
    from kbfind.search.index import SearchIndex


class KnowledgeBase:
    """What is built from the cases of `load_cases` is cached, unless `use_cache` is false."""

    def __init__(self, cases: Iterable[Case], use_cache: bool = True) -> None:
        self.cases: Mapping[str, Case] = cases.by_id if isinstance(cases, PackedCases) else {c.id: c for c in cases}
        self._key = cases.key if use_cache and isinstance(cases, PackedCases) else None

    @classmethod
    def built_in(cls) -> KnowledgeBase:
        return cls(load_cases(built_in_folder()))

    @cached_property
    def matchers(self) -> Matchers:
        from kbfind.matching.matchers import Matchers

        return Matchers(self.cases, self._key)

    @property
    def exact(self) -> ExactMatcher:
        return self.matchers.exact

    @cached_property
    def index(self) -> SearchIndex:
        from kbfind.search.index import SearchIndex

        return SearchIndex(self.cases, self._key)
