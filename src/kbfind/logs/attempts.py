"""What launchers print when a job ends, and when they start it again."""

from __future__ import annotations

import re
from enum import Enum, auto

from kbfind.logs.line import Line


class Event(Enum):
    LAUNCH = auto()
    WORKER_FAILED = auto()  # torchrun will now restart the job, or give up
    RESTART = auto()
    GAVE_UP = auto()


_EVENTS = {
    "Setting OMP_NUM_THREADS environment variable": Event.LAUNCH,
    "failed (exitcode: ": Event.WORKER_FAILED,
    "attempts left; will restart worker group": Event.RESTART,  # printed at the INFO level only
    "ChildFailedError": Event.GAVE_UP,
    "Root Cause (first observed failure)": Event.GAVE_UP,
}
SIGNS = tuple(_EVENTS)
_EVENT = re.compile("|".join(map(re.escape, _EVENTS)))
_DEATH = re.compile(
    r"ChildFailedError|failed \(exitcode: |srun: error|slurmstepd|noticed that process rank|BAD TERMINATION"
    r"|terminate called|what\(\):|Segmentation fault|core dumped|Killed|Aborted|Terminated"
)
_AGENT = re.compile(r"\d\d:\d\d:\d\d\.\d+ (\d+) \S*torch/distributed/elastic/")
_MOST_AGENTS = 10_000


def is_death(line: Line) -> bool:
    """Whether a process ended with this line."""
    return line.is_uncaught or _DEATH.search(line.text) is not None


def launcher_event(line: Line) -> Event | None:
    found = _EVENT.search(line.text)
    return _EVENTS[found[0]] if found else None


class Agents:
    """torchrun has one agent on each node, and each reports one failed worker for each attempt."""

    def __init__(self) -> None:
        self._reported: set[tuple[object, str]] = set()

    def is_next_attempt(self, failure: Line) -> bool:
        if (pid := _AGENT.search(failure.text)) is None:
            return False
        is_again = (failure.origin, pid[1]) in self._reported
        if is_again or len(self._reported) > _MOST_AGENTS:
            self._reported = set()
        self._reported.add((failure.origin, pid[1]))
        return is_again
