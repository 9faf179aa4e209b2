"""Which line a case is drafted from."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from kbfind.diagnosis.report import Evidence, Report
from kbfind.drafting.excerpt import Excerpt
from kbfind.errors import InputError
from kbfind.logs.line import Place
from kbfind.logs.nearby import lines_near
from kbfind.logs.sources import Source

_PLACE = re.compile(r"(?:(.+):|line )?([0-9]{1,12})")


def offered(report: Report) -> list[Evidence]:
    """The lines worth a look, the most telling first: unexplained ones, and then those that a case covers."""
    covered = (finding.evidence[0] for finding in report.findings if finding.evidence)
    by_place: dict[Place, Evidence] = {}
    for evidence in (*report.unexplained, *covered):
        by_place.setdefault(evidence.line.place, evidence)
    return list(by_place.values())


def most_telling(report: Report, sources: Sequence[Source]) -> Place | None:
    """None where kbfind has an answer already, or no line stands out: then a person must choose."""
    if report.status == "diagnosed":
        return None
    if report.unexplained:
        return report.unexplained[0].line.place
    if report.read.lines == 1 and len(sources) == 1 and not offered(report):
        return Place(0, 1, sources[0].name)
    return None


def place_from(text: str, report: Report, sources: Sequence[Source]) -> Place:
    """From `12`, or from `FILE:12` as a report prints it."""
    if not (found := _PLACE.fullmatch(text.strip())):
        raise InputError(f"{text!r} is not a line: give its number, or FILE:NUMBER")
    name, number = found[1], int(found[2])
    files = [index for index, source in enumerate(sources) if name is None or _is_named(source, name)]
    if not files:
        raise InputError(f"{name} is not among the files that were read")
    listed = [one.line.place for one in offered(report)]
    places = [place for place in listed if place.number == number and place.source in files]
    if files[1:] and len({place.source for place in places}) != 1:
        raise InputError(f"line {number} of which file? Write it as in {sources[files[0]].name}:{number}")
    return places[0] if places else Place(files[0], number, sources[files[0]].name)


def excerpt_at(place: Place, report: Report, sources: Sequence[Source]) -> Excerpt:
    near = lines_near(sources[place.source], place)
    # The diagnosis knows more of a line than its text shows, and has joined it if it was wrapped.
    known = [one.line for one in offered(report) if one.line.place == place]
    lines = known or [line for line in near if line.place.number == place.number]
    if not lines:
        raise InputError(f"line {place.number} is empty, or past the end of the log")
    return Excerpt(max(reversed(lines), key=lambda line: line.severity), near)


def _is_named(source: Source, name: str) -> bool:
    return os.path.abspath(source.name) == os.path.abspath(name) or source.name.endswith(os.sep + name)
