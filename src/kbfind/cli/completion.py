"""Shell completion: commands, files, case ids and components."""

from __future__ import annotations

import glob
from typing import TYPE_CHECKING

import click

from kbfind import api
from kbfind.diagnosis.knowledge import KnowledgeBase
from kbfind.errors import InputError

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

VARIABLE = "_KBFIND_COMPLETE"


class CommandsOrFiles(click.Group):
    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        """Shells take either a list of words or a request for file names, and a log is the commoner argument."""
        from click.shell_completion import CompletionItem

        words = super().shell_complete(ctx, incomplete)
        is_file = not (incomplete and words) or next(glob.iglob(f"{glob.escape(incomplete)}*"), None)
        return [CompletionItem(incomplete, type="file")] if is_file else words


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
