"""kbfind new LOG"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from kbfind.console.knowledge import kb_option, knowledge_from


@click.command("new")
@click.argument("arguments", nargs=-1, metavar="[LOG... | TEXT]")
@click.option("--line", metavar="[FILE:]N", help="Draft from this line, not the most telling unexplained one.")
@click.option("--message", metavar="TEXT", help="The message with its {fields}, in place of the drafted one.")
@click.option("--role", type=click.Choice(["cause", "consequence", "harmless"]), help="What the line is.")
@click.option("--title", help="The cause, in one short line.")
@click.option("--summary", help="What the user sees.")
@click.option("--cause", help="Why it happens.")
@click.option("--fix", help="What to do.")
@click.option("--run", metavar="COMMAND", help="The fix as a command.")
@click.option("--check", metavar="COMMAND", help="A read-only command that confirms the cause.")
@click.option("--expect", help="What that command prints if this is the cause.")
@click.option("--reference", "references", multiple=True, metavar="URL", help="A page that you opened. Repeatable.")
@click.option("--verified", type=click.Choice(["reproduced", "source", "reported"]), help="How you know.")
@click.option("--component", "components", multiple=True, metavar="NAME", help="A program involved. Repeatable.")
@click.option("--id", "name", metavar="COMPONENT/NAME", help="The case's id, which is also its path.")
@click.option("--into", metavar="DIR", type=click.Path(path_type=Path), help="The folder of cases to write into.")
@click.option("--dry-run", is_flag=True, help="Print the case, and write no file.")
@click.option("--no-input", is_flag=True, help="Ask nothing, even at a terminal.")
@kb_option
def new_command(arguments: tuple[str, ...], folders: tuple[str, ...], **options: Any) -> int:
    """Draft a case from a log that kbfind cannot explain.

    At a terminal, asks for what the options leave open. What is still missing is marked TODO in the file.
    Exits with 1 if it drafts nothing.

    \b
    Examples:
      kbfind new slurm-4711.out
      kbfind new slurm-4711.out --line 212 --role harmless
    """
    from kbfind.authoring.new.steps import Request, draft_case  # slow to import, and no other command needs it

    return draft_case(arguments, knowledge_from(folders), Request.from_options(folders, options))
