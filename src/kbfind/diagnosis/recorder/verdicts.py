"""Says in one line what a stall shows. The cases match these words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kbfind.diagnosis.recorder.job import Job
from kbfind.diagnosis.recorder.stalls import Stall
from kbfind.diagnosis.recorder.wording import ranks, ranks_wait
from kbfind.inputs.dumps.calls import Call

MAX_PARTS = 3


class Verdict(NamedTuple):
    """`ranks` are the global ranks at fault, and `file` is the dump that shows it best."""

    text: str
    file: str
    ranks: tuple[int, ...]
    waiting: tuple[int, ...]


def mismatch(job: Job, stall: Stall) -> Verdict:
    sides = stall.sides()
    *others, most = sides.values()
    # Without a majority, nothing tells which side is wrong.
    odd = {rank for side in others for rank in side} if 2 * len(most) > len(stall.calls) else set()
    parts = [f"{ranks(side)} {what}{_at(stall.calls[side[0]])}" for what, side in sides.items()]
    if len({call.kind for call in stall.calls.values()}) > 1:
        text = f"the ranks disagree on collective {stall.call.number} of group {stall.call.group}"
    else:
        text = f"the ranks disagree on the input of {stall.call}"
    return _verdict(job, f"{text}: {_some(parts)}", others[0][0], odd, set(stall.waiting) - odd)


def never_entered(job: Job, stall: Stall) -> Verdict:
    idle = stall.idle
    others = f"it has ended on {ranks(stall.waiting)}" if stall.ended else f"{ranks_wait(stall.waiting)} in it"
    parts = [f"{ranks(idle)} never entered {stall.call}", others + _at(stall.call)]
    if (last := job.dumps[idle[0]].last_call) and last.code_line:
        parts.append(f"rank {idle[0]} last called {last.name}{_at(last)}")
    if stall.no_dump:
        parts.append(f"{ranks(stall.no_dump)} left no dump")
    return _verdict(job, "; ".join(parts), idle[0], idle, stall.waiting)


def deadlock(job: Job, circle: Sequence[Stall]) -> Verdict:
    parts = [f"{ranks_wait(stall.waiting)} in {stall.call}{_at(stall.call)}" for stall in circle]
    waiting = [rank for stall in circle for rank in stall.waiting]
    return _verdict(job, f"the ranks wait for each other in different groups: {_some(parts)}", waiting[0], (), waiting)


def no_dump(job: Job, stall: Stall) -> Verdict:
    return _open(job, stall, f"no dump from {ranks(stall.no_dump)}")


def in_transfer(job: Job, stall: Stall) -> Verdict:
    rank = stall.in_transfer[0]
    transfer = job.dumps[rank].transfer
    assert transfer
    listed = job.listed.get(transfer.group, ())
    peer = f"rank {listed[transfer.peer]}" if 0 <= transfer.peer < len(listed) else "another rank"
    direction = "to" if transfer.name == "send" else "from"
    return _open(job, stall, f"unfinished transfer on rank {rank}, a {transfer.name} {direction} {peer}")


def untold(job: Job, stall: Stall) -> Verdict:
    reason = f"overwritten on {ranks(stall.overwritten)}" if stall.overwritten else "the group's ranks are not listed"
    return _open(job, stall, f"the dumps do not show who is missing ({reason})")


def all_entered(job: Job, stall: Stall) -> Verdict:
    text = f"every rank entered {stall.call} and none finished it; {ranks_wait(stall.waiting)} in it{_at(stall.call)}"
    return _verdict(job, text, stall.waiting[0], (), stall.waiting)


def behind(job: Job, stalls: Sequence[Stall]) -> Verdict:
    waiting = [rank for stall in stalls for rank in stall.waiting]
    more = f" and {len(stalls) - 1} more" if len(stalls) > 1 else ""
    return _verdict(job, f"held up in turn: {ranks_wait(waiting)} in {stalls[0].call}{more}", waiting[0], (), waiting)


def _open(job: Job, stall: Stall, known: str) -> Verdict:
    text = f"{known}; {ranks_wait(stall.waiting)} in {stall.call}{_at(stall.call)}"
    return _verdict(job, text, stall.waiting[0], (), stall.waiting)


def _verdict(job: Job, text: str, shown_by: int, at_fault: Iterable[int], waiting: Iterable[int]) -> Verdict:
    return Verdict(f"flight recorder: {text}", job.dumps[shown_by].name, (*sorted(at_fault),), (*sorted(waiting),))


def _at(call: Call) -> str:
    return f" at {call.code_line}" if call.code_line else ""


def _some(parts: list[str]) -> str:
    return "; ".join(parts[:MAX_PARTS]) + (f"; and {len(parts) - MAX_PARTS} more" if len(parts) > MAX_PARTS else "")
