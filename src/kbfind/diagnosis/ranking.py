"""Put findings in order."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from kbfind.diagnosis.evidence import Candidate
from kbfind.logs.line import NO_TIME, Line
from kbfind.logs.severity import Severity

_ROLES = ("cause", "consequence", "harmless")


def rank(candidates: Sequence[Candidate], unexplained: Sequence[Line]) -> list[Candidate]:
    """Causes, then consequences, then what the job outlived, then harmless lines.

    1. A cause is a consequence where a case that it `follows` is in the log: a cause anywhere, or a consequence that
       may have come before it.
    2. A weak cause is a consequence where a firm cause or an unexplained fatal error may have come before it. A weak
       cause that is only a warning gives way to those wherever they are.
    3. Among causes: firm before weak, weak errors before weak warnings, and then the earliest.
    """
    present = {one.finding.id: one for one in candidates if one.finding.role != "harmless"}
    settled = [_demoted(one) if _follows_another(one, present) else one for one in candidates]
    stronger = [one.line for one in settled if one.finding.role == "cause" and not one.is_weak]
    stronger += [line for line in unexplained if line.severity == Severity.FATAL]
    return sorted((_demoted(one) if _gives_way(one, stronger) else one for one in settled), key=_order)


def tied_with_first(ranked: Sequence[Candidate]) -> tuple[str, ...]:
    """The ids of the other causes that match the same words of the same line as the first."""
    causes = [one for one in ranked if one.finding.role == "cause"]
    return tuple(one.finding.id for one in causes[1:] if _match_same_words(one, causes[0]))


def _match_same_words(a: Candidate, b: Candidate) -> bool:
    own, other = a.finding.evidence[0].span, b.finding.evidence[0].span
    assert own and other
    return a.line.place == b.line.place and own[0] < other[1] and other[0] < own[1]


def _follows_another(candidate: Candidate, present: dict[str, Candidate]) -> bool:
    others = (present[name] for name in candidate.finding.follows if name in present)
    return any(other.finding.role == "cause" or _may_precede(other.line, candidate.line) for other in others)


def _gives_way(candidate: Candidate, stronger: list[Line]) -> bool:
    is_after = (line.place != candidate.line.place and _may_precede(line, candidate.line) for line in stronger)
    return candidate.is_weak and bool(stronger) and (candidate.is_warning or any(is_after))


def _may_precede(line: Line, other: Line) -> bool:
    if line.place.source == other.place.source:
        return line.moment <= other.moment
    # A line with no stamp of its own came at some time after the one that it was given.
    return not (other.is_stamped and other.time < line.time < NO_TIME)


def _demoted(candidate: Candidate) -> Candidate:
    finding = candidate.finding
    return candidate._replace(finding=replace(finding, role="consequence")) if finding.role == "cause" else candidate


def _order(candidate: Candidate) -> tuple[object, ...]:
    finding, line, is_weak, is_warning = candidate
    is_demoted = finding.role != finding.case_role  # a true consequence says better what to collect next
    standing = _ROLES.index(finding.case_role) - len(_ROLES) if finding.outlived else is_demoted
    return _ROLES.index(finding.role), standing, is_weak, is_weak and is_warning, line.moment, finding.id
