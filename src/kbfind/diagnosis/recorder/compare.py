"""Compares the ranks' dumps, and names what holds the job up."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from kbfind.diagnosis.recorder import verdicts
from kbfind.diagnosis.recorder.job import Job
from kbfind.diagnosis.recorder.stalls import Key, Stall, find_stalls
from kbfind.diagnosis.recorder.verdicts import Verdict
from kbfind.diagnosis.recorder.wording import ranks
from kbfind.inputs.dumps.dump import DEFAULT_GROUP, Dump

__all__ = ["Comparison", "Verdict", "compare"]

MAX_ROOTS = MAX_NOTES = 5


class Comparison(NamedTuple):
    verdicts: list[Verdict]
    notes: list[str]


def compare(dumps: Sequence[Dump]) -> Comparison:
    """The root verdict comes first. Dumps that cannot show one moment of one job give only notes."""
    job = Job(dumps)
    if note := _moved_on(job):
        return Comparison([], [*job.notes, note])
    stalls = {key: stall for key, stall in find_stalls(job).items() if stall.call.group not in job.incomparable}
    found = list(_roots(job, stalls))[:MAX_ROOTS]
    named = {rank for verdict in found for rank in (*verdict.ranks, *verdict.waiting)}
    rest = [stall for stall in stalls.values() if stall.waiting[0] not in named and (stall.held or stall.idle)]
    if found and rest:
        found.append(verdicts.behind(job, rest))
    return Comparison(found, [*job.notes, *list(_doubts(job, stalls, bool(found)))[:MAX_NOTES]])


def _moved_on(job: Job) -> str | None:
    for group, call in job.passed.items():
        if group not in job.incomparable:
            early = [rank for rank in job.members(group) if rank in job.dumps and job.has_entered(rank, call) is False]
            if early:
                return (
                    f"the dump of {ranks(early)} ends before {call}, which other ranks have left behind: "
                    "the dumps were taken at different moments, or the others went on after an error"
                )
    return None


def _roots(job: Job, stalls: dict[Key, Stall]) -> Iterator[Verdict]:
    """In this order: ranks that disagree, ranks that are absent and wait for nobody, a circle of waits, and then the
    stalls that wait for no other stall and that the dumps do not explain."""
    agreed = {}
    for key, stall in stalls.items():
        if stall.sides():
            yield verdicts.mismatch(job, stall)
        elif not _finished_elsewhere(job, stall):
            agreed[key] = stall
    blamed: set[int] = set()
    for stall in sorted(agreed.values(), key=lambda stall: (bool(stall.held), len(job.members(stall.call.group)))):
        # Behind a mismatch, or a collective that only some ranks finished, being absent is no fault.
        if not blamed.issuperset(stall.idle) and agreed.keys() >= set(stall.held.values()):
            blamed.update(stall.idle)
            yield verdicts.never_entered(job, stall)
    if circle := _circle(agreed):
        yield verdicts.deadlock(job, circle)
    for stall in sorted(agreed.values(), key=lambda stall: not stall.no_dump):
        if stall.idle or stall.held or stall.ended:
            continue
        if stall.no_dump:
            yield verdicts.no_dump(job, stall)
        elif stall.in_transfer:
            yield verdicts.in_transfer(job, stall)
        elif stall.went_on:
            continue
        elif stall.overwritten or stall.call.group not in job.listed:
            yield verdicts.untold(job, stall)
        else:
            yield verdicts.all_entered(job, stall)


def _finished_elsewhere(job: Job, stall: Stall) -> bool:
    passed = job.passed.get(stall.call.group)
    return passed is not None and passed.number >= stall.call.number


def _circle(stalls: dict[Key, Stall]) -> list[Stall]:
    try:
        TopologicalSorter({key: sorted(set(stall.held.values())) for key, stall in stalls.items()}).prepare()
    except CycleError as error:
        return [stalls[key] for key in sorted(set(error.args[1]))]
    return []


def _doubts(job: Job, stalls: dict[Key, Stall], has_verdict: bool) -> Iterator[str]:
    for group in sorted(job.incomparable):
        yield f"group {group} was not compared: in this PyTorch release its numbers differ between ranks"
    if has_verdict:
        if any(dump.hides_transfers for dump in job.dumps.values()):
            yield "Gloo records no send or recv, and this job uses them: a rank that seems absent may wait in one"
        return
    if missing := [rank for rank in job.members(DEFAULT_GROUP) if rank not in job.dumps]:
        yield f"no dump from {ranks(missing)}"
    for stall in stalls.values():
        if not stall.absent and not stall.held:
            yield (
                f"{stall.call} is over on some ranks but not on {ranks(stall.waiting)}: "
                "the dumps were taken at different moments, or a GPU or link has stalled"
            )
    if transferring := [rank for rank, dump in job.dumps.items() if dump.transfer]:
        yield f"a send or recv has not finished on {ranks(transferring)}"
