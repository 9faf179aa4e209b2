"""What an answer shows, and in which order. The terminal and the page each draw these parts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from kbfind.cases.model import Role
from kbfind.diagnosis.report import Entry, Evidence, Finding, Report
from kbfind.reports.sentences import hang_rows


class Verdict(NamedTuple):
    label: str
    role: Role  # whose colour it takes
    text: str


class InFull(NamedTuple):
    label: str
    finding: Finding


class InBrief(NamedTuple):
    label: str
    findings: Sequence[Finding]


class OtherMatches(NamedTuple):
    findings: Sequence[Finding]


class Related(NamedTuple):
    cases: Sequence[Entry]


class Unexplained(NamedTuple):
    lines: Sequence[Evidence]


class HangRows(NamedTuple):
    rows: Sequence[str]


class Hint(NamedTuple):
    """What to try next, which differs between the command and the page."""

    after: Literal["no match", "no failure"]


Part = Verdict | InFull | InBrief | OtherMatches | Related | Unexplained | HangRows | Hint
RELATED = "Cases with similar words (not a diagnosis)"
UNEXPLAINED = "No case covers these error lines."


def outline(report: Report, everything: bool = False) -> Iterator[Part]:
    """A part that lists things may be empty."""
    if report.question is not None:
        return _answer(report)
    parts = {"diagnosed": _diagnosed, "inconclusive": _inconclusive, "clean": _clean}
    return parts[report.status](report, everything)


def _answer(report: Report) -> Iterator[Part]:
    if report.findings:
        yield InFull("Best match", report.findings[0])
        yield OtherMatches(report.findings[1:])
    else:
        yield Verdict("No match", "consequence", "No case fits these words.")
        yield Hint("no match")


def _diagnosed(report: Report, everything: bool) -> Iterator[Part]:
    first, *tied = report.tied_causes
    if tied:
        yield Verdict(f"One of {len(tied) + 1}", "cause", "The log cannot tell these apart. Confirm one first.")
    yield InFull("Cause" if first.confidence == "exact" else "Likely cause", first)
    yield from (InFull("Or", finding) for finding in tied)
    yield InBrief("Also wrong", [one for one in report.having("cause") if one not in report.tied_causes])
    yield InBrief("Follows from it", report.having("consequence"))
    yield from _set_aside(report.having("harmless"), "Harmless", everything)
    yield Unexplained(report.unexplained)


def _inconclusive(report: Report, everything: bool) -> Iterator[Part]:
    yield Verdict("Inconclusive", "consequence", "Something failed, but no line points to a known cause.")
    if report.hang:
        yield HangRows([*hang_rows(report.hang)])
    yield Unexplained(report.unexplained)
    yield Related(report.related)
    if consequences := report.having("consequence"):
        yield InFull("Also seen" if consequences[0].case_role == "cause" else "Consequence", consequences[0])
    yield InBrief("Also follows", consequences[1:])
    yield from _set_aside(report.having("harmless"), "Harmless", everything)


def _clean(report: Report, everything: bool) -> Iterator[Part]:
    harmless = report.having("harmless")
    is_outlived = report.unexplained or any(finding.outlived for finding in harmless)
    yield Verdict("Clean", "harmless", "The job outlived its errors." if is_outlived else "No line shows a failure.")
    if harmless:
        yield InFull("Outlived" if harmless[0].outlived else "Harmless", harmless[0])
    yield from _set_aside(harmless[1:], "Also harmless", everything)
    yield Unexplained(report.unexplained)
    if not (harmless or is_outlived):
        yield Hint("no failure")


def _set_aside(findings: Sequence[Finding], label: str, everything: bool) -> Iterator[Part]:
    yield InBrief("Outlived", [one for one in findings if one.outlived and (everything or one.case_role == "cause")])
    yield InBrief(label, [one for one in findings if not one.outlived])
