"""Work out the folder of cases that one file belongs to, as its id depends on that."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from kbfind.cases.ids import ID


def folder_of(file: Path, known: Sequence[Path]) -> Path:
    """A known folder above it, or one named kb. Failing those, its id is taken to be component/name."""
    real = {os.path.realpath(folder) for folder in known}
    for parents in (file.parents, Path(os.path.abspath(file)).parents):
        for folder in parents:
            if os.path.realpath(folder) in real or folder.name == "kb":
                return folder
    return file.parent.parent if ID.fullmatch(file.parent.name) and not file.is_absolute() else file.parent
