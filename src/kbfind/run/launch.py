"""Start a command as a shell does."""

from __future__ import annotations

import errno
import os
import shutil
import signal
from collections.abc import Iterable, Mapping, Sequence

from kbfind.run.channels import Channel

_IGNORED_BY_PYTHON = (signal.SIGPIPE, signal.SIGXFSZ)


class CannotRun(Exception):
    def __init__(self, program: str, error: OSError) -> None:
        self.status = 127 if error.errno == errno.ENOENT else 126
        reason = error.strerror
        if os.sep in program and os.path.isdir(program):
            reason = os.strerror(errno.EISDIR)
        elif error.errno == errno.ENOENT:
            reason = "the interpreter that it names is missing" if shutil.which(program) else "command not found"
        super().__init__(f"{program}: {reason}")


def launch(
    command: Sequence[str], environment: Mapping[str, str], channels: Sequence[Channel], mask: Iterable[int]
) -> int:
    """Returns the job's pid. It keeps kbfind's process group, terminal, standard input and other descriptors."""
    actions = [(os.POSIX_SPAWN_DUP2, channel.job_end, stream) for channel in channels for stream in channel.streams]

    def spawn(*words: str) -> int:
        return os.posix_spawnp(
            words[0], words, environment, file_actions=actions, setsigmask=mask, setsigdef=_IGNORED_BY_PYTHON
        )

    try:
        try:
            if not command[0]:
                raise OSError(errno.ENOENT, "")
            return spawn(*command)
        except OSError as error:
            if error.errno == errno.ENOEXEC and (path := shutil.which(command[0])) and _is_script(path):
                return spawn("/bin/sh", path, *command[1:])
            raise
    except OSError as error:
        raise CannotRun(command[0], error) from None


def _is_script(path: str) -> bool:
    with open(path, "rb") as file:
        return b"\0" not in file.readline(256)
