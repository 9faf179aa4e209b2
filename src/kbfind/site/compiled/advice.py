"""What a report says about each case, before a log's values are put in."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import to_builtins

from kbfind.cases.advice import field_names
from kbfind.cases.model import Case
from kbfind.site.compiled.versions import comparisons


def advice_table(cases: Sequence[Case]) -> list[object]:
    return [
        {
            "id": case.id,
            "title": case.title,
            "role": case.role,
            "fields": sorted(field_names(case)),
            "root_cause": case.root_cause,
            "fix": [[{**to_builtins(fix), "kind": case.kind_of(fix)}, comparisons(fix.versions)] for fix in case.fix],
            "check": to_builtins(case.check),
            "does_not_help": case.does_not_help,
            "references": case.references,
            "verified": case.verified,
            "origin": case.origin,
            "former_ids": case.former_ids,
        }
        for case in cases
    ]
