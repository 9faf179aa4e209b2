"""Shell completion of case ids and components."""

from __future__ import annotations

import click

from kbfind import api
from kbfind.diagnosis.knowledge import KnowledgeBase
from kbfind.errors import InputError


def case_ids(context: click.Context, _: click.Parameter, incomplete: str) -> list[str]:
    return sorted(name for name in _knowledge(context).cases if name.startswith(incomplete))


def components(context: click.Context, _: click.Parameter, incomplete: str) -> list[str]:
    names = {name for case in _knowledge(context).cases.values() for name in case.components}
    return sorted(name for name in names if name.startswith(incomplete) and name.replace("-", "").isalnum())


def _knowledge(context: click.Context) -> KnowledgeBase:
    given = (one.params.get("folders") or () for one in (context, context.parent) if one)
    try:
        return api.load([folder for folders in given for folder in folders])
    except InputError:  # a complaint would land in the middle of the command line
        return KnowledgeBase(())
