"""kbfind show ID"""

from __future__ import annotations

import click

from kbfind.cases.advice import fill
from kbfind.cases.problem import did_you_mean
from kbfind.cli.output import emit, json_option, new_page, site_address
from kbfind.diagnosis.knowledge import KnowledgeBase
from kbfind.errors import InputError
from kbfind.reports.case_text import write_case
from kbfind.reports.json_report import case_json


@click.command("show")
@click.argument("name", metavar="ID")
@json_option
def show_command(name: str, as_json: bool) -> int:
    """Show one case in full.

    \b
    Example:
      kbfind show gloo/numeric-hostname
    """
    cases = KnowledgeBase.built_in().cases
    if name not in cases:
        raise InputError(f"there is no case {name}{did_you_mean(name, cases) or '; kbfind list shows them all'}")
    case = fill(cases[name], {}, {})
    if as_json:
        emit(case_json(case))
    else:
        page = new_page()
        write_case(page, case, site_address())
        emit(page)
    return 0
