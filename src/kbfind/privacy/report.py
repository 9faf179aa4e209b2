"""Gather what a diagnosis and its logs show of people and machines."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from kbfind.diagnosis.report import Report
from kbfind.logs.line import Line
from kbfind.logs.nearby import lines_near
from kbfind.logs.sources import NO_FILE, from_path
from kbfind.privacy.replacer import Replacer

_MOST_FILES = 3


def replacer_for(report: Report, near: Sequence[Line] | None = None) -> Replacer:
    """Lines `near` the quoted ones often give a name away that these only use. By default they are read again."""
    evidence = (*(one for finding in report.findings for one in finding.evidence), *report.unexplained)
    lines = [one.line for one in evidence]
    lines += list(_read_again(lines)) if near is None else near
    texts = [text for line in lines for text in (line.plain, line.raised_in or "")]
    texts += [*report.read.files, *report.read.notes, report.question or ""]
    texts += [finding.case.origin or "" for finding in report.findings]
    hosts = [host for finding in report.findings for host in finding.hosts]
    hosts += [*(line.origin.host for line in lines if line.origin.host), *(report.hang.hosts if report.hang else ())]
    return Replacer(texts, hosts)


def _read_again(lines: Sequence[Line]) -> Iterator[Line]:
    firsts = {line.place.file: line.place for line in reversed(lines)}
    for file in list(dict.fromkeys(line.place.file for line in lines))[:_MOST_FILES]:
        if file != NO_FILE and os.path.isfile(file):
            yield from lines_near(from_path(Path(file))[0], firsts[file])
