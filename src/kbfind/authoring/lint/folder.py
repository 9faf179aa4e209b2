"""Run every check on a folder of cases, or on one of them."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from kbfind.authoring.lint.examples import run_example, thefts
from kbfind.authoring.lint.false_alarms import false_alarms, short_messages
from kbfind.authoring.lint.standards import shortfalls_in
from kbfind.authoring.lint.target import folder_of
from kbfind.authoring.lint.twins import Twins
from kbfind.cases.files import CaseFiles
from kbfind.cases.folder import CheckedFolder, built_in_folder, check_folder, read_folder
from kbfind.cases.ids import current_ids, with_current_ids
from kbfind.cases.model import Case
from kbfind.cases.rules import faults_in
from kbfind.cases.team import overlaid
from kbfind.diagnosis.knowledge import KnowledgeBase
from kbfind.errors import InputError


def lint(path: Path, team: Sequence[Path] = ()) -> CheckedFolder:
    """Check a folder or one file, among the built-in cases and the team's, as a user's log will meet them."""
    folder = folder_of(path, (built_in_folder(), *team)) if path.is_file() else path
    whole = check_folder(folder)
    checked = _only(path, whole) if path.is_file() else whole
    below = _cases_below(folder, team)
    cases = {case.id: case for case in with_current_ids(overlaid(below, whole.cases.values()).values())}
    knowledge, current = KnowledgeBase(cases.values(), use_cache=False), current_ids(below.values())
    named = {
        **dict.fromkeys(whole.files),
        **{old: cases[new] for old, new in current_ids(cases.values()).items()},
        **cases,
    }
    files = {current.get(name, name): checked.files[name] for name in checked.cases}
    for name, file in checked.files.items():
        if name not in checked.cases and file.salvaged and _has_sound_messages(file.salvaged):
            file.report_new((*shortfalls_in(file.salvaged, named), *short_messages(file.salvaged)))
    twins = Twins(cases)
    for name, file in files.items():
        case = cases[name]
        file.report_new((*shortfalls_in(case, named), *short_messages(case), *twins.of(case)))
        for index, example in enumerate(case.examples):
            if failure := run_example(case, example, knowledge):
                file.report(("examples", index), failure)
    if files:
        for name, text in (*false_alarms(knowledge), *thefts({name: cases[name] for name in files}, knowledge)):
            if name in files:
                files[name].report(("symptom", "messages"), text)
    return checked


def _only(path: Path, whole: CheckedFolder) -> CheckedFolder:
    files = {name: file for name, file in whole.files.items() if os.path.abspath(file.path) == os.path.abspath(path)}
    if not files:
        raise InputError(f"{path}: a case file's name ends in .yaml or .yml, and does not start with a dot")
    return CheckedFolder({name: whole.cases[name] for name in files if name in whole.cases}, files)


def _cases_below(folder: Path, team: Sequence[Path]) -> dict[str, Case]:
    """A clone's kb/ stands for the built-in cases, even where kbfind was installed from an older state of it."""
    is_clone = (folder / ".." / "src" / "kbfind").is_dir()
    cases: dict[str, Case] = {}
    for other in () if is_clone else (built_in_folder(), *reversed(team)):
        if os.path.realpath(other) != os.path.realpath(folder):
            cases = overlaid(cases, read_folder(CaseFiles(other, may_be_empty=True))[0])
    return cases


def _has_sound_messages(case: Case) -> bool:
    return not any(field[-1] == "text" for field, _ in faults_in(case))
