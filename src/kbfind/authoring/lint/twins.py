"""Find two cases for one cause."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from rapidfuzz import fuzz, process, utils

from kbfind.cases.model import Case
from kbfind.cases.problem import Faults

_ALIKE = {"title": 95, "root_cause": 85}


class Twins:
    def __init__(self, cases: Mapping[str, Case]) -> None:
        self._texts = {
            field: {name: utils.default_process(getattr(case, field)) for name, case in cases.items()}
            for field in _ALIKE
        }
        self._by_message: dict[str, dict[str, Case]] = defaultdict(dict)
        for case in cases.values():
            for message in case.symptom.messages:
                self._by_message[message.text][case.id] = case

    def of(self, case: Case) -> Faults:
        for field, cutoff in _ALIKE.items():
            others = dict(self._texts[field])
            if alike := process.extractOne(others.pop(case.id), others, scorer=fuzz.ratio, score_cutoff=cutoff):
                hint = "if the cause is the same, add a message to that case"
                yield (field,), f"nearly the same as in {alike[2]}; {hint}"
        for index, message in enumerate(case.symptom.messages):
            for other in self._by_message[message.text].values():
                if other.id != case.id and message in other.symptom.messages and not _are_told_apart(case, other):
                    hint = "merge the cases, tell them apart with `when`, or give each a check of its own"
                    yield ("symptom", "messages", index), f"{other.id} has the same message; {hint}"


def _are_told_apart(a: Case, b: Case) -> bool:
    return a.environment.versions != b.environment.versions or bool(a.check and b.check and a.check != b.check)
