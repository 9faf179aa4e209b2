"""The JSON forms. They are a contract: fields may be added, never removed or changed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import msgspec

from kbfind.cases.folder import CheckedFolder
from kbfind.cases.model import Case
from kbfind.diagnosis.report import SCHEMA, entry_of


def case_json(case: Case) -> str:
    return _dump(case=msgspec.to_builtins(case))


def list_json(cases: Iterable[Case]) -> str:
    return _dump(cases=[msgspec.to_builtins(entry_of(case)) for case in cases])


def lint_json(checked: CheckedFolder) -> str:
    return _dump(cases=len(checked.files), problems=[problem._asdict() for problem in checked.problems])


def _dump(**fields: Any) -> str:
    import json

    return json.dumps({"schema": SCHEMA, **fields}, indent=2)  # ASCII only, so no control code reaches a terminal
