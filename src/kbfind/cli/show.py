"""kbfind show ID"""

from __future__ import annotations

import click

from kbfind.cases.advice import fill
from kbfind.cli.completion import case_ids
from kbfind.cli.knowledge import kb_option, knowledge_from
from kbfind.cli.output import emit, json_option, new_page, site_address
from kbfind.reports.case_text import write_case
from kbfind.reports.json_report import case_json


@click.command("show")
@click.argument("name", metavar="ID", shell_complete=case_ids)
@json_option
@kb_option
def show_command(name: str, as_json: bool, folders: tuple[str, ...]) -> int:
    """Show one case in full.

    \b
    Example:
      kbfind show gloo/numeric-hostname
    """
    case = fill(knowledge_from(folders).case(name), {}, {})
    if as_json:
        emit(case_json(case))
    else:
        page = new_page()
        write_case(page, case, site_address())
        emit(page)
    return 0
