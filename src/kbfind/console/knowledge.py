"""The --kb option, and the knowledge base that a command works with."""

from __future__ import annotations

from collections.abc import Sequence

import click

from kbfind import api
from kbfind.diagnosis.knowledge import KnowledgeBase
from kbfind.reports.sentences import printable

_MOST_WARNINGS = 5

kb_option = click.option(
    "--kb",
    "folders",
    multiple=True,
    metavar="DIR",
    type=click.Path(file_okay=False, readable=False),
    help="Add this folder of your own cases, as KBFIND_PATH does.",
)


def knowledge_from(folders: Sequence[str]) -> KnowledgeBase:
    knowledge = api.load(folders)
    rest = len(knowledge.warnings) - _MOST_WARNINGS
    for warning in (*knowledge.warnings[:_MOST_WARNINGS], *[f"and {rest:,} more"] * (rest > 0)):
        click.echo(f"kbfind: warning: {printable(warning)}", err=True)
    return knowledge
