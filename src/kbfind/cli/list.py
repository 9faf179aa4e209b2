"""kbfind list [COMPONENT]"""

from __future__ import annotations

import click

from kbfind.cases.problem import did_you_mean
from kbfind.console.completion import components
from kbfind.console.knowledge import kb_option, knowledge_from
from kbfind.console.output import emit, emit_json, json_option, new_screen
from kbfind.diagnosis.report import entry_of
from kbfind.errors import InputError
from kbfind.reports.case_text import write_list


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
        emit_json(cases=list(map(entry_of, cases)))
    else:
        screen = new_screen()
        write_list(screen, cases)
        emit(screen)
    return 0
