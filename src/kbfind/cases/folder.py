"""Load a folder of case files."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

import msgspec

from kbfind import cache
from kbfind.cases.files import MAX_FILE_BYTES, CaseFiles
from kbfind.cases.ids import ID
from kbfind.cases.model import Case
from kbfind.cases.packed import PackedCases, pack
from kbfind.cases.problem import CaseFile, Problem
from kbfind.errors import InputError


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
        checked = check_files(files)
        if problems := sorted(one for file in checked.files.values() if not file.is_draft for one in file.problems):
            more = f" (and {len(problems) - 1} more: run kbfind lint)" if problems[1:] else ""
            raise InputError(f"broken case: {problems[0]}{more}")
        return pack(checked.cases.values(), skipped(checked))

    key = cache.fingerprint([files.key.encode(), bytes(folder)])
    return PackedCases(cache.cached(f"cases-{key}", build), key)


def skipped(checked: CheckedFolder) -> list[str]:
    """A warning for each file that gave no case."""
    warnings = (
        f"skipped {file.path}, a draft" if file.is_draft else f"skipped {min(file.problems)}"
        for file in checked.files.values()
        if file.problems
    )
    return [f"{warning} (see kbfind lint)".encode(errors="replace").decode() for warning in warnings]


def check_folder(folder: Path) -> CheckedFolder:
    """Read every file and note all its problems."""
    return check_files(CaseFiles(folder))


def check_files(found: CaseFiles) -> CheckedFolder:
    from kbfind.cases.rules import faults_in
    from kbfind.cases.yaml_reader import read_case

    files: dict[str, CaseFile] = {}
    cases: dict[str, Case] = {}
    for path, content in found.contents.items():
        name = path.relative_to(found.folder).with_suffix("").as_posix()
        if name in files:
            files[name].report((), f"{path.name} has the same id, {name}")
            continue
        file = files[name] = CaseFile(path)
        if isinstance(content, str):
            file.report((), f"cannot be read: {content}")
        elif len(content) > MAX_FILE_BYTES:
            file.report((), f"the file is larger than {MAX_FILE_BYTES // 1024} KiB")
        elif case := read_case(content, file) or file.salvaged:
            file.salvaged = msgspec.structs.replace(case, id=name)
            file.report_new(faults_in(case))
        if not ID.fullmatch(name):
            file.report((), "the path is the case's id: use lower-case letters, digits and dashes")
        if file.salvaged and not file.problems:
            cases[name] = file.salvaged
    return CheckedFolder(cases, files)
