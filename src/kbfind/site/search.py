"""What the site's search needs of the cases. site/assets/search/worker.js does the searching."""

from __future__ import annotations

import re
from collections.abc import Iterator
from importlib.resources import files
from itertools import islice, product

import msgspec
from mkdocs.exceptions import PluginError

from kbfind.cases.advice import fill
from kbfind.cases.model import MESSAGE_CONDITIONS, Case, Message
from kbfind.cases.template import template
from kbfind.site.catalogue import Catalogue
from kbfind.site.messages import wording

_THEME_WORKER = re.compile(r"assets/javascripts/workers/search\.\w+\.min\.js")
_NAME = re.compile(r"\w+_\w+|--[\w-]+|\b[A-Z]{2,}\b")
_MOST_SPELLINGS = 500


def search_files(catalogue: Catalogue) -> dict[str, bytes]:
    return {
        "assets/search/cases.json": msgspec.json.encode([_entry(case) for case in catalogue.cases.values()]),
        "assets/search/lunr.js": (files("mkdocs.contrib.search") / "templates/search/lunr.js").read_bytes(),
    }


def with_own_worker(theme_settings: str) -> str:
    """The theme's worker would read a pasted line as query syntax, and index every case on every page load."""
    settings, count = _THEME_WORKER.subn("assets/search/worker.js", theme_settings)
    if not count:
        raise PluginError("kbfind: this release of mkdocs-material names its search worker in an unknown way")
    return settings


def _entry(case: Case) -> dict[str, object]:
    filled = fill(case, {}, {})
    check = (filled.check.run, filled.check.expect) if filled.check else ()
    advice = (*(f"{fix.do} {fix.run or ''} {fix.cost or ''}" for fix in filled.fix), *check, *case.does_not_help)
    return {
        "id": case.id,
        "title": case.title,
        "role": case.role,
        "summary": case.symptom.summary,
        "asked": case.symptom.also_asked_as,
        "messages": [[text, *_company(message)] for message in case.symptom.messages for text in _spellings(message)],
        "cause": filled.root_cause,
        "names": " ".join(dict.fromkeys(_NAME.findall(" ".join(advice)))),
    }


def _spellings(message: Message) -> Iterator[str]:
    """The message once for each value that a field must have, with an ellipsis for whatever else varies."""
    choices = (
        [part]
        if isinstance(part, str)
        else [re.sub(r"[*?]+", "…", value) for value in message.when.get(part.name, "*")]
        for part in template(message.text).parts
    )
    return islice(map("".join, product(*choices)), _MOST_SPELLINGS)


def _company(message: Message) -> Iterator[list[str]]:
    """For each condition, the texts of which one must come with the message. None will do for the job or a file."""
    for key in ("line", "log", "job", "raised_in"):
        if key in message.when:
            yield [wording(Message(text)) for text in message.when[key] if key in MESSAGE_CONDITIONS]
