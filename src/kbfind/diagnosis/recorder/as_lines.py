"""A verdict on the dumps is matched as a line of one of them, so that a case gives the advice."""

from __future__ import annotations

from kbfind.cases.spelling import plain
from kbfind.diagnosis.recorder.compare import compare
from kbfind.logs.line import Line, Place
from kbfind.logs.prefix import Origin
from kbfind.logs.severity import Severity
from kbfind.matching.matchers import Matchers
from kbfind.scanning.grouping import keep, repeats_of
from kbfind.scanning.incidents import ErrorOutcome
from kbfind.scanning.result import Scan


def add_verdicts(scan: Scan, matchers: Matchers) -> None:
    comparison = compare(list(scan.dumps.values()))
    scan.notes += comparison.notes
    indexes = {dump.name: index for index, dump in scan.dumps.items()}
    for part, verdict in enumerate(comparison.verdicts):
        place = Place(indexes[verdict.file], 1, verdict.file, part)
        scan.job.add_ranks(place.source, (*verdict.ranks, *verdict.waiting))
        for count, rank in enumerate(verdict.ranks or [None]):
            line = Line(place, verdict.text, plain(verdict.text), verdict.text, Origin(rank=rank), Severity.ERROR)
            repeats = repeats_of(line, matchers.exact.match(line, scan.conditions_seen), int(count == 0), scan.job)
            keep(repeats, scan.trouble[ErrorOutcome.FINAL])
