"""What is known of a job's logs once they have been read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from kbfind.logs.clock import Clock
from kbfind.logs.environment import Environment
from kbfind.logs.job import Job
from kbfind.matching.dull import DullLines
from kbfind.matching.episodes import Fate
from kbfind.matching.flood import Flood
from kbfind.matching.sieve import PASTE_LINES
from kbfind.matching.tally import Kept, Tally


class Scan:
    def __init__(self, names: Sequence[str]) -> None:
        self.job, self.environment, self.clock, self.flood = Job(names), Environment(), Clock(), Flood()
        self.dull = DullLines()
        self.trouble: dict[Fate, Kept] = defaultdict(Kept)
        self.harmless = Kept()
        self.others = Tally(PASTE_LINES)  # the rest of a paste
        self.conditions_seen: set[str] = set()
        self.lines: dict[int, int] = {}  # by source, for those that were read
        self.has_text = False
        self.notes: list[str] = []
        self.skipped = 0  # files
        self.short_text: str | None = None  # the whole input, if it came from no file and may be a question
        self.last_step_time: float | None = None  # in any file
        # In torchrun's folders:
        self.last_attempt_has_text = self.last_attempt_has_steps = self.last_attempt_has_trouble = False
        self.baseline: set[int] = set()  # the likeness of each line that a healthy run printed
        self.is_baseline = False  # this scan is the one that fills it
        self.in_baseline = 0
