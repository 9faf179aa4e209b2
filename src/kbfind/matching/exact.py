"""The first tier: one pass over a line for the fixed text of all messages, then the templates that it points to."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from msgspec import msgpack

from kbfind.cases.spelling import squeezed
from kbfind.cases.template import template
from kbfind.logs.line import Line
from kbfind.matching.native import Finder
from kbfind.matching.patterns import Hit, Pattern, Patterns
from kbfind.matching.tables import Anchored, ExactTable


class _Candidates(NamedTuple):
    patterns: tuple[Pattern, ...]
    conditions: tuple[str, ...]


class ExactMatcher:
    def __init__(self, table: ExactTable, finder: Finder, patterns: Patterns) -> None:
        self._anchored, self._patterns = table.anchored, patterns
        self._finder = finder
        self._for_anchors = lru_cache(maxsize=4096)(self._look_up)

    def has_anchor(self, text: str) -> bool:
        return bool(self._finder.find(squeezed(text), 1))

    def match(self, line: Line, seen: set[str] | None = None) -> list[Hit]:
        """The messages in a line. The texts of the `log` conditions in it are added to `seen`."""
        candidates = self._candidates(line)
        if seen is not None:
            seen.update(
                [text for text in candidates.conditions if text not in seen and template(text).find(line.plain)]
            )
        hits = []
        for pattern in candidates.patterns:
            for fit in pattern.template.fits(line.plain):
                if pattern.allows_line(line, fit.fields):
                    hits.append(Hit(pattern, fit, exact=True))
                    break
        return hits

    def may_match_with_other_numbers(self, line: Line) -> bool:
        candidates = self._candidates(line)
        templates = (*(pattern.template for pattern in candidates.patterns), *map(template, candidates.conditions))
        has_numbers = any(sign.isdigit() for one in templates for run in one.fixed for sign in run)
        return has_numbers or any(pattern.template.find(line.plain) for pattern in candidates.patterns)

    def _candidates(self, line: Line) -> _Candidates:
        return self._for_anchors(tuple(self._finder.ids_in(squeezed(line.plain))))

    def _look_up(self, anchors: tuple[int, ...]) -> _Candidates:
        entries = [msgpack.decode(self._anchored[anchor], type=Anchored) for anchor in anchors]
        references = dict.fromkeys(reference for entry in entries for reference in entry.patterns)
        conditions = (text for entry in entries for text in entry.conditions)
        return _Candidates(tuple(map(self._patterns.get, references)), tuple(conditions))
