"""kbfind TEXT or FILES: the command that runs when no other is named."""

from __future__ import annotations

import click

from kbfind.cli.arguments import baseline_from, is_typed, sources_from
from kbfind.cli.output import all_option, emit_report, json_option
from kbfind.cli.progress import progress
from kbfind.cli.text_command import TextCommand
from kbfind.diagnosis.diagnose import diagnose
from kbfind.diagnosis.knowledge import KnowledgeBase

baseline_option = click.option(
    "--baseline", multiple=True, metavar="GOOD_RUN", help="Leave out what this healthy run's file or folder has too."
)


@click.command(cls=TextCommand)
@click.argument("arguments", nargs=-1)
@json_option
@all_option
@baseline_option
def find(arguments: tuple[str, ...], as_json: bool, everything: bool, baseline: tuple[str, ...]) -> int:
    healthy = baseline_from(baseline)
    sources = sources_from(arguments, but_not=healthy)
    with progress(is_wanted=not is_typed(sources)) as watcher:
        report = diagnose(sources, KnowledgeBase.built_in(), healthy, watcher)
    return emit_report(report, as_json, everything)
