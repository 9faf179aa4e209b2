"""The values that a diagnosis is made of."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from kbfind.cases.model import Case, Role
from kbfind.cases.template import Fit
from kbfind.logs.line import Line

Status = Literal["diagnosed", "suggested", "inconclusive", "clean"]
Confidence = Literal["exact", "fuzzy", "search"]
Outlived = Literal["ran on", "restarted"]
Reach = Literal["one rank", "one host", "some", "all"]


class Evidence(Struct, frozen=True):
    line: Line  # the earliest of its kind
    count: int
    fit: Fit | None = None  # the message's place in `line.plain`
    ranks: int = 0  # how many printed it
    outlived: Outlived | None = None


class Finding(Struct, frozen=True):
    case: Case  # with this log's values filled in
    role: Role  # in this log, where a cause may only follow from another
    confidence: Confidence
    evidence: tuple[Evidence, ...] = ()
    ranks: tuple[int, ...] = ()
    hosts: tuple[str, ...] = ()
    weak: bool = False
    reach: Reach | None = None
    outlived: Outlived | None = None


class Waiting(Struct, frozen=True):
    """Ranks that timed out in one collective."""

    collective: str | None
    number: int | None
    ranks: tuple[int, ...]


class Hang(Struct, frozen=True):
    waiting: tuple[Waiting, ...]  # the largest group first
    silent: tuple[int, ...]  # ranks that reported no timeout
    suspects: tuple[int, ...]  # the few that differ from the rest
    hosts: tuple[str, ...]  # of the suspects


class Reading(Struct, frozen=True):
    """What was read."""

    files: tuple[str, ...]
    lines: int
    ranks: int = 0
    hosts: int = 0
    notes: tuple[str, ...] = ()


class Report(Struct, frozen=True):
    status: Status
    findings: tuple[Finding, ...]
    read: Reading
    question: str | None = None
    versions: dict[str, str] = {}
    unexplained: tuple[Evidence, ...] = ()
    related: tuple[Case, ...] = ()  # found by searching for an unexplained line's words
    hang: Hang | None = None
    skipped: int = 0  # files

    def having(self, role: Role) -> list[Finding]:
        return [finding for finding in self.findings if finding.role == role]

    @property
    def leaders(self) -> list[Finding]:
        """The first cause, with those that share its line and that the log cannot tell from it."""
        causes = [finding for finding in self.having("cause") if finding.evidence]
        return [one for one in causes if _same_words(one.evidence[0], causes[0].evidence[0])]


def _same_words(a: Evidence, b: Evidence) -> bool:
    assert a.fit and b.fit
    return a.line.place == b.line.place and a.fit.overlaps(b.fit)
