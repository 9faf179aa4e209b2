"""Check a case's `machine` field, and run its examples."""

from __future__ import annotations

import re
from collections.abc import Iterable

from kbfind.cases.advice import field_names
from kbfind.cases.model import Case
from kbfind.cases.problem import Faults, FieldPath, did_you_mean
from kbfind.cases.signs import MachineExample, Sign
from kbfind.doctor.fact_tests import BOUND
from kbfind.doctor.facts import KINDS, UNITS, UNLIMITED, kind_of
from kbfind.doctor.model import Machine, Value
from kbfind.doctor.probes.settings import WANTED
from kbfind.doctor.verdict import strongest_sign

_AMOUNT = re.compile(rf"([0-9]{{1,20}})(?: ?({'|'.join(UNITS)}))?")


def faults_in_signs(case: Case) -> Faults:
    if case.machine is None:
        return
    faults = [
        fault
        for index, sign in enumerate(case.machine.signs)
        for fault in _sign(case, sign, ("machine", "signs", index))
    ]
    for index, example in enumerate(case.machine.examples):
        faults += _names(example.facts, ("machine", "examples", index, "facts"))
    yield from faults or _examples(case)


def _sign(case: Case, sign: Sign, at: FieldPath) -> Faults:
    if sign.means == "fault" and case.role != "cause":
        yield at, "only a cause can be a fault; give `means: warning`"
    for part, tests in (("when", sign.when), ("unless", sign.unless)):
        yield from _names(tests, (*at, part))
        for name, choices in tests.items():
            if not choices:
                yield (*at, part, name), "this value is empty"
            yield from (((*at, part, name), text) for test in choices if (text := _misfit(name, test)))
    if any("*" in name for name in sign.unless) and not any("*" in name for name in sign.when):
        yield (*at, "unless"), "a * here stands for what it does in `when`, which has none"
    for field, name in sign.fields.items():
        if field not in field_names(case):
            yield (*at, "fields", field), f"no message has the field {{{field}}}"
        elif name not in sign.when:
            yield (*at, "fields", field), f"{name} is not in this sign's `when`"


def _names(names: Iterable[str], at: FieldPath) -> Faults:
    for name in names:
        if kind_of(name) is None or name.count("*") > 1:
            yield (*at, name), f"there is no such fact{did_you_mean(name, KINDS)}"
        elif name.startswith("env.") and not WANTED.fullmatch(name[4:].replace("*", "X")):
            yield (*at, name), "doctor does not read this variable"


def _misfit(name: str, test: str) -> str | None:
    kind, bound = kind_of(name), BOUND.fullmatch(test)
    if kind == "boolean":
        return None if test in ("true", "false") else "expected true or false"
    if test.startswith(("<", ">")) and not bound:
        return f'{test!r} is not a bound such as ">=2", "<=64 MiB" or "<1.10"'
    if kind in ("number", "bytes") and (("." in test) if bound else not re.fullmatch(rf"[0-9]+|\*|{UNLIMITED}", test)):
        return f'expected a whole number, a bound such as "<=64", or {UNLIMITED}'
    return None


def _examples(case: Case) -> Faults:
    assert case.machine
    shown = set()
    for index, example in enumerate(case.machine.examples):
        sign_match = strongest_sign(case, _machine(example))
        got = sign_match.sign.means if sign_match else "nothing"
        if got != example.gives:
            yield ("machine", "examples", index), f"expected {example.gives}; got {got}"
        shown.add(example.gives)
    for meaning in sorted({sign.means for sign in case.machine.signs} - shown):
        yield ("machine", "examples"), f"give an example that gives {meaning}"
    if shown.isdisjoint(("nothing", "ruled-out")):
        yield ("machine", "examples"), "give an example that gives nothing"


def _machine(example: MachineExample) -> Machine:
    return Machine("example", {name: _value(name, texts) for name, texts in example.facts.items()})


def _value(name: str, texts: tuple[str, ...]) -> Value:
    if kind_of(name) == "list":
        return list(texts)
    text = ",".join(texts)
    amount = _AMOUNT.fullmatch(text) if kind_of(name) == "bytes" else None
    return int(amount[1]) * UNITS.get(amount[2], 1) if amount else text
