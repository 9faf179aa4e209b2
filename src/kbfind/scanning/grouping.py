"""Decide whether a line that was read is worth keeping, and with which others it counts as one."""

from __future__ import annotations

from kbfind.logs.collectives import wait_in
from kbfind.logs.job import MOST_PROCESSES, Job
from kbfind.logs.line import NO_TIME, Line
from kbfind.logs.severity import Severity
from kbfind.matching.patterns import Hit
from kbfind.scanning.tally import Kept, Repeats, shape


def is_trouble(line: Line, hits: list[Hit]) -> bool:
    if any(hit.pattern.case.role != "harmless" for hit in hits):
        return True
    return line.severity >= Severity.ERROR and not any(hit.pattern.is_unconditional for hit in hits)


def likeness(line: Line, hits: list[Hit]) -> int:
    """The same for a line of one run and its like in another. An error that was caught is unlike one that was not."""
    return hash((shape(line), line.is_uncaught, *(hit.pattern.case.id for hit in hits)))


def repeats_of(line: Line, hits: list[Hit], count: int, job: Job) -> Repeats:
    process = job.process(line)
    stamp = line.time if line.is_stamped else NO_TIME
    return Repeats(line, hits, count, process, 0 if process is None else 1 << process, line.place.number, stamp)


def keep(repeats: Repeats, kept: Kept) -> None:
    line, hits = repeats.first, repeats.hits
    if waiting := wait_in(line.plain):
        repeats.wait, group_rank = waiting
        repeats.group_ranks = 1 << group_rank if group_rank is not None and group_rank < MOST_PROCESSES else 0
    if not hits:
        kept.errors.add((shape(line), repeats.wait), repeats)
        return
    layout = tuple((a.pattern, a.exact, tuple(a.fit.overlaps(b.fit) for b in hits)) for a in hits)
    if any(hit.pattern.is_unconditional for hit in hits):
        kept.settled.add((layout, line.severity, repeats.wait), repeats)
    else:  # conditions on the whole log may yet undo these hits, and leave the line unexplained
        kept.conditional.add((layout, line.severity, repeats.wait, shape(line)), repeats)
