"""From a machine's facts to findings."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from kbfind.cases.advice import fill
from kbfind.cases.model import Case
from kbfind.diagnosis.report import Evidence, Finding, finding_of
from kbfind.doctor.facts import shown
from kbfind.doctor.model import Machine
from kbfind.doctor.verdict import SignMatch, is_left_open, strongest_sign
from kbfind.inputs.sources import NO_FILE

_VERSIONS = {"driver": "driver.version", "pytorch": "torch.version", "nccl": "torch.nccl", "ucx": "ucx.version"}


class Checkup(Struct, frozen=True):
    machine: Machine
    versions: dict[str, str]
    faults: tuple[Finding, ...]
    warnings: tuple[Finding, ...]
    left_open: tuple[str, ...]  # ids of cases that the facts which were not checked could still point to


def check_up(machine: Machine, cases: Iterable[Case]) -> Checkup:
    """A fault that `follows` another of this machine's comes after it."""
    found: dict[str, list[Finding]] = {"fault": [], "warning": []}
    left_open = []
    for case in cases:
        sign_match = strongest_sign(case, machine)
        if sign_match and sign_match.sign.means in found:
            found[sign_match.sign.means].append(_finding(case, sign_match, machine))
        elif is_left_open(case, machine):
            left_open.append(case.id)
    present = {finding.id for finding in found["fault"]}
    faults = sorted(found["fault"], key=lambda finding: not present.isdisjoint(finding.follows))
    versions = {name: machine.text(fact) for name, fact in _VERSIONS.items() if fact in machine.facts}
    return Checkup(machine, versions, tuple(faults), tuple(found["warning"]), tuple(left_open))


def _finding(case: Case, sign_match: SignMatch, machine: Machine) -> Finding:
    values = {}
    for field, pattern in sign_match.sign.fields.items():
        name = pattern.replace("*", sign_match.members[0])
        values[field] = next(iter(machine.items(name)), machine.text(name))
    evidence = tuple(_evidence(f"{name} = {shown(name, machine.facts[name])}", machine) for name in sign_match.names)
    return replace(finding_of(fill(case, values, {}), "exact"), evidence=evidence, hosts=(machine.host,))


def _evidence(text: str, machine: Machine) -> Evidence:
    return Evidence(NO_FILE, 0, text, machine.host, rank=None, count=1, local_rank=None, task=None, plain=text)
