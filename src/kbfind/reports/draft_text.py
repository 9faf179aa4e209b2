"""What kbfind new tells the person who is drafting a case."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from pathlib import Path

from kbfind.cases.model import Case
from kbfind.diagnosis.evidence import quote
from kbfind.diagnosis.report import Evidence, Report
from kbfind.drafting.case_yaml import example_entry, message_entry
from kbfind.drafting.choice import offered
from kbfind.drafting.destination import Destination
from kbfind.drafting.draft import Draft
from kbfind.logs.line import Line
from kbfind.reports.evidence_text import write_evidence
from kbfind.reports.next_step import as_argument, is_lasting
from kbfind.reports.page import Page

_MOST_LINES = 5
_MOST_OTHERS = 2
_BOLD, _DIM = {"bold": True}, {"dim": True}


def lines_on_offer(page: Page, report: Report, has_line: bool) -> Page:
    _state(page, report, has_line)
    _lines(page, "Lines to draft from (any other line's number works too)", offered(report)[:_MOST_LINES])
    return page


def line_chosen(page: Page, report: Report, line: Line | None) -> Page:
    _state(page, report, has_line=line is not None)
    if line is None:
        _lines(page, "Lines that stand out", offered(report)[:_MOST_LINES])
        page.gap()
        page.paragraph("Nothing was drafted. To draft from a line all the same, add --line and its number.")
    else:
        _lines(page, "Drafting from", [chosen := quote(line)])
        others = [
            one
            for one in report.unexplained
            if (one.file, one.line, one.text) != (chosen.file, chosen.line, chosen.text)
        ]
        _lines(page, "Also unexplained (choose one with --line)", others[:_MOST_OTHERS])
    return page


def proposal(page: Page, draft: Draft, nearest: Sequence[Case], place: Destination) -> Page:
    if not nearest:
        page.paragraph("No case has similar words. The message is:")
        page.command(draft.message, 2)
        return page
    page.line(("Nearest cases", _BOLD))
    for case in nearest:
        page.line("  ", (case.id, _BOLD), "  ", case.title)
        if case.origin or place.clone:
            page.line("    ", (str(case.origin or place.folder / f"{case.id}.yaml"), _DIM))
    page.gap()
    where = "" if place.clone or all(case.origin for case in nearest) else " (kb/ID.yaml in kbfind's repository)"
    page.paragraph(f"If one of them has the same cause, you need no new case. In its file{where}, add under messages:")
    page.command(message_entry(draft), 0)
    page.paragraph("and under examples:")
    page.command(example_entry(draft), 0)
    return page


def written(
    page: Page, path: Path, missing: Sequence[str], notes: Sequence[str], folders: Sequence[str], log: str
) -> Page:
    """`folders` are those that the next commands must be told of."""
    page.line((f"Wrote {path}", _BOLD))
    for note in notes:
        page.paragraph(note, 2)
    page.gap()
    fill_in = f"Replace each TODO in the file ({', '.join(missing)}). Then check" if missing else "Check"
    options = [part for folder in folders for part in ("--kb", as_argument(folder))]
    lint = shlex.join(["kbfind", "lint", as_argument(path)])
    if is_lasting(log) or options:
        page.paragraph(f"{fill_in} the case, and try it on the log:", 6, "Next")
        page.command(lint, 8)
        page.command(shlex.join(["kbfind", *options, *[as_argument(log)] * is_lasting(log)]), 8)
    else:
        page.paragraph(f"{fill_in} the case:", 6, "Next")
        page.command(lint, 8)
    return page


def _state(page: Page, report: Report, has_line: bool) -> None:
    if report.status == "diagnosed":
        case = report.findings[0]
        page.paragraph(f"This log is diagnosed already: {case.title} ({case.id}).")
    elif not has_line:
        page.paragraph("This log has no unexplained error line.")


def _lines(page: Page, heading: str, lines: Sequence[Evidence]) -> None:
    if lines:
        page.gap()
        page.line((heading, _BOLD))
        for evidence in lines:
            write_evidence(page, evidence, whole=False)
