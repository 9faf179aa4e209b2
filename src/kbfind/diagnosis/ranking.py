"""Put findings in order."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from kbfind.diagnosis.report import Evidence, Finding
from kbfind.logs.line import NO_TIME, Line
from kbfind.logs.severity import Severity

_ROLES = ("cause", "consequence", "harmless")


def rank(findings: Sequence[Finding], unexplained: Sequence[Evidence]) -> list[Finding]:
    """Causes, then consequences, then what the job outlived, then harmless lines.

    1. A cause is a consequence where a case that it `follows` is in the log: a cause anywhere, or a consequence that
       may have come before it.
    2. A weak cause is a consequence where a firm cause or an unexplained fatal error may have come before it. A weak
       cause that is only a warning gives way to those wherever they are.
    3. Among causes: firm before weak, weak errors before weak warnings, and then the earliest.
    """
    present = {finding.case.id: finding for finding in findings if finding.role != "harmless"}
    settled = [_demoted(finding) if _follows_another(finding, present) else finding for finding in findings]
    stronger = [_line(finding) for finding in settled if finding.role == "cause" and not finding.weak]
    stronger += [one.line for one in unexplained if one.line.severity == Severity.FATAL]
    settled = [_demoted(finding) if _gives_way(finding, stronger) else finding for finding in settled]
    return sorted(settled, key=_order)


def _follows_another(finding: Finding, present: dict[str, Finding]) -> bool:
    others = (present[name] for name in finding.case.follows if name in present)
    return any(other.role == "cause" or _may_precede(_line(other), _line(finding)) for other in others)


def _gives_way(finding: Finding, stronger: list[Line]) -> bool:
    own = _line(finding)
    is_after = (line.place != own.place and _may_precede(line, own) for line in stronger)
    return finding.weak and bool(stronger) and (_is_warning(finding) or any(is_after))


def _may_precede(line: Line, other: Line) -> bool:
    if line.place.source == other.place.source:
        return line.moment <= other.moment
    # A line with no stamp of its own came at some time after the one that it was given.
    return not (other.is_stamped and other.time < line.time < NO_TIME)


def _demoted(finding: Finding) -> Finding:
    return replace(finding, role="consequence") if finding.role == "cause" else finding


def _order(finding: Finding) -> tuple[object, ...]:
    is_demoted = finding.role != finding.case.role  # a true consequence says better what to collect next
    standing = _ROLES.index(finding.case.role) - len(_ROLES) if finding.outlived else is_demoted
    is_weak_warning = finding.weak and _is_warning(finding)
    return _ROLES.index(finding.role), standing, finding.weak, is_weak_warning, _line(finding).moment, finding.case.id


def _is_warning(finding: Finding) -> bool:
    return all(one.line.severity == Severity.WARNING for one in finding.evidence)


def _line(finding: Finding) -> Line:
    return finding.evidence[0].line
