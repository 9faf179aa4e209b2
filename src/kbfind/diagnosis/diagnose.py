"""From logs or a question to a report."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from kbfind.cases.advice import fill
from kbfind.cases.model import Case
from kbfind.diagnosis.evidence import gather, quote
from kbfind.diagnosis.hang import hang_in
from kbfind.diagnosis.knowledge import KnowledgeBase
from kbfind.diagnosis.matched_lines import settle
from kbfind.diagnosis.ranking import rank, tied_with_first
from kbfind.diagnosis.report import SCHEMA, Entry, Finding, Reading, Report, Status, entry_of, finding_of, report_of
from kbfind.diagnosis.unexplained import unexplained_in
from kbfind.inputs.sources import NO_FILE, Source
from kbfind.logs.line import Line
from kbfind.logs.question import is_asking, is_question
from kbfind.logs.severity import Severity
from kbfind.scanning.incidents import ErrorOutcome
from kbfind.scanning.result import Scan
from kbfind.scanning.scan import Watcher, scan

MOST_SUGGESTIONS = 10
_MOST_RELATED = 3

SearchFor = Literal["all", "questions", "nothing"]


def diagnose(
    sources: Sequence[Source],
    knowledge: KnowledgeBase,
    baseline: Sequence[Source] = (),
    watcher: Watcher | None = None,
    search_for: SearchFor = "all",
) -> Report:
    """`baseline` is a healthy run: what it printed too is left out.

    The search index is slow to build and to load. `search_for` can spare it for related cases, or for questions too.
    """
    scanned = scan(sources, knowledge.matchers, baseline, watcher)
    if scanned.dumps:
        from kbfind.diagnosis.recorder.as_lines import add_verdicts

        add_verdicts(scanned, knowledge.matchers)
    matched_lines = settle(scanned, knowledge.matchers)
    unexplained = unexplained_in(matched_lines, scanned)
    standing = [line for line, evidence in unexplained if not evidence.outlived]
    ranked = rank(gather(matched_lines, scanned), standing)
    findings = [candidate.finding for candidate in ranked]
    roles = {finding.role for finding in findings}
    read = _reading(sources, scanned)

    text = scanned.short_text
    if text and is_question(text) and (not findings or (roles == {"harmless"} and is_asking(text))):
        found = [] if search_for == "nothing" else knowledge.index.search(text, MOST_SUGGESTIONS)
        return _answer(text, found, read, findings)

    status: Status = "diagnosed" if "cause" in roles else "inconclusive"
    if not (roles - {"harmless"} or standing):
        if traceback := scanned.trouble[ErrorOutcome.FINAL].traceback:  # cut off before its exception
            standing = [traceback]
            unexplained.insert(0, (traceback, quote(traceback)))
        else:
            status = "clean"
    return Report(
        schema=SCHEMA,
        status=status,
        findings=tuple(findings),
        environment=scanned.environment.versions,
        unexplained=tuple(evidence for _, evidence in unexplained),
        related=_related(standing, findings, knowledge) if (status, search_for) == ("inconclusive", "all") else (),
        read=read,
        skipped_files=scanned.skipped,
        hang=hang_in(matched_lines, scanned.job),
        tied=tied_with_first(ranked),
    )


def search(text: str, knowledge: KnowledgeBase) -> Report:
    """Full-text search alone, whatever the text looks like."""
    return _answer(
        text, knowledge.index.search(text, MOST_SUGGESTIONS), Reading((NO_FILE,), len(text.splitlines())), []
    )


def _answer(question: str, found: list[Case], read: Reading, quoted: list[Finding]) -> Report:
    known = {finding.id for finding in quoted}
    cases = [case for case in found if case.id not in known]
    findings = (*quoted, *(finding_of(fill(case, {}, {}), "search") for case in cases))
    report = report_of("suggested" if findings else "inconclusive", findings, read)
    return replace(report, question=" ".join(question.split()))


def _related(unexplained: list[Line], findings: list[Finding], knowledge: KnowledgeBase) -> tuple[Entry, ...]:
    if not unexplained:
        return ()
    worst = next((line for line in unexplained if line.severity == Severity.FATAL), unexplained[0])
    shown = {finding.id for finding in findings}
    cases = knowledge.index.similar(worst.body.rpartition("NCCL WARN")[2], MOST_SUGGESTIONS)
    return tuple(entry_of(case) for case in cases if case.id not in shown)[:_MOST_RELATED]


def _reading(sources: Sequence[Source], scanned: Scan) -> Reading:
    notes = list(scanned.notes)
    if dropped := scanned.throttle.passed_over + sum(kept.dropped for kept in scanned.trouble.values()):
        notes.insert(0, f"too many different error lines: {dropped:,} from the middle of the log were left out")
    if scanned.in_baseline:
        notes.insert(0, f"lines left out because the baseline has them too: {scanned.in_baseline:,}")
    names = tuple(sources[index].name for index in scanned.lines)
    return Reading(names, sum(scanned.lines.values()), scanned.job.ranks, len(scanned.job.hosts), tuple(notes))
