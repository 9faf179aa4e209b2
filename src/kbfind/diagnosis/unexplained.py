"""Put the error lines that no case covers in the order in which they are worth reading."""

from __future__ import annotations

from collections import defaultdict

from kbfind.diagnosis.evidence import evidence_of
from kbfind.diagnosis.matched_lines import MatchedLine
from kbfind.diagnosis.reach import origins_of
from kbfind.diagnosis.report import Evidence
from kbfind.logs.line import Line
from kbfind.scanning.incidents import ErrorOutcome
from kbfind.scanning.result import Scan
from kbfind.scanning.tally import shape

_BURST_LINES = 20
_LATE_LINES = 100


def unexplained_in(matched_lines: list[MatchedLine], scan: Scan) -> list[tuple[Line, Evidence]]:
    """Late before early, on few processes before on many, rare before common, and then the latest burst of errors.

    Within a burst, exceptions come first, and then the earliest line.
    """
    by_shape: dict[str, list[MatchedLine]] = defaultdict(list)
    for matched in matched_lines:
        if matched.is_unexplained:
            by_shape[shape(matched.repeats.first)].append(matched)
    kinds = [[one for one in alike if not one.outlived] or alike for alike in by_shape.values()]
    ranked, burst, previous = [], 0, None
    for alike in sorted(kinds, key=lambda alike: alike[0].repeats.first.moment):
        line, evidence = alike[0].repeats.first, evidence_of(alike, scan.job)
        burst += _is_apart(line, previous)
        previous = line
        processes = max(1, len(origins_of((one.repeats for one in alike), scan.job)))
        is_early = all(_is_early(one, scan) for one in alike)
        rarity = (_size(processes), _size(evidence.count // processes))
        ranked.append(((bool(evidence.outlived), is_early, *rarity, -burst, -line.severity), line, evidence))
    return [(line, evidence) for _, line, evidence in sorted(ranked, key=lambda row: row[0])]


def _size(count: int) -> int:
    """1 and 2 are alike, as an error is often printed twice; then 3 to 8, 9 to 32, and so on."""
    return max(0, count - 1).bit_length() // 2


def _is_apart(line: Line, previous: Line | None) -> bool:
    if previous is None or previous.place.source != line.place.source:
        return previous is not None and line.time - previous.time > 60
    return abs(line.place.number - previous.place.number) > _BURST_LINES


def _is_early(matched: MatchedLine, scan: Scan) -> bool:
    repeats = matched.repeats
    lines_after = scan.lines[repeats.first.place.source] - repeats.last_number
    return matched.outcome is not ErrorOutcome.FINAL or lines_after > max(
        _LATE_LINES + scan.job.ranks * 10, repeats.last_number
    )
