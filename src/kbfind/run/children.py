"""kbfind's child processes."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress


def fork(work: Callable[[], None]) -> int:
    """Returns the pid of a process that does the work, and exits with 1 if that raises."""
    if pid := os.fork():
        return pid
    status = 1
    try:
        work()
        status = 0
    finally:
        os._exit(status)


class Children:
    """Reaps every child, since the first process of a container inherits the job's orphans."""

    def __init__(self) -> None:
        self._watched: dict[int, int | None] = {}

    def watch(self, pid: int) -> int:
        self._watched[pid] = None
        return pid

    def status(self, pid: int) -> int | None:
        """The wait status of a watched child, or None while it runs."""
        with suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] in self._watched and self._watched[ended[0]] is None:
                    self._watched[ended[0]] = ended[1]
        return self._watched[pid]
