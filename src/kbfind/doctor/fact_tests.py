"""One test of one fact, as a case writes it: `true`, `mlx5_*`, `>=2`, `<=64 MiB` or `<1.10`."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from fnmatch import fnmatchcase
from itertools import zip_longest

from kbfind.doctor.facts import UNITS, UNLIMITED
from kbfind.doctor.model import Value

_ORDERS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_DOTTED = r"[0-9]{1,20}(?:\.[0-9]{1,20})*"
BOUND = re.compile(rf"([<>]=?) ?({_DOTTED})(?: ?({'|'.join(UNITS)}))?")


def passes(value: Value, test: str) -> bool:
    """A list passes if one of its items does."""
    if isinstance(value, list):
        return any(passes(item, test) for item in value)
    text = str(value).lower() if isinstance(value, bool) else str(value)
    if not (bound := BOUND.fullmatch(test)):
        return fnmatchcase(text, test)
    if text == UNLIMITED:
        return bound[1].startswith(">")
    if not (number := re.match(_DOTTED, text)):
        return False
    limit = [int(part) * UNITS.get(bound[3], 1) for part in bound[2].split(".")]
    pairs = zip_longest(map(int, number[0].split(".")), limit, fillvalue=0)
    return _ORDERS[bound[1]](*next(((a, b) for a, b in pairs if a != b), (0, 0)))
