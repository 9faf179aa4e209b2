"""A report as programs see it, in Python and in JSON. Fields may be added, and are never removed or changed."""

from __future__ import annotations

from typing import Any, Literal

from msgspec import Struct, to_builtins

from kbfind.cases.model import Case, Check, Fix, Role, Verified
from kbfind.diagnosis import report as inner
from kbfind.diagnosis.report import Confidence, Hang, Outlived, Reach, Reading, Status


class Evidence(Struct, frozen=True):
    """The first of some lines that are alike. `text` comes from the log, and is untrusted."""

    file: str
    line: int
    text: str
    host: str | None
    rank: int | None
    count: int
    local_rank: int | None
    task: int | None


class Unexplained(Evidence, frozen=True):
    """An error line that no case covers."""

    ranks: int
    outlived: Outlived | None


class Entry(Struct, frozen=True):
    """A case, by name."""

    id: str
    title: str
    role: Role


class Finding(Entry, frozen=True):
    """A case that the input points to, with the log's values put in."""

    confidence: Confidence
    root_cause: str
    fix: tuple[Fix, ...]
    check: Check | None
    does_not_help: tuple[str, ...]
    references: tuple[str, ...]
    verified: Verified
    evidence: tuple[Evidence, ...]
    ranks: tuple[int, ...]
    hosts: tuple[str, ...]
    reach: Reach | None
    outlived: Outlived | None
    origin: str | None
    former_ids: tuple[str, ...]


class Report(Struct, frozen=True, dict=True):
    """kbfind's answer to a log or a question."""

    schema: Literal[1]
    status: Status
    findings: tuple[Finding, ...]
    environment: dict[str, str]
    unexplained: tuple[Unexplained, ...]
    related: tuple[Entry, ...]
    read: Reading
    skipped_files: int
    hang: Hang | None

    @property
    def cause(self) -> Finding | None:
        """The first finding, if the status is `diagnosed`."""
        return self.findings[0] if self.status == "diagnosed" else None

    def to_json(self) -> str:
        """As `kbfind --json` prints it."""
        import json

        return json.dumps(to_builtins(self), indent=2)  # ASCII only, so no control code reaches a terminal


def published(report: inner.Report) -> Report:
    public = Report(
        schema=1,
        status=report.status,
        findings=tuple(map(_finding, report.findings)),
        environment=report.versions,
        unexplained=tuple(Unexplained(*_place(one), one.ranks, one.outlived) for one in report.unexplained),  # type: ignore[call-arg]
        related=tuple(map(entry_of, report.related)),
        read=report.read,
        skipped_files=report.skipped,
        hang=report.hang,
    )
    vars(public)["_details"] = report
    return public


def details_of(report: Report) -> inner.Report:
    """With what only kbfind's own output needs, such as the place of each message in its line."""
    details: inner.Report = vars(report)["_details"]
    return details


def entry_of(case: Case) -> Entry:
    return Entry(case.id, case.title, case.role)


def _finding(finding: inner.Finding) -> Finding:
    case = finding.case
    return Finding(
        id=case.id,
        title=case.title,
        role=finding.role,
        confidence=finding.confidence,
        root_cause=case.root_cause,
        fix=case.fix,
        check=case.check,
        does_not_help=case.does_not_help,
        references=case.references,
        verified=case.verified,
        evidence=tuple(Evidence(*_place(evidence)) for evidence in finding.evidence),
        ranks=finding.ranks,
        hosts=finding.hosts,
        reach=finding.reach,
        outlived=finding.outlived,
        origin=case.origin,
        former_ids=case.former_ids,
    )


def _place(evidence: inner.Evidence) -> tuple[Any, ...]:
    line, origin = evidence.line, evidence.line.origin
    task = int(origin.task) if origin.task else None
    return (
        line.place.file,
        line.place.number,
        line.text,
        origin.host,
        origin.rank,
        evidence.count,
        origin.local_rank,
        task,
    )
