"""From a machine's facts to findings."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from kbfind.cases.advice import fill
from kbfind.cases.model import Case
from kbfind.diagnosis.report import Evidence, Finding, finding_of
from kbfind.logs.sources import NO_FILE
from kbfind.machine.facts import shown
from kbfind.machine.model import Machine
from kbfind.machine.verdict import Sighting, is_left_open, strongest_sign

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
        sighting = strongest_sign(case, machine)
        if sighting and sighting.sign.means in found:
            found[sighting.sign.means].append(_finding(case, sighting, machine))
        elif is_left_open(case, machine):
            left_open.append(case.id)
    present = {finding.id for finding in found["fault"]}
    faults = sorted(found["fault"], key=lambda finding: not present.isdisjoint(finding.follows))
    versions = {name: machine.text(fact) for name, fact in _VERSIONS.items() if fact in machine.facts}
    return Checkup(machine, versions, tuple(faults), tuple(found["warning"]), tuple(left_open))


def _finding(case: Case, sighting: Sighting, machine: Machine) -> Finding:
    values = {}
    for field, pattern in sighting.sign.fields.items():
        name = pattern.replace("*", sighting.members[0])
        values[field] = next(iter(machine.items(name)), machine.text(name))
    evidence = tuple(_evidence(f"{name} = {shown(name, machine.facts[name])}", machine) for name in sighting.names)
    return replace(finding_of(fill(case, values, {}), "exact"), evidence=evidence, hosts=(machine.host,))


def _evidence(text: str, machine: Machine) -> Evidence:
    return Evidence(NO_FILE, 0, text, machine.host, rank=None, count=1, local_rank=None, task=None, plain=text)
