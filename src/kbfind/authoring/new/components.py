"""The programs that a line is about, under the names that the other cases use."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from kbfind.cases.model import Case
from kbfind.logs.line import Line

UNKNOWN = "other"
_MOST = 4
_OTHER_NAMES = {
    **dict.fromkeys(("torch", "c10", "c10d", "aten"), "pytorch"),
    **dict.fromkeys(("srun", "sbatch", "slurmstepd"), "slurm"),
    **dict.fromkeys(("mpirun", "orte", "ompi"), "openmpi"),
    **dict.fromkeys(("ibv", "mlx5"), "infiniband"),
    **dict.fromkeys(("kubelet", "k8s"), "kubernetes"),
    **dict.fromkeys(("hip", "rccl"), "rocm"),
    "nvrm": "driver",
}
_LIBRARY = re.compile(r"(?:site|dist)-packages[/\\](\w+)")
_PATH = re.compile(r"\S*[/\\]\S*")  # /opt/conda and /usr/lib/python3 say where a program is, not which


def components_of(line: Line, near: Sequence[Line], versions: Mapping[str, str], cases: Iterable[Case]) -> list[str]:
    """The library that raised, and those that the line names. Failing that, the ones that the log shows."""
    known = {name for case in cases for name in case.environment.components}
    raiser = [name.lower() for name in _LIBRARY.findall(f"{line.raised_in or ''} {line.plain}")]
    named = [name for name in _names(_PATH.sub(" ", line.plain)) if name in known]
    found = [*(_OTHER_NAMES.get(name, name) for name in raiser), *named]
    if not found:
        libraries = (name for one in near for name in _names(" ".join(_LIBRARY.findall(one.plain))))
        found = [name for name in (*versions, *libraries) if name in known and name != "python"]
    return list(dict.fromkeys(found))[:_MOST] or ["python" if line.raised_in else UNKNOWN]


def folder_for(component: str, cases: Iterable[Case]) -> str:
    """The folder of its own name, or else the one where most cases that are mainly about it lie."""
    pairs = [(case.id.rpartition("/")[0], case.environment.components[:1]) for case in cases if "/" in case.id]
    if any(folder == component for folder, _ in pairs):
        return component
    folders = Counter(folder for folder, first in pairs if first == (component,))
    return folders.most_common(1)[0][0] if folders else component


def _names(text: str) -> list[str]:
    words = re.findall(r"[a-z0-9]+", f"{text} {re.sub(r'(?<=[a-z])(?=[A-Z])', ' ', text)}".lower())
    return [_OTHER_NAMES.get(word, word) for word in words]
