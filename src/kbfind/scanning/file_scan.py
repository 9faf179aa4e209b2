"""Read the marked lines of one file."""

from __future__ import annotations

from functools import lru_cache

from kbfind.inputs.decoding import text_of
from kbfind.logs.attempts import launcher_event
from kbfind.logs.line import Line, Place, read_line
from kbfind.logs.severity import Severity, severity
from kbfind.logs.tracebacks import Tracebacks
from kbfind.logs.unfolding import Printed, unfold
from kbfind.matching.matchers import Matchers
from kbfind.matching.native import count_line_ends
from kbfind.matching.patterns import Hit
from kbfind.matching.prefilter import Mark, MarkedBlock
from kbfind.matching.wrapped import MOST_PIECES, WIDTHS, unwrap
from kbfind.scanning.grouping import is_trouble, keep, likeness, repeats_of
from kbfind.scanning.incidents import ErrorOutcome, Incidents
from kbfind.scanning.result import Scan
from kbfind.scanning.tally import Kept, shape
from kbfind.scanning.timeline import Timeline

_FEW_PARTS = 8
_CENSUS_BYTES = 2 << 20  # shared among the files
_MOST_IN_BASELINE = 200_000
_ONES = str.maketrans("0", "1")


class FileScan:
    def __init__(self, index: int, name: str, matchers: Matchers, scan: Scan) -> None:
        self._start, self._matchers, self._scan = Place(index, 1, name), matchers, scan
        self._writer = scan.job.writers[index]
        self._is_earlier = (
            self._writer.run is not None and self._writer.attempt < scan.job.last_attempts[self._writer.run]
        )
        self._is_last_attempt = self._writer.run is not None and not self._is_earlier
        self._tracebacks, self._timeline = Tracebacks(), Timeline(scan.clock)
        self._incidents = Incidents(scan.clock, self._settle)
        self._data, self._is_paste = b"", False
        self._line_ends = 0  # in the blocks before this one
        self._counted = (0, 0)  # an offset in the block, and the line ends before it
        self._read_to = self._placed_to = self._calm_from = 0

    def feed(self, block: MarkedBlock) -> None:
        scan, data = self._scan, block.data
        if self._start.source not in scan.lines:
            scan.job.count_ranks(self._start.source, data[: max(2048, _CENSUS_BYTES // len(scan.job.writers))])
        scan.has_text = scan.has_text or not (data.isspace() or not data)
        self._data, self._is_paste, self._counted = data, block.is_paste, (0, 0)
        self._read_to = self._placed_to = self._calm_from = 0
        marks = block.marks
        if not block.is_paste:
            kinds = {mark.keywords for mark in marks}
            spent = {
                keywords for keywords in kinds if self._matchers.prefilter.is_spent(keywords, scan.conditions_seen)
            }
            marks = scan.throttle.thinned(data, [mark for mark in marks if mark.keywords not in spent], scan.ignored)
        self._read_wanted_line()
        for mark in marks:
            if mark.start >= self._read_to and not scan.ignored.has(mark.keywords, data[mark.start : mark.end]):
                self._read(mark)
                self._read_wanted_line()
        self._incidents.pass_over(data, self._calm_from, len(data))
        self._timeline.pass_over(data, self._placed_to)
        self._line_ends += block.line_ends
        if data or self._start.source not in scan.lines:
            scan.lines[self._start.source] = self._line_ends + (data[-1:] not in (b"\n", b""))

    def finish(self) -> None:
        scan = self._scan
        scan.last_attempt_has_text |= self._is_last_attempt and bool(scan.lines.get(self._start.source))
        if len(scan.job.writers) > 1 and (sample := self._incidents.last_step()):
            scan.last_attempt_has_steps |= self._is_last_attempt
            if sample.step.stamp:
                time = scan.clock.time(sample.step.stamp)
                scan.last_step_time = time if scan.last_step_time is None else max(time, scan.last_step_time)
        self._incidents.finish(has_later_folder=self._writer.run is None and any(scan.job.last_attempts.values()))
        del self._incidents  # it refers back to this object, and the cycle would hold the file's last blocks in memory

    def _settle(self, outcome: ErrorOutcome, kept: Kept) -> None:
        self._scan.last_attempt_has_trouble |= self._is_last_attempt
        self._scan.trouble[ErrorOutcome.IN_EARLIER_FOLDER if self._is_earlier else outcome].absorb(kept)

    def _read_wanted_line(self) -> None:
        while self._tracebacks.wants_next_line and self._read_to < len(self._data):
            end = self._data.find(b"\n", self._read_to)
            self._read(Mark(self._read_to, len(self._data) if end < 0 else end))

    def _read(self, mark: Mark) -> None:
        offset, line_ends = self._counted
        self._counted = mark.start, line_ends + count_line_ends(self._data[offset : mark.start])
        self._read_to = mark.end + 1
        number = self._line_ends + self._counted[1] + 1
        printed, ignored = unfold(raw := self._data[mark.start : mark.end]), self._scan.ignored
        for part, text in self._parts_to_read(printed.texts):
            line = read_line(Place(self._start.source, number, self._start.file, part), text)
            if printed.host and not line.origin.host:
                line.origin = line.origin._replace(host=printed.host)
            if printed.is_quiet and line.severity == Severity.ERROR:
                line.severity = Severity.NONE
            is_kept = self._take(line, printed, mark)
            if (
                not is_kept
                and len(printed.texts) == 1
                and ignored.would_take(mark.keywords, raw)
                and self._can_ignore(line)
            ):
                ignored.add(mark.keywords, raw)

    def _parts_to_read(self, texts: list[str]) -> list[tuple[int, str]]:
        parts = list(enumerate(texts))
        if len(parts) <= (200 if self._is_paste else _FEW_PARTS):
            return parts
        keywords = list(map(lru_cache(self._matchers.prefilter.keywords_in), texts))
        parts = [(part, text) for part, text in parts if keywords[part] or (part and keywords[part - 1])]
        return self._scan.throttle.thinned_parts(parts, keywords)

    def _take(self, line: Line, printed: Printed, mark: Mark) -> bool:
        """Returns whether the line was of any use."""
        scan = self._scan
        opens_traceback = self._tracebacks.annotate(line, line.place.number - 1 - self._empty_lines_before(mark.start))
        scan.job.observe(line)
        scan.environment.observe(line)
        hits = self._matchers.exact.match(line, scan.conditions_seen)
        if len(printed.texts) == 1 and (self._is_paste or line.severity >= Severity.ERROR):
            line, hits = self._unwrapped(line, hits)
        if line.is_code:  # only a statement that raises shows what went wrong, and a printed line is better evidence
            hits = [hit._replace(exact=False) for hit in hits if line.body.lstrip().startswith(("raise ", "assert "))]
        is_notable = bool(hits) or line.severity >= Severity.ERROR or opens_traceback
        event = launcher_event(line)
        if is_notable or self._is_paste or event:
            self._timeline.place(line, printed.time, self._data, self._placed_to, mark.start)
            self._placed_to = mark.end
        if (is_notable or self._is_paste) and not self._is_in_baseline(line, hits):
            self._keep(line, hits, mark, opens_traceback)
        if event and not line.is_code:
            self._incidents.follow_launcher(event, line)
        return is_notable or line.is_code

    def _keep(self, line: Line, hits: list[Hit], mark: Mark, opens_traceback: bool) -> None:
        scan, kept = self._scan, self._scan.harmless
        if opens_traceback or is_trouble(line, hits):
            self._incidents.pass_over(self._data, self._calm_from, mark.start)
            self._calm_from = self._read_to
            kept = self._incidents.add_trouble(line)
            kept.traceback = kept.traceback or (line if opens_traceback else None)
        if hits or line.severity >= Severity.ERROR:
            keep(repeats_of(line, hits, mark.repeats, scan.job), kept)
        elif self._is_paste and not line.is_code:
            scan.others.add(shape(line), repeats_of(line, [], 1, scan.job))

    def _is_in_baseline(self, line: Line, hits: list[Hit]) -> bool:
        scan = self._scan
        if scan.is_baseline and len(scan.baseline) < _MOST_IN_BASELINE:
            scan.baseline.add(likeness(line, hits))
        elif scan.baseline and likeness(line, hits) in scan.baseline:
            scan.in_baseline += bool(hits) or line.severity >= Severity.ERROR
            return True
        return False

    def _can_ignore(self, line: Line) -> bool:
        """`0 failed` is no error, but the same line with another number is."""
        stays_calm = severity(line.text.translate(_ONES), line.body) < Severity.ERROR
        return stays_calm and not self._matchers.exact.may_match_with_other_numbers(line)

    def _empty_lines_before(self, start: int) -> int:
        before = self._data[max(0, start - 20) : start]
        return max(0, before[len(before.rstrip(b"\r\n")) :].count(b"\n") - 1)

    def _unwrapped(self, line: Line, hits: list[Hit]) -> tuple[Line, list[Hit]]:
        if len(line.text) in WIDTHS:
            following = self._data[self._read_to : self._read_to + 2000].split(b"\n", MOST_PIECES)[: MOST_PIECES - 1]
            if joined := unwrap(line, [*map(text_of, following)], self._matchers.exact):
                line, hits, count = joined
                self._read_to += sum(len(row) + 1 for row in following[:count])
        return line, hits
