"""Gather the lines of each case into a finding."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from kbfind.cases.advice import fill
from kbfind.cases.template import Fit
from kbfind.diagnosis.reach import origins_of, reach_of
from kbfind.diagnosis.report import Evidence, Finding
from kbfind.diagnosis.sightings import Sighting
from kbfind.logs.job import Job
from kbfind.logs.severity import Severity
from kbfind.matching.patterns import Hit
from kbfind.matching.result import Scan
from kbfind.matching.tally import Repeats

_LINES_TO_SURVIVE = 10


def gather(sightings: list[Sighting], scan: Scan) -> list[Finding]:
    """A finding for each case that was seen, in no order yet."""
    by_case: dict[str, list[tuple[Sighting, Hit]]] = defaultdict(list)
    for sighting in sightings:
        for hit in sighting.hits:
            by_case[hit.pattern.case.id].append((sighting, hit))
    return [_finding(seen, scan) for seen in by_case.values()]


def evidence_of(alike: list[Sighting], job: Job, fit: Fit | None = None) -> Evidence:
    """The first of these lines, with the rank and host that the whole log gives it."""
    first = alike[0].repeats
    line = first.first if first.process is None else replace(first.first, origin=job.origin_of(first.process))
    ranks = {origin.rank for origin in origins_of((one.repeats for one in alike), job)} - {None}
    return Evidence(line, sum(one.repeats.count for one in alike), fit, len(ranks), alike[0].outlived)


def _finding(seen: list[tuple[Sighting, Hit]], scan: Scan) -> Finding:
    seen = [pair for pair in seen if not pair[0].outlived] or seen
    seen = [pair for pair in seen if not pair[0].repeats.first.is_code] or seen
    case, first = seen[0][1].pattern.case, seen[0][0]
    values = {name: value for _, hit in reversed(seen) for name, value in hit.fit.fields.items() if value}
    origins = origins_of((sighting.repeats for sighting, _ in seen), scan.job)
    weak = all(hit.pattern.message.weak for _, hit in seen)
    outlived = first.outlived or ("ran on" if weak and _were_survived((one.repeats for one, _ in seen), scan) else None)
    return Finding(
        case=fill(case, values, scan.environment.versions_at(first.repeats.first.place)),
        role="harmless" if outlived else case.role,
        confidence="exact" if any(hit.exact for _, hit in seen) else "fuzzy",
        evidence=_evidence(seen, scan.job),
        ranks=tuple(sorted({origin.rank for origin in origins if origin.rank is not None})),
        hosts=tuple(sorted({origin.host for origin in origins if origin.host})),
        weak=weak,
        reach=reach_of(origins, scan.job),
        outlived=None if case.role == "harmless" else outlived,
    )


def _evidence(seen: list[tuple[Sighting, Hit]], job: Job) -> tuple[Evidence, ...]:
    """The first line of each message, and how often the message came."""
    by_message: dict[object, list[tuple[Sighting, Hit]]] = defaultdict(list)
    for pair in seen:
        by_message[pair[1].pattern].append(pair)
    return tuple(evidence_of([one for one, _ in same], job, same[0][1].fit) for same in by_message.values())


def _were_survived(lines: Iterable[Repeats], scan: Scan) -> bool:
    """Mere warnings, after which the log runs on and shows no failure."""
    for repeats in lines:
        lines_after = scan.lines[repeats.first.place.source] - repeats.last_number
        if repeats.first.severity != Severity.WARNING or lines_after <= _LINES_TO_SURVIVE:
            return False
    everything = (*scan.trouble.values(), scan.harmless)
    has_error = any(other.first.severity >= Severity.ERROR for kept in everything for other in kept)
    return not (has_error or any(kept.traceback for kept in everything))
