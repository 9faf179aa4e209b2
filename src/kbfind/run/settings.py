"""The cheap settings that make a failure readable, where the user has chosen nothing."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

# PyTorch prefers the first name of each pair. Every release reads the second, and it never overrides a script's own.
BUFFER_SIZE = ("TORCH_FR_BUFFER_SIZE", "TORCH_NCCL_TRACE_BUFFER_SIZE")
DUMP_PREFIX = ("TORCH_FR_DUMP_TEMP_FILE", "TORCH_NCCL_DEBUG_INFO_TEMP_FILE")
_RECORDER_HEADER = "lib/python3*/*-packages/torch/include/torch/csrc/distributed/c10d/FlightRecorder.hpp"
_ON_BY_DEFAULT = re.compile(rb'"TORCH_FR_BUFFER_SIZE"[^;]*\},\s*[1-9]')


def given_environment() -> dict[str, str]:
    """The environment as kbfind got it: in the C locale, Python sets LC_CTYPE for itself."""
    environment = dict(os.environ)
    with suppress(OSError):
        given = dict(os.fsdecode(one).partition("=")[::2] for one in _read("/proc/self/environ").split(b"\0") if one)
        if "LC_CTYPE" in given:
            environment["LC_CTYPE"] = given["LC_CTYPE"]
        elif given:
            environment.pop("LC_CTYPE", None)
    return environment


def settings_for(program: str, environment: Mapping[str, str]) -> dict[str, str]:
    settings = {}
    if "NCCL_DEBUG" not in environment and not _is_in_nccl_files(b"NCCL_DEBUG", environment):
        settings["NCCL_DEBUG"] = "WARN"
    size = first_set(BUFFER_SIZE, environment)
    if size == "0":
        return settings
    if size is None and not _records_by_default(program, environment):
        settings[BUFFER_SIZE[1]] = "2000"
    if "TORCH_NCCL_DUMP_ON_TIMEOUT" not in environment:
        settings["TORCH_NCCL_DUMP_ON_TIMEOUT"] = "1"
    if first_set(DUMP_PREFIX, environment) is None and (folder := _dump_folder(environment)):
        # Under PyTorch's one default name, another job's dumps could not be told from this job's.
        settings[DUMP_PREFIX[1]] = os.path.join(folder, f"kbfind-{os.urandom(4).hex()}-rank_")
    return settings


def first_set(names: tuple[str, ...], environment: Mapping[str, str]) -> str | None:
    return next((environment[name] for name in names if name in environment), None)


def _is_in_nccl_files(name: bytes, environment: Mapping[str, str]) -> bool:
    """A variable would override what these files say."""
    own = environment.get("NCCL_CONF_FILE") or os.path.join(environment.get("HOME", "/"), ".nccl.conf")
    for path in filter(os.path.isfile, (own, "/etc/nccl.conf")):
        with suppress(OSError):
            if any(line.startswith(name + b"=") for line in _read(path).splitlines()):
                return True
    return False


def _records_by_default(program: str, environment: Mapping[str, str]) -> bool:
    """Such a PyTorch would only warn, on every rank, that the variable has a new name."""
    for name in (program, "python3"):
        if found := shutil.which(name, path=environment.get("PATH")):
            with suppress(OSError):
                for header in Path(found).absolute().parent.parent.glob(_RECORDER_HEADER):
                    return _ON_BY_DEFAULT.search(header.read_bytes()) is not None
    return False


def _dump_folder(environment: Mapping[str, str]) -> str | None:
    """PyTorch's own, which the other nodes are the likeliest to have too."""
    cache = environment.get("XDG_CACHE_HOME") or os.path.join(environment.get("HOME", ""), ".cache")
    folder = os.path.join(cache, "torch")
    if not os.path.isabs(folder):
        return None
    with suppress(OSError):
        os.makedirs(folder, exist_ok=True)
    return folder if os.path.isdir(folder) and os.access(folder, os.W_OK) else None


def _read(path: str) -> bytes:
    return Path(path).read_bytes()
