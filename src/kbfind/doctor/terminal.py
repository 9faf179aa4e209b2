"""A machine's checkup as a person reads it."""

from __future__ import annotations

from collections import defaultdict

from kbfind.diagnosis.report import Finding
from kbfind.doctor.checkup import Checkup
from kbfind.doctor.facts import shown
from kbfind.doctor.model import Machine
from kbfind.reports.case_text import write_advice, write_background
from kbfind.reports.screen import Screen
from kbfind.reports.sentences import counted

_FIXES_SHOWN = 2
_EVIDENCE_SHOWN = 8
_MARGIN = 14


def write_checkup(screen: Screen, checkup: Checkup, everything: bool) -> None:
    machine = checkup.machine
    screen.line((f"kbfind: checked {machine.host} ({_summary(machine)})", {"dim": True}))
    if not checkup.faults:
        screen.gap()
        but = f", but see the {'warnings' if checkup.warnings[1:] else 'warning'}" if checkup.warnings else ""
        screen.line(("CLEAN", {"fg": "green", "bold": True}), f"  Nothing that was checked is a sure fault{but}.")
    for finding in checkup.faults:
        _finding(screen, finding, "CAUSE", "red", everything)
    for finding in checkup.warnings:
        _finding(screen, finding, "WARNING", "yellow", everything, is_sure=False)
    _not_checked(screen, checkup)
    screen.gap()
    if everything:
        screen.line(("Facts", {"bold": True}))
        for name, value in machine.facts.items():
            screen.line(f"  {name} = {shown(name, value)}")
    else:
        screen.line(("More: add --all for every fact and fix", {"dim": True}))


def _summary(machine: Machine) -> str:
    counts = (("gpu.count", "NVIDIA GPU"), ("rdma.active_ports", "active RDMA port"))
    parts = [counted(number, noun) for name, noun in counts if isinstance(number := machine.facts.get(name), int)]
    labels = (("driver.version", "driver"), ("container.runtime", "in"))
    parts += [f"{label} {machine.text(name)}" for name, label in labels if name in machine.facts]
    return ", ".join(parts) or counted(len(machine.facts), "fact")


def _finding(screen: Screen, finding: Finding, label: str, colour: str, everything: bool, is_sure: bool = True) -> None:
    screen.heading(label, colour, finding.title, finding.id)
    screen.paragraph(f"From {finding.origin}" if finding.origin else "", 2, dim=True)
    for evidence in finding.evidence[: None if everything else _EVIDENCE_SHOWN]:
        screen.line(("  | ", {"dim": True}), evidence.text)
    if not is_sure:
        screen.paragraph(f"A job can run well like this. The symptom, if not: {finding.summary}", 2)
    if is_sure or everything:
        screen.paragraph(finding.root_cause, 2)
        write_advice(screen, finding, None if everything else _FIXES_SHOWN)
    if everything:
        write_background(screen, finding)


def _not_checked(screen: Screen, checkup: Checkup) -> None:
    by_reason = defaultdict(list)
    for name, reason in checkup.machine.not_checked.items():
        by_reason[reason].append(name)
    screen.gap()
    for index, (reason, names) in enumerate(by_reason.items()):
        screen.paragraph(f"{', '.join(names)}: {reason}", _MARGIN, "" if index else "Not checked")
    screen.paragraph(", ".join(checkup.left_open), _MARGIN, "So left open")
