"""The Xid and SXid numbers that the cases' messages take."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from kbfind.cases.model import Case
from kbfind.cases.template import template
from kbfind.site.messages import fixed_values


class XidTable(NamedTuple):
    name: str
    numbered: dict[int, list[Case]]
    any_other: list[Case]


def xid_table(name: str, cases: Iterable[Case]) -> XidTable:
    """From the messages with a field of this name."""
    field = name.lower()
    numbered: dict[int, list[Case]] = defaultdict(list)
    any_other = []
    for case in cases:
        messages = [message for message in case.symptom.messages if field in template(message.text).fields]
        values = [fixed_values(message).get(field, ()) for message in messages]
        numbers = {int(value) for listed in values for value in listed if value.isdecimal()}
        for number in numbers:
            numbered[number].append(case)
        if messages and not numbers:
            any_other.append(case)
    return XidTable(name, dict(sorted(numbered.items())), any_other)
