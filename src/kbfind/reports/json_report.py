"""The JSON forms. They are a contract: fields may be added, never removed or changed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import msgspec

from kbfind.cases.folder import CheckedFolder
from kbfind.cases.model import Case
from kbfind.diagnosis.report import Evidence, Finding, Report

SCHEMA = 1
Json = dict[str, Any]


def report_json(report: Report) -> str:
    return _dump(
        status=report.status,
        findings=[_finding(finding) for finding in report.findings],
        environment=report.versions,
        unexplained=[{**_evidence(one), "ranks": one.ranks, "outlived": one.outlived} for one in report.unexplained],
        related=[_entry(case) for case in report.related],
        read=msgspec.to_builtins(report.read),
        skipped_files=report.skipped,
        hang=msgspec.to_builtins(report.hang),
    )


def case_json(case: Case) -> str:
    return _dump(case=msgspec.to_builtins(case))


def list_json(cases: Iterable[Case]) -> str:
    return _dump(cases=[_entry(case) for case in cases])


def lint_json(checked: CheckedFolder) -> str:
    return _dump(cases=len(checked.files), problems=[problem._asdict() for problem in checked.problems])


def _dump(**fields: Any) -> str:
    import json

    return json.dumps({"schema": SCHEMA, **fields}, indent=2)  # ASCII only, so no control code reaches a terminal


def _entry(case: Case) -> Json:
    return {"id": case.id, "title": case.title, "role": case.role}


def _finding(finding: Finding) -> Json:
    case = finding.case
    return {
        **_entry(case),
        "role": finding.role,
        "confidence": finding.confidence,
        "root_cause": case.root_cause,
        "fix": msgspec.to_builtins(case.fix),
        "check": msgspec.to_builtins(case.check),
        "does_not_help": case.does_not_help,
        "references": case.references,
        "verified": case.verified,
        "evidence": [_evidence(evidence) for evidence in finding.evidence],
        "ranks": finding.ranks,
        "hosts": finding.hosts,
        "reach": finding.reach,
        "outlived": finding.outlived,
    }


def _evidence(evidence: Evidence) -> Json:
    line = evidence.line
    return {
        "file": line.place.file,
        "line": line.place.number,
        "text": line.text,
        "host": line.origin.host,
        "rank": line.origin.rank,
        "count": evidence.count,
        "local_rank": line.origin.local_rank,
        "task": line.origin.task and int(line.origin.task),
    }
