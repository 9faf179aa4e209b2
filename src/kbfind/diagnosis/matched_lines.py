"""Settle which cases each kept line belongs to, and whether the job outlived it, now that the whole log is known."""

from __future__ import annotations

from msgspec import Struct

from kbfind.diagnosis.report import Outlived
from kbfind.logs.clock import SKEW, is_clearly_later
from kbfind.logs.severity import Severity
from kbfind.matching.matchers import Matchers
from kbfind.matching.patterns import Facts, Hit, best_hits
from kbfind.scanning.incidents import ErrorOutcome
from kbfind.scanning.result import Scan
from kbfind.scanning.tally import Repeats

_OUTLIVED: dict[ErrorOutcome, Outlived] = {
    **dict.fromkeys((ErrorOutcome.FOLLOWED, ErrorOutcome.RAN_ON), "ran on"),
    **dict.fromkeys((ErrorOutcome.RETRIED, ErrorOutcome.RESTARTED), "restarted"),
}


class MatchedLine(Struct):
    repeats: Repeats
    hits: list[Hit]
    outcome: ErrorOutcome
    outlived: Outlived | None = None

    @property
    def is_firm_cause(self) -> bool:
        return any(hit.pattern.case.role == "cause" and not hit.pattern.message.weak for hit in best_hits(self.hits))

    @property
    def is_unexplained(self) -> bool:
        return not self.hits and self.repeats.first.severity >= Severity.ERROR


def settle(scan: Scan, matchers: Matchers) -> list[MatchedLine]:
    """In the order in which the lines were printed."""
    kept = [(repeats, _outcome(repeats, outcome, scan)) for outcome, lines in scan.trouble.items() for repeats in lines]
    kept += [(repeats, ErrorOutcome.FINAL) for repeats in (*scan.harmless, *scan.others)]
    kept.sort(key=lambda pair: pair[0].first.moment)
    matched_lines = [MatchedLine(repeats, _allowed(repeats.hits, repeats, scan), outcome) for repeats, outcome in kept]
    has_cause = any(one.outcome is ErrorOutcome.FINAL and one.is_firm_cause for one in matched_lines)
    for one in matched_lines:
        # A damaged line may also match a general message exactly, so that alone does not close the matter.
        if not one.repeats.first.is_code and (not has_cause or one.is_unexplained):
            one.hits += _allowed(matchers.fuzzy.match(one.repeats.first), one.repeats, scan)
        one.hits = best_hits(one.hits)
    _mark_outlived(matched_lines)
    return matched_lines


def _allowed(hits: list[Hit], repeats: Repeats, scan: Scan) -> list[Hit]:
    if all(hit.pattern.is_unconditional for hit in hits):
        return list(hits)
    facts = Facts(scan.environment.versions_at(repeats.first.place), scan.job.kinds, scan.conditions_seen)
    return [hit for hit in hits if hit.pattern.allows_log(facts)]


def _outcome(repeats: Repeats, outcome: ErrorOutcome, scan: Scan) -> ErrorOutcome:
    """What the other files add to what its own file showed."""
    if outcome is ErrorOutcome.IN_EARLIER_FOLDER:
        is_sound = scan.last_attempt_has_text and not scan.last_attempt_has_trouble
        return ErrorOutcome.RESTARTED if scan.last_attempt_has_steps or is_sound else ErrorOutcome.RETRIED
    if outcome in (ErrorOutcome.FINAL, ErrorOutcome.FOLLOWED) and scan.last_step_time is not None:
        if is_clearly_later(scan.last_step_time, repeats.last_stamp) and not repeats.precedes_death:
            return ErrorOutcome.RAN_ON
        if scan.last_step_time > repeats.last_stamp + SKEW:
            return ErrorOutcome.FOLLOWED
    return outcome


def _mark_outlived(matched_lines: list[MatchedLine]) -> None:
    """Where the job may have outlived a line, it did if a later line shows another end."""
    has_later_cause = False
    has_own_end = any(
        _is_an_end(one) for one in matched_lines if one.outcome in (ErrorOutcome.FINAL, ErrorOutcome.FOLLOWED)
    )
    for one in reversed(matched_lines):
        is_certain = one.outcome in (ErrorOutcome.RAN_ON, ErrorOutcome.RESTARTED)
        if (
            is_certain
            or (one.outcome is ErrorOutcome.FOLLOWED and has_later_cause)
            or (one.outcome is ErrorOutcome.RETRIED and has_own_end)
        ):
            one.outlived = _OUTLIVED[one.outcome]
        has_later_cause = has_later_cause or (one.outcome is ErrorOutcome.FINAL and one.is_firm_cause)
    if not any(_is_an_end(one) for one in matched_lines if not one.outlived):
        for one in matched_lines:  # a job that runs on with such a fault is still not well
            if one.outlived == "ran on" and any(hit.pattern.case.lasting for hit in one.hits):
                one.outlived = None


def _is_an_end(matched: MatchedLine) -> bool:
    is_fatal = matched.is_unexplained and matched.repeats.first.severity == Severity.FATAL
    return matched.is_firm_cause or matched.repeats.wait is not None or is_fatal
