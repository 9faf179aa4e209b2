"""Settle which cases each kept line belongs to, and whether the job outlived it, now that the whole log is known."""

from __future__ import annotations

from msgspec import Struct

from kbfind.diagnosis.report import Outlived
from kbfind.logs.clock import SKEW, is_clearly_later
from kbfind.logs.severity import Severity
from kbfind.matching.episodes import Fate
from kbfind.matching.matchers import Matchers
from kbfind.matching.patterns import Facts, Hit, best_hits
from kbfind.matching.result import Scan
from kbfind.matching.tally import Repeats

_OUTLIVED: dict[Fate, Outlived] = {
    **dict.fromkeys((Fate.FOLLOWED, Fate.RAN_ON), "ran on"),
    **dict.fromkeys((Fate.RETRIED, Fate.RESTARTED), "restarted"),
}


class Sighting(Struct):
    repeats: Repeats
    hits: list[Hit]
    fate: Fate
    outlived: Outlived | None = None

    @property
    def is_firm_cause(self) -> bool:
        return any(hit.pattern.case.role == "cause" and not hit.pattern.message.weak for hit in best_hits(self.hits))

    @property
    def is_unexplained(self) -> bool:
        return not self.hits and self.repeats.first.severity >= Severity.ERROR


def settle(scan: Scan, matchers: Matchers) -> list[Sighting]:
    """In the order in which the lines were printed."""
    kept = [(repeats, _fate(repeats, fate, scan)) for fate, lines in scan.trouble.items() for repeats in lines]
    kept += [(repeats, Fate.FINAL) for repeats in (*scan.harmless, *scan.others)]
    kept.sort(key=lambda pair: pair[0].first.moment)
    sightings = [Sighting(repeats, _allowed(repeats.hits, repeats, scan), fate) for repeats, fate in kept]
    has_cause = any(one.fate is Fate.FINAL and one.is_firm_cause for one in sightings)
    for one in sightings:
        # A damaged line may also match a general message exactly, so that alone does not close the matter.
        if not one.repeats.first.is_code and (not has_cause or one.is_unexplained):
            one.hits += _allowed(matchers.fuzzy.match(one.repeats.first), one.repeats, scan)
        one.hits = best_hits(one.hits)
    _mark_outlived(sightings)
    return sightings


def _allowed(hits: list[Hit], repeats: Repeats, scan: Scan) -> list[Hit]:
    if all(hit.pattern.is_unconditional for hit in hits):
        return list(hits)
    facts = Facts(scan.environment.versions_at(repeats.first.place), scan.job.kinds, scan.conditions_seen)
    return [hit for hit in hits if hit.pattern.allows_log(facts)]


def _fate(repeats: Repeats, fate: Fate, scan: Scan) -> Fate:
    """What the other files add to what its own file showed."""
    if fate is Fate.IN_EARLIER_FOLDER:
        is_sound = scan.last_attempt_has_text and not scan.last_attempt_has_trouble
        return Fate.RESTARTED if scan.last_attempt_has_steps or is_sound else Fate.RETRIED
    if fate in (Fate.FINAL, Fate.FOLLOWED) and scan.last_step_time is not None:
        if is_clearly_later(scan.last_step_time, repeats.last_stamp) and not repeats.precedes_death:
            return Fate.RAN_ON
        if scan.last_step_time > repeats.last_stamp + SKEW:
            return Fate.FOLLOWED
    return fate


def _mark_outlived(sightings: list[Sighting]) -> None:
    """Where the job may have outlived a line, it did if a later line shows another end."""
    has_later_cause = False
    has_own_end = any(_is_an_end(one) for one in sightings if one.fate in (Fate.FINAL, Fate.FOLLOWED))
    for one in reversed(sightings):
        is_certain = one.fate in (Fate.RAN_ON, Fate.RESTARTED)
        if is_certain or (one.fate is Fate.FOLLOWED and has_later_cause) or (one.fate is Fate.RETRIED and has_own_end):
            one.outlived = _OUTLIVED[one.fate]
        has_later_cause = has_later_cause or (one.fate is Fate.FINAL and one.is_firm_cause)
    if not any(_is_an_end(one) for one in sightings if not one.outlived):
        for one in sightings:  # a job that runs on with such a fault is still not well
            if one.outlived == "ran on" and any(hit.pattern.case.lasting for hit in one.hits):
                one.outlived = None


def _is_an_end(sighting: Sighting) -> bool:
    is_fatal = sighting.is_unexplained and sighting.repeats.first.severity == Severity.FATAL
    return sighting.is_firm_cause or sighting.repeats.wait is not None or is_fatal
