"""The engine's constants: its regular expressions, word lists and limits. The script has no copy of its own."""

from __future__ import annotations

import re
from enum import Enum
from importlib import import_module

from kbfind.fulltext import analyzer
from kbfind.logs import clock, environment
from kbfind.logs.decoding import text_of
from kbfind.site.compiled.regex import SPACES, for_javascript

_MODULES = {
    "cases": "advice spelling template",
    "logs": """attempts blocks clock collectives compression decoding environment forms job paths prefix question
        severity sources steps tracebacks wrapping""",
    "matching": "alignment dull episodes file_scan flood fuzzy gaps sieve tables tally timeline wrapped",
    "fulltext": "analyzer index",
    "diagnosis": "diagnose evidence ranking unexplained",
    "recorder": "sniff",
    "reports": "json_report",
}
_KINDS = (re.Pattern, int, float, str, bytes, range, tuple, list, frozenset, dict)


def rule_table() -> dict[str, dict[str, object]]:
    """Each module's constants, by their names without a leading underscore."""
    table = {
        f"{package}.{module}": _constants(f"kbfind.{package}.{module}")
        for package, modules in _MODULES.items()
        for module in modules.split()
    }
    # What the engine compiles only when it needs it, and what Python itself knows.
    table["logs.clock"]["DATES"] = {form: clock._date_pattern(form) for form in clock._DATES}
    table["logs.environment"]["VERSIONS"] = {
        name: (signs, environment._pattern(name)) for name, (signs, _) in environment._VERSIONS.items()
    }
    table["logs.decoding"]["WINDOWS_TEXT"] = "".join(text_of(bytes([byte])) for byte in range(0x80, 0x100))
    table["fulltext.analyzer"]["CODE"] = re.compile(analyzer._CODE)
    table["text"] = {"SPACES": SPACES}
    return {module: {name: _tagged(value) for name, value in table[module].items()} for module in table}


def _constants(module: str) -> dict[str, object]:
    return {
        name.lstrip("_"): value
        for name, value in vars(import_module(module)).items()
        if name.isupper() and isinstance(value, _KINDS) and _is_data(value)
    }


def _is_data(value: object) -> bool:
    return all(map(_is_data, value)) if isinstance(value, tuple) else not callable(value) and value != float("inf")


def _tagged(value: object) -> object:
    """JSON, with an object of one key for each kind of value that JSON lacks."""
    if isinstance(value, re.Pattern):
        return {"regex": for_javascript(value)}
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, bytes):
        return value.decode("latin-1")
    if isinstance(value, range):
        return {"range": [value.start, value.stop]}
    if isinstance(value, frozenset):
        return {"set": sorted(value)}
    if isinstance(value, dict):
        return {"map": [_tagged(item) for item in value.items()]}
    return [_tagged(item) for item in value] if isinstance(value, tuple | list) else value
