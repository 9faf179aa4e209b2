"""Let this machine's facts choose between cases that the log cannot tell apart."""

from __future__ import annotations

import os
import socket
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from kbfind.diagnosis.report import Finding, Report

if TYPE_CHECKING:
    from kbfind.machine.model import Machine

# These start the job on other machines or in a container, of which the facts here say nothing.
_ELSEWHERE = frozenset(
    """
    srun sbatch salloc mpirun mpiexec mpiexec.hydra orterun prterun horovodrun jsrun aprun ssh pdsh clush kubectl ray
    docker podman nerdctl singularity apptainer enroot shifter unshare nsenter chroot
    """.split()
)


def choose(report: Report, command: Sequence[str], environment: Mapping[str, str]) -> tuple[Report, list[str]]:
    """The report without the leaders that lost, and a sentence for each fact that decided."""
    leaders = report.leaders
    if len(leaders) < 2 or not _happened_here(report, command):
        return report, []
    try:
        return _by_facts(report, environment)
    except Exception as error:
        return report, [f"Its facts could not be read: {str(error) or type(error).__name__}"]


def _by_facts(report: Report, environment: Mapping[str, str]) -> tuple[Report, list[str]]:
    from kbfind.machine.gather import gather
    from kbfind.machine.verdict import verdict_on

    machine, leaders = gather(environment), report.leaders
    verdicts = [(finding, verdict_on(finding.case, machine)) for finding in leaders]
    kept = [one for one, verdict in verdicts if verdict] or [one for one, verdict in verdicts if verdict is None]
    if len(kept) in (0, len(leaders)):
        return report, []
    reasons = []
    for finding, verdict in sorted(verdicts, key=lambda pair: (not pair[1], pair[1] is None)):
        if verdict is None and finding not in kept:
            reasons.append(f"The log also fits {finding.case.id}, of which the facts say nothing.")
        elif verdict is not None:
            reasons.append(f"{'Points to' if verdict else 'Rules out'} {finding.case.id}: {_facts(finding, machine)}")
    findings = (*kept, *(finding for finding in report.findings if finding not in leaders))
    return replace(report, findings=findings), reasons


def _facts(finding: Finding, machine: Machine) -> str:
    from kbfind.machine.facts import shown
    from kbfind.machine.verdict import strongest_sign

    sighting = strongest_sign(finding.case, machine)
    assert sighting
    return "; ".join(f"{name} = {shown(name, machine.facts[name])}" for name in sighting.names)


def _happened_here(report: Report, command: Sequence[str]) -> bool:
    words = (os.path.basename(word) for argument in command for word in argument.split())
    origin = report.leaders[0].evidence[0].line.origin
    if not _ELSEWHERE.isdisjoint(words):
        return False
    if origin.host:
        return origin.host.partition(".")[0] == socket.gethostname().partition(".")[0]
    return report.read.hosts <= 1 and not origin.task
