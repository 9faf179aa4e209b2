"""The exit codes and signals that the cases name."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kbfind.cases.model import Case
from kbfind.site.messages import wording

# Linux's numbers. The `signal` module has those of the machine that builds the site.
_SIGNALS = dict(enumerate("HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM".split(), start=1))
_SHELL_OFFSET = 128
_ANY_FAILURE = 1
_CODE = re.compile(
    r"\b(?:(?:exit|return) ?(?:code|status)|exit(?:s|ed)?(?: at once)? with(?: code| status)?)"
    r"(?: is)?[ :=]*(-?\d{1,3})\b(?: or (\d{1,3})\b)?",
    re.I,
)
_SIGNAL = re.compile(r"\b[Ss]ignal:? (\d{1,2})\b|\bSIG([A-Z]+\d?)\b")


class ExitCode(NamedTuple):
    code: int  # a signal is negative, as Python reports it
    cases: list[Case]
    mentioned: list[Case]

    @property
    def signal(self) -> str:
        return f"SIG{_SIGNALS[-self.code]}" if -self.code in _SIGNALS else ""

    @property
    def in_a_shell(self) -> int:
        return _SHELL_OFFSET - self.code


def exit_codes_in(cases: Iterable[Case]) -> list[ExitCode]:
    rows: dict[int, ExitCode] = {}
    times_shown: dict[str, Counter[int]] = {}
    for case in cases:
        symptom = case.symptom
        texts = (case.title, symptom.summary, *symptom.also_asked_as, *map(wording, symptom.messages))
        shown = times_shown[case.id] = Counter(code for text in texts for code in _codes([text]))
        in_logs = _codes(example.log or "" for example in case.examples) - {_ANY_FAILURE}
        for code in shown.keys() | in_logs | _codes((case.root_cause, *(fix.do for fix in case.fix))):
            row = rows.setdefault(code, ExitCode(code, [], []))
            (row.cases if code in shown else row.mentioned).append(case)
    for row in rows.values():
        row.cases.sort(key=lambda case: -times_shown[case.id][row.code])
    return sorted(rows.values(), key=lambda row: abs(row.code))


def _codes(texts: Iterable[str]) -> set[int]:
    text = "\n".join(texts)
    codes = {int(code) for found in _CODE.findall(text) for code in found if code} - {0}
    named = {part for found in _SIGNAL.findall(text) for part in found}
    signals = {-number for number, name in _SIGNALS.items() if named & {name, str(number)}}
    return signals | {_SHELL_OFFSET - code if code - _SHELL_OFFSET in _SIGNALS else code for code in codes}
