"""Who printed a line, from the prefixes that launchers and libraries put before it."""

from __future__ import annotations

import re
from typing import NamedTuple

_HOST = r"[A-Za-z0-9][\w.-]{0,99}"
_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d+)?"
_DATE_TIME = rf"\d{{4}}[-/]\d\d[-/]\d\d[T _]{_CLOCK}(?:Z|[+-]\d\d:?\d\d)?"

# A group is named for the field of `Origin` that it fills.
_PREFIXES = (
    r">(?: |$)",  # quoted in Markdown
    r"\[rank(?P<rank_torch>\d{1,9})\]: ?",
    r"\[(?:default|trainer)(?P<local_tee>\d{1,9})\]:",  # torchrun --tee
    r"\[[\w.@-]+,(?P<rank_mpirun>\d{1,9})\] ?<std(?:out|err)>:",  # mpirun --tag-output
    r"\[(?P<rank_horovod>\d{1,9})\]<std(?:out|err)>:",
    r"\[pod/(?P<host_kubectl>[\w.-]{1,253})/[\w.-]{1,63}\] ",  # a pod's name is its host name
    r"\((?P<worker_ray>[\w .=]{1,80}pid=\d+)(?:, ip=(?P<host_ray>[\d.]+))?\) ?",  # Ray, vLLM
    rf"(?:[A-Z][a-z]{{2}} +\d+ {_CLOCK}|{_DATE_TIME}) (?P<host_syslog>{_HOST}) (?=kernel:|[\w.-]+\[\d+\]:)",
    rf"\[{_DATE_TIME}\] ?|{_DATE_TIME} ?(?:std(?:out|err) [FP] )?|\[ *\d+\.\d{{6}}\] ",  # with containerd's tags
    r"(?:ERROR|WARNING|INFO) \d\d-\d\d \d\d:\d\d:\d\d \[?[\w./]+:\d+\] ?",  # vLLM
    rf"\[(?![\w-]+\.(?:py|cc|cpp|cu|c|h|go):)(?P<host_mpi>{_HOST}):\d{{2,}} *(?::\d+ *){{0,2}}\] ?",  # Open MPI, UCX
    r" {0,4}(?P<task_srun>\d{1,6}): ",  # srun --label
    r"(?!python|pip|mlx|ib\d|eth\d|cuda|c10|gloo|libc|[\w-]*\.(?:py|sh|so)\b)"  # pdsh, but not `program: error`
    r"(?=[a-z.-]*\d)(?P<host_pdsh>[a-z0-9][a-z0-9.-]{2,99}): ",
    rf"slurmstepd-(?P<host_slurm>{_HOST})(?=: )",
)
_PREFIX = re.compile("|".join(_PREFIXES))
_FIELDS = {name: name.partition("_")[0] for name in _PREFIX.groupindex}
# NCCL's own prefix follows a host name, and the number in brackets is a device, not a rank.
_NCCL = re.compile(r":(\d+):\d+(?: \d+)? \[-?\d+\] ")
_NCCL_HOST = re.compile(r"[\w.-]{0,99}[A-Za-z0-9](?![\w.-])")  # read backwards
_MOST_PREFIXES = 6
_PREFIX_WINDOW = 400


class Origin(NamedTuple):
    host: str | None = None
    rank: int | None = None  # the global one
    worker: str | None = None  # a pid, or a name that holds one
    task: str | None = None  # Slurm's, which often is a whole node
    local_rank: int | None = None


NOBODY = Origin()


def split_prefix(text: str) -> tuple[Origin, str]:
    """The line's origin, and the rest of it with its indentation."""
    found: dict[str, str] = {}
    position = 0
    for _ in range(_MOST_PREFIXES):
        if (prefix := _PREFIX.match(text, position)) is None:
            break
        if name := prefix.lastgroup:
            found[_FIELDS[name]] = prefix[name]
            if name == "host_ray":
                found["worker"] = prefix["worker_ray"]
        position = prefix.end()
    nccl = _NCCL.search(text, position, position + _PREFIX_WINDOW)
    if nccl and (host := _NCCL_HOST.match(text[position : nccl.start()][::-1])):
        found |= {"host": host[0][::-1], "worker": nccl[1]}
    if not found:
        return NOBODY, text[position:]
    rank, local_rank = (int(found[name]) if name in found else None for name in ("rank", "local"))
    return Origin(found.get("host"), rank, found.get("worker"), found.get("task"), local_rank), text[position:]
