"""Gather the lines of each case into a finding."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from kbfind.cases.advice import fill
from kbfind.cases.template import Fit
from kbfind.diagnosis.matched_lines import MatchedLine
from kbfind.diagnosis.reach import origins_of, reach_of
from kbfind.diagnosis.report import Evidence, Finding, Outlived, finding_of
from kbfind.logs.job import Job
from kbfind.logs.line import Line
from kbfind.logs.severity import Severity
from kbfind.matching.patterns import Hit
from kbfind.scanning.result import Scan
from kbfind.scanning.tally import Repeats

_LINES_TO_SURVIVE = 10


class Candidate(NamedTuple):
    """A finding, with what decides its place among the others."""

    finding: Finding
    line: Line  # of its first evidence
    is_weak: bool
    is_warning: bool


def gather(matched_lines: list[MatchedLine], scan: Scan) -> list[Candidate]:
    """A finding for each case that was seen, in no order yet."""
    by_case: dict[str, list[tuple[MatchedLine, Hit]]] = defaultdict(list)
    for matched in matched_lines:
        for hit in matched.hits:
            by_case[hit.pattern.case.id].append((matched, hit))
    return [_candidate(seen, scan) for seen in by_case.values()]


def evidence_of(alike: list[MatchedLine], job: Job, fit: Fit | None = None) -> Evidence:
    """The first of these lines, with the rank and host that the whole log gives it."""
    first = alike[0].repeats
    line = first.first if first.process is None else replace(first.first, origin=job.origin_of(first.process))
    ranks = {origin.rank for origin in origins_of((one.repeats for one in alike), job)} - {None}
    return quote(line, sum(one.repeats.count for one in alike), fit, len(ranks), alike[0].outlived)


def quote(
    line: Line, count: int = 1, fit: Fit | None = None, ranks: int = 0, outlived: Outlived | None = None
) -> Evidence:
    return Evidence(
        file=line.place.file,
        line=line.place.number,
        text=line.text,
        host=line.origin.host,
        rank=line.origin.rank,
        count=count,
        local_rank=line.origin.local_rank,
        task=int(line.origin.task) if line.origin.task else None,
        ranks=ranks,
        outlived=outlived,
        plain=line.plain,
        span=(fit.start, fit.end) if fit else None,
        values=tuple(fit.fields.values()) if fit else (),
        raised_in=line.raised_in,
    )


def _candidate(seen: list[tuple[MatchedLine, Hit]], scan: Scan) -> Candidate:
    seen = [pair for pair in seen if not pair[0].outlived] or seen
    seen = [pair for pair in seen if not pair[0].repeats.first.is_code] or seen
    case, first = seen[0][1].pattern.case, seen[0][0]
    values = {name: value for _, hit in reversed(seen) for name, value in hit.fit.fields.items() if value}
    origins = origins_of((matched.repeats for matched, _ in seen), scan.job)
    weak = all(hit.pattern.message.weak for _, hit in seen)
    outlived = first.outlived or ("ran on" if weak and _were_survived((one.repeats for one, _ in seen), scan) else None)
    by_message: dict[object, list[tuple[MatchedLine, Hit]]] = defaultdict(list)
    for pair in seen:
        by_message[pair[1].pattern].append(pair)
    filled = fill(case, values, scan.environment.versions_at(first.repeats.first.place))
    finding = replace(
        finding_of(filled, "exact" if any(hit.exact for _, hit in seen) else "fuzzy"),
        role="harmless" if outlived else case.role,
        evidence=tuple(evidence_of([one for one, _ in same], scan.job, same[0][1].fit) for same in by_message.values()),
        ranks=tuple(sorted({origin.rank for origin in origins if origin.rank is not None})),
        hosts=tuple(sorted({origin.host for origin in origins if origin.host})),
        reach=reach_of(origins, scan.job),
        outlived=None if case.role == "harmless" else outlived,
    )
    is_warning = all(same[0][0].repeats.first.severity == Severity.WARNING for same in by_message.values())
    return Candidate(finding, first.repeats.first, weak, is_warning)


def _were_survived(lines: Iterable[Repeats], scan: Scan) -> bool:
    """Mere warnings, after which the log runs on and shows no failure."""
    for repeats in lines:
        lines_after = scan.lines[repeats.first.place.source] - repeats.last_number
        if repeats.first.severity != Severity.WARNING or lines_after <= _LINES_TO_SURVIVE:
            return False
    everything = (*scan.trouble.values(), scan.harmless)
    has_error = any(other.first.severity >= Severity.ERROR for kept in everything for other in kept)
    return not (has_error or any(kept.traceback for kept in everything))
