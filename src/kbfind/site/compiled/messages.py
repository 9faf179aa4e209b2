"""The cases' messages, compiled for the exact and the fuzzy tier. A template or a pattern is named by its number."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec import msgpack

from kbfind.cases.model import MESSAGE_CONDITIONS, Case, Conditions
from kbfind.cases.template import Template, template
from kbfind.matching.fuzzy import opening_of
from kbfind.matching.literals import Compiled, Literal
from kbfind.matching.patterns import Pattern, patterns_of
from kbfind.matching.tables import Anchored, cue_table, exact_table
from kbfind.site.compiled.regex import for_javascript
from kbfind.site.compiled.versions import comparisons


class _Templates:
    def __init__(self) -> None:
        self.numbers: dict[Template, int] = {}

    def number(self, one: Template) -> int:
        return self.numbers.setdefault(one, len(self.numbers))

    def numbers_of(self, texts: Iterable[str]) -> list[int]:
        return [self.number(template(text)) for text in texts]


def message_table(cases: Sequence[Case]) -> dict[str, object]:
    patterns, templates = patterns_of(cases), _Templates()
    numbers = {pattern.reference: number for number, pattern in enumerate(patterns)}
    case_numbers = {case.id: number for number, case in enumerate(cases)}
    exact, cues = exact_table(patterns), cue_table(patterns)
    anchored = (msgpack.decode(entry, type=Anchored) for entry in exact.anchored)
    openings = sorted((opening, pattern.reference) for pattern in patterns if (opening := opening_of(pattern)))
    return {
        "cases": [_case(case, templates) for case in cases],
        "patterns": [_pattern(pattern, case_numbers[pattern.case.id], templates) for pattern in patterns],
        "anchors": _literals(exact.anchors),
        "anchored": [
            [[numbers[reference] for reference in entry.patterns], templates.numbers_of(entry.conditions)]
            for entry in anchored
        ],
        "cues": _literals(cues.cues),
        "conditionCues": [templates.numbers_of(texts) for texts in cues.conditions],
        "steps": _literals(cues.steps),
        "openings": [[opening, numbers[reference]] for opening, reference in openings],
        "templates": [_template(one) for one in templates.numbers],  # last, when all have their numbers
    }


def _case(case: Case, templates: _Templates) -> object:
    messages = templates.numbers_of(message.text for message in case.symptom.messages)
    return [case.id, case.role, messages, case.follows, case.lasting, comparisons(case.environment.versions)]


def _pattern(pattern: Pattern, case: int, templates: _Templates) -> object:
    message = pattern.message
    conditions = [*_conditions(message.when, True, templates), *_conditions(message.unless, False, templates)]
    shape = templates.number(pattern.template)
    return [case, shape, pattern.specificity, message.weak, pattern.is_unconditional, conditions]


def _conditions(conditions: Conditions, wanted: bool, templates: _Templates) -> Iterable[object]:
    for key, values in conditions.items():
        if isinstance(values, dict):
            yield key, wanted, comparisons(values)
        else:
            yield key, wanted, templates.numbers_of(values) if key in MESSAGE_CONDITIONS else values


def _template(one: Template) -> object:
    return [one.parts, [[field, for_javascript(pattern)[0]] for field, pattern in one._pieces]]


def _literals(compiled: Compiled) -> object:
    literals = msgpack.decode(compiled.literals, type=list[Literal])
    return {
        "texts": [literal.text.decode("latin-1") for literal in literals],
        "anyCase": [int(literal.any_case) for literal in literals],
        "once": [number for number, literal in enumerate(literals) if literal.once],
    }
