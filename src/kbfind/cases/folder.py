"""Load a folder of case files."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import msgspec

from kbfind import cache
from kbfind.cases.files import MAX_FILE_BYTES, CaseFiles
from kbfind.cases.model import Case
from kbfind.cases.packed import PackedCases, pack
from kbfind.cases.problem import CaseFile, Problem
from kbfind.errors import InputError

_ID = re.compile(r"[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*")


class CheckedFolder(NamedTuple):
    cases: dict[str, Case]  # the sound ones
    files: dict[str, CaseFile]  # by id, broken ones too

    @property
    def problems(self) -> list[Problem]:
        return sorted(problem for file in self.files.values() for problem in file.problems)


def built_in_folder() -> Path:
    """kb/ inside the installed package, or at the top of a checkout."""
    package = Path(__file__).parents[1]
    return package / "kb" if (package / "kb").is_dir() else package.parents[1] / "kb"


def load_cases(folder: Path) -> PackedCases:
    """Every case in the folder, from the cache while no file has changed."""
    files = CaseFiles(folder)

    def build() -> bytes:
        checked = _check(folder, files.contents)
        if problems := checked.problems:
            more = f" (and {len(problems) - 1} more: run kbfind lint)" if problems[1:] else ""
            raise InputError(f"broken case: {problems[0]}{more}")
        return pack(checked.cases.values())

    key = files.key
    return PackedCases(cache.cached(f"cases-{key}", build), key)


def check_folder(folder: Path) -> CheckedFolder:
    """Read every file and note all its problems."""
    return _check(folder, CaseFiles(folder).contents)


def _check(folder: Path, contents: Mapping[Path, bytes]) -> CheckedFolder:
    from kbfind.cases.rules import faults_in
    from kbfind.cases.yaml_reader import read_case

    files: dict[str, CaseFile] = {}
    cases: dict[str, Case] = {}
    for path, content in contents.items():
        name = path.relative_to(folder).with_suffix("").as_posix()
        if name in files:
            files[name].report((), f"{path.name} has the same id, {name}")
            continue
        file = files[name] = CaseFile(path)
        if not _ID.fullmatch(name):
            file.report((), "the path is the case's id: use lower-case letters, digits and dashes")
        elif len(content) > MAX_FILE_BYTES:
            file.report((), f"the file is larger than {MAX_FILE_BYTES // 1024} KiB")
        elif case := read_case(content, file):
            for field, text in faults_in(case):
                file.report(field, text)
            if not file.problems:
                cases[name] = msgspec.structs.replace(case, id=name)
    return CheckedFolder(cases, files)
