"""Lint's problems as GitHub Actions' workflow commands, which put each beside its line in a pull request."""

from __future__ import annotations

from kbfind.cases.problem import Problem
from kbfind.reports.sentences import printable


def annotation(problem: Problem) -> str:
    file, title = (_data(text).replace(":", "%3A").replace(",", "%2C") for text in (problem.file, problem.field))
    return f"::error file={file},line={problem.line},title={title or 'kbfind lint'}::{_data(problem.text)}"


def _data(text: str) -> str:
    return printable(text).replace("%", "%25")
