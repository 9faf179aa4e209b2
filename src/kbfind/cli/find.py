"""kbfind TEXT or FILES: the command that runs when no other is named."""

from __future__ import annotations

import click

from kbfind import api
from kbfind.console.arguments import baseline_from, is_typed, sources_from
from kbfind.console.knowledge import kb_option, knowledge_from
from kbfind.console.output import all_option, check_one_form, emit_report, json_option, markdown_option
from kbfind.console.progress import progress
from kbfind.console.text_command import TextCommand

baseline_option = click.option(
    "--baseline",
    multiple=True,
    metavar="GOOD_RUN",
    type=click.Path(readable=False),
    help="Leave out what this healthy run's file or folder has too.",
)


@click.command(cls=TextCommand)
@click.argument("arguments", nargs=-1)
@json_option
@markdown_option
@all_option
@baseline_option
@kb_option
def find(
    arguments: tuple[str, ...],
    as_json: bool,
    as_markdown: bool,
    everything: bool,
    baseline: tuple[str, ...],
    folders: tuple[str, ...],
) -> int:
    check_one_form(as_json, as_markdown)
    healthy = baseline_from(baseline)
    sources = sources_from(arguments, but_not=healthy)
    knowledge = knowledge_from(folders)
    with progress(is_wanted=not is_typed(sources)) as watcher:
        report = api.diagnose(sources, baseline=healthy, knowledge=knowledge, progress=watcher)
    return emit_report(report, as_json, everything, as_markdown)
