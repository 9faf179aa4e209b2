"""A case as a person reads it."""

from __future__ import annotations

from collections.abc import Sequence

from kbfind.cases.model import Case, Fix
from kbfind.cases.versions import describe
from kbfind.reports.page import Page

COLOURS = {"cause": "red", "consequence": "yellow", "harmless": "green", "guide": "blue"}
_MARGIN = 14
_FIX_LABELS = {"cure": "Fix", "workaround": "Workaround", "step": "Next"}
VERIFIED = {
    "reproduced": "The fault was reproduced.",
    "source": "Read in upstream source or docs.",
    "reported": "Confirmed in a public thread.",
}


def write_case(page: Page, case: Case, site: str = "") -> None:
    page.heading(case.role.upper(), COLOURS[case.role], case.title, case.id)
    page.paragraph(f"From {case.origin}" if case.origin else "", 2, dim=True)
    page.paragraph(case.symptom.summary, 2)
    for message in case.symptom.messages:
        page.line(("  | ", {"dim": True}), message.text)
    page.gap()
    page.paragraph(case.root_cause, 2)
    write_advice(page, case)
    write_background(page, case)
    if site:
        page.paragraph(case_address(site, case), _MARGIN, "  On the web")


def case_address(site: str, case: Case) -> str:
    return f"{site.rstrip('/')}/cases/{case.id}/"


def write_advice(page: Page, case: Case, most_fixes: int | None = None) -> None:
    page.gap()
    for fix in case.fix[:most_fixes]:
        _write_fix(page, case, fix)
    if case.check:
        page.paragraph(case.check.expect, _MARGIN, "  Confirm")
        page.command(case.check.run, _MARGIN + 2)


def write_background(page: Page, case: Case) -> None:
    page.gap()
    for text in case.does_not_help:
        page.paragraph(text, _MARGIN, "  No help")
    versions = f" ({describe(case.environment.versions)})" if case.environment.versions else ""
    page.paragraph(", ".join(case.environment.components) + versions, _MARGIN, "  Applies to")
    page.paragraph(", ".join(case.follows), _MARGIN, "  Can follow")
    page.paragraph(", ".join(case.former_ids), _MARGIN, "  Formerly")
    page.paragraph(VERIFIED[case.verified], _MARGIN, "  Verified")
    for index, reference in enumerate(case.references):
        page.paragraph(reference, _MARGIN, "" if index else "  Sources")


def write_list(page: Page, cases: Sequence[Case], indent: str = "") -> None:
    width = max(len(case.id) for case in cases) + 2
    for case in cases:
        role = (case.role.ljust(13), {"fg": COLOURS[case.role]})
        origin = (f"  ({case.origin})" if case.origin else "", {"dim": True})
        page.line(indent, (case.id.ljust(width), {"bold": True}), role, case.title, origin)


def _write_fix(page: Page, case: Case, fix: Fix) -> None:
    versions = f"With {describe(fix.versions)}: " if fix.versions else ""
    cost = f" Cost: {fix.cost}" if fix.cost else ""
    page.paragraph(versions + fix.do + cost, _MARGIN, f"  {_FIX_LABELS[case.kind_of(fix)]}")
    if fix.run:
        page.command(fix.run, _MARGIN + 2)
