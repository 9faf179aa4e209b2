"""A machine's checkup as one line of JSON."""

from __future__ import annotations

import json

from msgspec import to_builtins

from kbfind.diagnosis.report import Reading, Report
from kbfind.machine.checkup import Checkup
from kbfind.reports.contract import published


def checkup_json(checkup: Checkup) -> str:
    machine, faults = checkup.machine, len(checkup.faults)
    findings = (*checkup.faults, *checkup.warnings)
    report = Report("diagnosed" if faults else "clean", findings, Reading((), 0, hosts=1), versions=checkup.versions)
    fields = to_builtins(published(report))
    fields |= {
        "findings": fields["findings"][:faults],
        "warnings": fields["findings"][faults:],
        "host": machine.host,
        "facts": machine.facts,
        "not_checked": machine.not_checked,
        "cases_not_checked": checkup.left_open,
    }
    return json.dumps(fields, separators=(",", ":"))
