"""A diagnosis as a person reads it. Without `everything`, just what is needed to act."""

from __future__ import annotations

from collections.abc import Sequence

from kbfind.cases.versions import describe
from kbfind.diagnosis.report import Finding, Report
from kbfind.logs.sources import NO_FILE
from kbfind.reports.case_text import COLOURS, case_address, write_advice, write_background, write_list
from kbfind.reports.evidence_text import AFTERWARDS, where, write_evidence
from kbfind.reports.job_text import hang_rows, reach_text
from kbfind.reports.next_step import next_step
from kbfind.reports.page import Page, counted

_SHOWN = 3
_FIXES_SHOWN = 2
_MARGIN = 18


def write_report(page: Page, report: Report, everything: bool, site: str = "") -> None:
    _ReportText(page, report, everything).write()
    if site and report.findings:
        page.line((f"On the web: {case_address(site, report.findings[0].id)}", {"dim": True}))
    if report.status == "inconclusive":
        sentence, command = next_step(report)
        page.gap()
        page.paragraph(sentence, 6, "Next")
        page.command(command, 8)


class _ReportText:
    def __init__(self, page: Page, report: Report, everything: bool) -> None:
        self.page, self.report, self.everything = page, report, everything
        self.most = None if everything else _SHOWN

    def write(self) -> None:
        self.page.line((f"kbfind: {what_was_read(self.report)}", {"dim": True}))
        self._some(self.report.read.notes, "Note", 6)
        if self.report.question is not None:
            self._answer()
        elif self.report.status == "diagnosed":
            self._diagnosed()
        elif self.report.status == "inconclusive":
            self._inconclusive()
        else:
            self._clean()
        if self.report.findings and not self.everything:
            self.page.gap()
            first = self.report.findings[0].id
            self.page.line((f"More: add --all, or run kbfind show {first}", {"dim": True}))

    def _answer(self) -> None:
        if not self.report.findings:
            self._verdict("NO MATCH", "yellow", "No case fits these words.")
            self.page.paragraph("Paste the error itself, or give kbfind the log. kbfind list shows what it knows.", 2)
            return
        best, *rest = self.report.findings
        self._finding(best, "BEST MATCH")
        if rest:
            self.page.gap()
            self.page.line(("Other matches", {"bold": True}))
            write_list(self.page, rest[: self.most], "  ")

    def _diagnosed(self) -> None:
        first, *alike = self.report.tied_causes
        if alike:
            self._verdict(f"ONE OF {len(alike) + 1}", "red", "The log cannot tell these apart. Confirm one first.")
        self._finding(first, "CAUSE" if first.confidence == "exact" else "LIKELY CAUSE")
        for finding in alike:
            self._finding(finding, "OR")
        self._group([one for one in self.report.having("cause") if one not in self.report.tied_causes], "Also wrong")
        self._group(self.report.having("consequence"), "Follows from it")
        self._set_aside()
        self._unexplained()

    def _inconclusive(self) -> None:
        consequences = self.report.having("consequence")
        self._verdict("INCONCLUSIVE", "yellow", "Something failed, but no line points to a known cause.")
        if self.report.hang:
            self.page.gap()
            for index, row in enumerate(hang_rows(self.report.hang)):
                self.page.paragraph(row, 6, "" if index else "Hang")
        self._unexplained()
        if self.report.related:
            self.page.gap()
            self.page.line(("Cases with similar words (not a diagnosis)", {"bold": True}))
            write_list(self.page, self.report.related, "  ")
        if consequences:
            self._finding(consequences[0], "CONSEQUENCE" if consequences[0].case_role != "cause" else "ALSO SEEN")
        self._group(consequences[1:], "Also follows")
        self._set_aside()

    def _clean(self) -> None:
        harmless = self.report.having("harmless")
        is_outlived = self.report.unexplained or any(finding.outlived for finding in harmless)
        self._verdict("CLEAN", "green", "The job outlived its errors." if is_outlived else "No line shows a failure.")
        if harmless:
            self._finding(harmless[0], "OUTLIVED" if harmless[0].outlived else "HARMLESS")
        self._set_aside(harmless[1:], "Also harmless")
        self._unexplained()
        if not (harmless or is_outlived):
            self.page.paragraph('If the job hangs or is slow, say so in words: kbfind "job hangs at the first step"', 2)

    def _set_aside(self, findings: Sequence[Finding] | None = None, label: str = "Harmless") -> None:
        findings = self.report.having("harmless") if findings is None else findings
        outlived = [one for one in findings if one.outlived and (self.everything or one.case_role == "cause")]
        self._group(outlived, "Outlived")
        self._group([one for one in findings if not one.outlived], label)

    def _verdict(self, label: str, colour: str, text: str) -> None:
        self.page.gap()
        self.page.line((label, {"fg": colour, "bold": True}), "  ", text)

    def _finding(self, finding: Finding, label: str) -> None:
        self.page.heading(label, COLOURS[finding.role], title_of(finding), finding.id)
        if finding.origin:
            self.page.line("  ", (f"From {finding.origin}", {"dim": True}))
        for evidence in finding.evidence[: None if self.everything else 1]:
            write_evidence(self.page, evidence, self.everything)
        if finding.role == "cause" and (reach := reach_text(finding, self.report.read)):
            self.page.paragraph(reach, 2, bold=True)
        if not finding.evidence:
            self.page.paragraph(finding.summary, 2, dim=True)
        self.page.paragraph(finding.root_cause, 2)
        write_advice(self.page, finding, None if self.everything else _fixes_shown(finding))
        if self.everything:
            write_background(self.page, finding)
        self.page.gap()

    def _group(self, findings: Sequence[Finding], label: str) -> None:
        if self.everything:
            for finding in findings:
                self._finding(finding, label.upper())
        else:
            among_files = len(self.report.read.files) > 1
            self._some([f"{title_of(one)} ({_extent(one, among_files)})" for one in findings], label, _MARGIN)

    def _some(self, rows: Sequence[str], label: str, margin: int) -> None:
        for index, row in enumerate(rows[: self.most]):
            self.page.paragraph(row, margin, "" if index else label)
        self._rest(len(rows), margin)

    def _rest(self, total: int, margin: int) -> None:
        if self.most and total > self.most:
            self.page.paragraph(f"and {total - self.most:,} more (--all)", margin, dim=True)

    def _unexplained(self) -> None:
        if self.report.unexplained:
            self.page.gap()
            self.page.line(("Unexplained", {"bold": True}), "  No case covers these error lines.")
            for evidence in self.report.unexplained[: self.most]:
                write_evidence(self.page, evidence, self.everything)
            self._rest(len(self.report.unexplained), 2)


def what_was_read(report: Report) -> str:
    read = report.read
    if report.question is not None:
        return f'searched the cases for "{report.question[:200]}"'
    name = counted(len(read.files), "file") if len(read.files) != 1 else read.files[0]
    size = " on ".join(counted(n, noun) for n, noun in ((read.ranks, "rank"), (read.hosts, "host")) if n)
    skipped = f"{counted(report.skipped_files, 'file')} skipped" if report.skipped_files else ""
    facts = (
        ", ".join(filter(None, (counted(read.lines, "line") if read.lines else "", size))),
        describe(report.environment),
        skipped,
    )
    return f"read {'the input' if name == NO_FILE else name} ({'; '.join(filter(None, facts))})"


def title_of(finding: Finding) -> str:
    return finding.title + (f", {AFTERWARDS[finding.outlived]}" if finding.outlived else "")


def _fixes_shown(finding: Finding) -> int:
    """The first fixes, and as far as the first workaround if it is next."""
    first_workaround = next((index for index, fix in enumerate(finding.fix) if fix.kind == "workaround"), None)
    return _FIXES_SHOWN + 1 if first_workaround == _FIXES_SHOWN else _FIXES_SHOWN


def _extent(finding: Finding, among_files: bool) -> str:
    if len(finding.ranks) > 1:
        return counted(len(finding.ranks), "rank")
    lines = sum(evidence.count for evidence in finding.evidence)
    first = finding.evidence[0]
    return counted(lines, "line") if lines > 1 else where(first) if among_files else f"line {first.line}"
