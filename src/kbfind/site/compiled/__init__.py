"""What the script in site/assets/engine/ needs to give the command's diagnosis in a browser."""

from __future__ import annotations

import json

from kbfind.diagnosis.knowledge import KnowledgeBase
from kbfind.site.compiled.advice import advice_table
from kbfind.site.compiled.messages import message_table
from kbfind.site.compiled.rules import rule_table
from kbfind.site.compiled.search import search_table


def compiled_files(knowledge: KnowledgeBase) -> dict[str, bytes]:
    """By file name. No file is for one case, so that a server cannot tell from the requests what a log holds."""
    cases = list(knowledge.cases.values())
    return {
        # A module, so that the script's own modules have the rules as they load.
        "rules.js": b"export default %s;\n" % _json(rule_table()),
        "messages.json": _json(message_table(cases)),
        "advice.json": _json(advice_table(cases)),
        "search.json": _json(search_table(cases)),
    }


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
