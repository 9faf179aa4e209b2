"""Split a file's trouble into incidents, and tell those that the job outlived from the one that ended it."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum

from kbfind.logs.attempts import Agents, Event, is_death
from kbfind.logs.clock import SKEW, Clock, is_clearly_later
from kbfind.logs.line import NO_TIME, Line
from kbfind.scanning.tally import Kept
from kbfind.scanning.training_progress import Sample, last_step, sampled_steps, steps_of_rank

_FEW_STEPS = 3
_ENOUGH_STEPS = 5
_OUTPUT_BUFFER = 8192  # so much of Python's standard output can reach the file after an error that came later
_MOST_OPEN = 4


class ErrorOutcome(Enum):
    FINAL = "final"
    FOLLOWED = "followed"  # steps come after it, but may have been printed before it
    RAN_ON = "ran on"
    RETRIED = "retried"  # a later attempt began
    RESTARTED = "restarted"  # a later attempt got to work
    IN_EARLIER_FOLDER = "in an earlier folder"  # RETRIED or RESTARTED, as the last attempt's files will show


class Incident:
    """Trouble with no step in between, and what has come after it."""

    def __init__(self, before: Sample | None) -> None:
        self.kept = Kept()
        self.is_deadly = self.awaits_restart = self.is_retried = False
        self.rank: int | None = None
        self.stamp: float | None = None  # of its last line
        self._before = before
        self._steps = self._own_steps = self._span = 0
        self._new: set[tuple[float, float]] = set()
        self._ranks: set[int] = set()
        self._is_outlasted = False

    def add_steps(self, samples: list[Sample], own_steps: Callable[[int, int], int], clock: Clock) -> None:
        reached = self._before.step.position if self._before else None
        for step, rank, _ in samples:
            if step.position and (reached is None or step.position > reached) and len(self._new) < _ENOUGH_STEPS:
                self._new.add(step.position)
            if rank is not None and len(self._ranks) < 2:
                self._ranks.add(rank)
            if step.stamp and self.stamp is not None:
                self._is_outlasted |= is_clearly_later(clock.time(step.stamp), self.stamp)
        self._steps += len(samples)
        self._span += samples[0].start - samples[-1].start
        if self.rank is not None and self._ranks:
            self._own_steps += own_steps(self.rank, _ENOUGH_STEPS)

    @property
    def outcome(self) -> ErrorOutcome:
        if self._steps < _FEW_STEPS:
            return ErrorOutcome.RETRIED if self.is_retried else ErrorOutcome.FINAL
        if self.is_retried or self.awaits_restart:
            return ErrorOutcome.RESTARTED
        if self._has_run_on():
            return ErrorOutcome.RAN_ON
        is_left_behind = self.rank is not None and self._ranks and not self._own_steps
        return ErrorOutcome.FINAL if self.is_deadly and is_left_behind else ErrorOutcome.FOLLOWED

    def _has_run_on(self) -> bool:
        if self.rank is not None and len(self._ranks) > 1 and not self._own_steps:  # the others went on without it
            return False
        if self._is_outlasted:
            return True
        if self.is_deadly and self._before is None:  # standard error, and then standard output
            return False
        has_new_steps = len(self._new) >= _ENOUGH_STEPS and (self._span > _OUTPUT_BUFFER or not self.is_deadly)
        return has_new_steps or self._own_steps >= _ENOUGH_STEPS


class Incidents:
    """Follows one file, and hands each incident's lines to `settle` once its outcome is known."""

    def __init__(self, clock: Clock, settle: Callable[[ErrorOutcome, Kept], None]) -> None:
        self._clock, self._settle = clock, settle
        self._agents, self._death_time = Agents(), NO_TIME
        self._open: list[Incident] = []
        self._current: Incident | None = None
        self._unseen: list[tuple[bytes, int, int]] = []  # the latest ordinary text, not sampled yet
        self._last_step: Sample | None = None

    def pass_over(self, data: bytes, start: int, end: int) -> None:
        """A range of lines with no trouble."""
        if start >= end:
            return
        if not self._open:
            self._unseen = [*self._unseen[-1:], (data, start, end)]
        elif samples := list(sampled_steps(data, start, end)):
            self._last_step, self._current = samples[0], None
            for incident in self._open:
                incident.add_steps(samples, lambda rank, most: steps_of_rank(data, start, end, rank, most), self._clock)
            self._hand_over((ErrorOutcome.RAN_ON, ErrorOutcome.RESTARTED))

    def add_trouble(self, line: Line) -> Kept:
        """Returns where to keep the line."""
        if self._current is None:
            self._current = Incident(self.last_step())
            self._open.append(self._current)
            if len(self._open) > _MOST_OPEN:  # the oldest shares the outcome of the next
                oldest = self._open.pop(0)
                oldest.kept.absorb(self._open[0].kept)
                self._open[0].kept = oldest.kept
        incident = self._current
        incident.rank = line.origin.rank if incident.rank is None else incident.rank
        incident.stamp = line.time if line.is_stamped else None
        if is_death(line):
            incident.is_deadly = True
            self._death_time = line.time if line.is_stamped else self._death_time
        return incident.kept

    def follow_launcher(self, event: Event, line: Line) -> None:
        """Called after `add_trouble`, where the line is trouble too."""
        if event is Event.GAVE_UP:
            for incident in self._open:
                incident.awaits_restart = False
        elif event is Event.WORKER_FAILED:
            is_next_attempt = self._agents.is_next_attempt(line)
            for incident in self._open:
                incident.is_retried |= is_next_attempt and incident.awaits_restart
                incident.awaits_restart = True
            self._current = None
        elif event is Event.RESTART or (line.is_stamped and line.time > self._death_time + SKEW):
            for incident in self._open:
                incident.is_retried = True
            self._current, self._death_time = None, NO_TIME

    def last_step(self) -> Sample | None:
        found = (last_step(*gap) for gap in reversed(self._unseen))
        self._last_step = next(filter(None, found), self._last_step)
        self._unseen = []
        return self._last_step

    def finish(self, has_later_folder: bool) -> None:
        is_deadly = False
        for incident in reversed(self._open):
            is_deadly = is_deadly or incident.is_deadly
            for repeats in incident.kept if is_deadly else ():
                repeats.precedes_death = True
        for incident in self._open:
            is_earlier = has_later_folder and (incident.awaits_restart or incident.is_retried)
            self._settle(ErrorOutcome.IN_EARLIER_FOLDER if is_earlier else incident.outcome, incident.kept)
        self._open = []

    def _hand_over(self, outcomes: tuple[ErrorOutcome, ...]) -> None:
        for incident in [incident for incident in self._open if incident.outcome in outcomes]:
            self._open.remove(incident)
            self._settle(incident.outcome, incident.kept)
