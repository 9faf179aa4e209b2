"""What is known of a job's logs once they have been read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from kbfind.logs.clock import Clock
from kbfind.logs.environment import Environment
from kbfind.logs.job import Job
from kbfind.matching.ignored_lines import IgnoredLines
from kbfind.matching.prefilter import PASTE_LINES
from kbfind.scanning.incidents import ErrorOutcome
from kbfind.scanning.tally import Kept, Tally
from kbfind.scanning.throttle import Throttle

if TYPE_CHECKING:
    from kbfind.inputs.dumps.dump import Dump


class Scan:
    def __init__(self, names: Sequence[str]) -> None:
        self.job, self.environment, self.clock, self.throttle = Job(names), Environment(), Clock(), Throttle()
        self.ignored = IgnoredLines()
        self.trouble: dict[ErrorOutcome, Kept] = defaultdict(Kept)
        self.harmless = Kept()
        self.others = Tally(PASTE_LINES)  # the rest of a paste
        self.conditions_seen: set[str] = set()
        self.lines: dict[int, int] = {}  # by source, for those that were read
        self.dumps: dict[int, Dump] = {}  # by source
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
