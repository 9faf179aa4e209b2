"""Finds the collectives that ranks have stopped in, and where each other member of the group is."""

from collections import defaultdict
from dataclasses import dataclass, field

from kbfind.diagnosis.recorder.job import Job
from kbfind.inputs.dumps.calls import SAME_INPUT, Call, State

Key = tuple[str, int]


@dataclass
class Stall:
    call: Call
    waiting: list[int]
    calls: dict[int, Call] = field(default_factory=dict)
    absent: list[int] = field(default_factory=list)
    no_dump: list[int] = field(default_factory=list)
    overwritten: list[int] = field(default_factory=list)
    went_on: list[int] = field(default_factory=list)
    # Members that have stopped in another collective first, or in a send or recv.
    held: dict[int, Key] = field(default_factory=dict)
    in_transfer: list[int] = field(default_factory=list)

    @property
    def ended(self) -> bool:
        """Whether the collective may have finished after the missing ranks were dumped."""
        states = [self.calls[rank].state for rank in self.waiting]
        return State.ENDED in states and (self.call.needs_every_rank or State.WAITING not in states)

    @property
    def idle(self) -> list[int]:
        """Absent, and not because they wait for another rank."""
        excused = {*self.held, *self.in_transfer}
        return [rank for rank in self.absent if rank not in excused]

    def sides(self) -> dict[str, list[int]]:
        """The ranks by what they called, if they disagree. The largest side comes last."""
        kinds = {call.kind for call in self.calls.values()}
        sides = defaultdict(list)
        for rank, call in self.calls.items():
            if len(kinds) > 1:
                sides[f"called {call.name}"].append(rank)
            elif call.kind in SAME_INPUT and call.elements is not None:
                sides[f"passed {call.elements} {call.dtype or 'elements'}"].append(rank)
        return dict(sorted(sides.items(), key=lambda side: len(side[1]))) if len(sides) > 1 else {}


def find_stalls(job: Job) -> dict[Key, Stall]:
    stalls: dict[Key, Stall] = {}
    for rank, dump in job.dumps.items():
        if call := dump.stopped_in:
            stalls.setdefault((call.group, call.number), Stall(call, [])).waiting.append(rank)
    for stall in stalls.values():
        _place_members(job, stall)
    stalls = {key: stall for key, stall in stalls.items() if _is_real(stall)}
    stopped = {rank: key for key, stall in stalls.items() for rank in stall.waiting}
    for key, stall in stalls.items():
        past = set(stall.went_on)
        for rank in job.members(stall.call.group):
            if rank in job.dumps and rank not in past:
                if stopped.get(rank, key) != key:
                    stall.held[rank] = stopped[rank]
                elif job.dumps[rank].transfer:
                    stall.in_transfer.append(rank)
    return stalls


def _place_members(job: Job, stall: Stall) -> None:
    name, number = stall.call.group, stall.call.number
    for rank in sorted({*job.members(name), *stall.waiting}):
        if rank not in job.dumps:
            stall.no_dump.append(rank)
        elif (entered := job.has_entered(rank, stall.call)) is None:
            stall.overwritten.append(rank)
        elif not entered:
            stall.absent.append(rank)
        else:
            calls = job.dumps[rank].groups[name].calls
            stall.calls.update((rank, call) for call in calls if call.number == number)
            if any(call.state is State.FINISHED and call.number >= number for call in calls):
                stall.went_on.append(rank)


def _is_real(stall: Stall) -> bool:
    """A healthy Gloo rank's last call has ended too. It counts only if it cannot have succeeded."""
    if any(stall.calls[rank].state is State.WAITING for rank in stall.waiting):
        return True
    return bool(stall.sides() or (stall.absent and not stall.went_on and stall.call.needs_every_rank))
