"""kbfind show ID"""

from __future__ import annotations

import click

from kbfind.cases.advice import fill
from kbfind.console.completion import case_ids
from kbfind.console.knowledge import kb_option, knowledge_from
from kbfind.console.output import emit, emit_json, json_option, new_screen, site_address
from kbfind.reports.case_text import write_case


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
        emit_json(case=case)
    else:
        screen = new_screen()
        write_case(screen, case, site_address())
        emit(screen)
    return 0
