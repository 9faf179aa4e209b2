"""kbfind search TEXT"""

from __future__ import annotations

import click

from kbfind import api
from kbfind.console.knowledge import kb_option, knowledge_from
from kbfind.console.output import all_option, check_one_form, emit_report, json_option, markdown_option
from kbfind.console.text_command import TextCommand
from kbfind.inputs.sources import printable_name


@click.command("search", cls=TextCommand)
@click.argument("words", nargs=-1, metavar="TEXT")
@json_option
@markdown_option
@all_option
@kb_option
def search_command(
    words: tuple[str, ...], as_json: bool, as_markdown: bool, everything: bool, folders: tuple[str, ...]
) -> int:
    """Search the cases for words.

    The text is never read as a path or as a log.

    \b
    Examples:
      kbfind search NCCL_SOCKET_IFNAME
      kbfind search /dev/infiniband
    """
    check_one_form(as_json, as_markdown)
    report = api.search(printable_name(" ".join(words)), knowledge=knowledge_from(folders))
    return emit_report(report, as_json, everything, as_markdown)
