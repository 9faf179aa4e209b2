"""kbfind list [COMPONENT]"""

from __future__ import annotations

import click

from kbfind.cases.problem import did_you_mean
from kbfind.cli.completion import components
from kbfind.cli.knowledge import kb_option, knowledge_from
from kbfind.cli.output import emit, json_option, new_page
from kbfind.errors import InputError
from kbfind.reports.case_text import write_list
from kbfind.reports.json_report import list_json


@click.command("list")
@click.argument("component", required=False, shell_complete=components)
@json_option
@kb_option
def list_command(component: str | None, as_json: bool, folders: tuple[str, ...]) -> int:
    """List the cases, or those of one component.

    \b
    Example:
      kbfind list nccl
    """
    known = knowledge_from(folders).cases.values()
    cases = [case for case in known if component is None or component.lower() in case.components]
    if not cases:
        hint = did_you_mean(component or "", {name for case in known for name in case.components})
        raise InputError(f"no case is about {component}{hint}")
    if as_json:
        emit(list_json(cases))
    else:
        page = new_page()
        write_list(page, cases)
        emit(page)
    return 0
