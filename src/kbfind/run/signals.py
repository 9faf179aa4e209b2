"""Give the job each signal once."""

from __future__ import annotations

import os
import signal
import time
from contextlib import suppress

from kbfind.run.children import Children

_FORWARDED = "SIGHUP SIGINT SIGQUIT SIGTERM SIGUSR1 SIGUSR2 SIGALRM SIGXCPU".split()
_WITNESS_SECONDS = 0.25
_POLL_SECONDS = 0.002


class Signals:
    """Blocks the signals, here and in every process forked from here, so that each is taken in its turn."""

    def __init__(self) -> None:
        numbers = (signal.Signals[name] for name in _FORWARDED)
        self._handled = {number for number in numbers if signal.getsignal(number) != signal.SIG_IGN}  # as by nohup
        signal.signal(signal.SIGCHLD, lambda *_: None)  # were it ignored, the job's status would be thrown away
        self.given_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {*self._handled, signal.SIGCHLD})
        self.received: set[int] = set()
        self.children = Children()
        self._witness: int | None = None
        self._lifeline: int | None = None

    def forward_until_end(self, job: int) -> int:
        """Returns the job's wait status."""
        self.children.watch(job)
        self._post_witness()
        while (status := self.children.status(job)) is None:
            if (number := signal.sigwait({*self._handled, signal.SIGCHLD})) != signal.SIGCHLD:
                self.received.add(number)
                self._forward(number, job)
        while self.has_come():
            pass
        self._dismiss_witness()
        return status

    def has_come(self) -> bool:
        """Takes a signal that is waiting, if there is one."""
        if waiting := signal.sigpending() & self._handled:
            self.received.add(signal.sigwait(waiting))
        return bool(waiting)

    def _forward(self, number: int, job: int) -> None:
        was_for_all = self._has_killed_witness(number)
        if self._witness is None or self.children.status(self._witness) is not None:
            self._post_witness()
        with suppress(OSError):
            if self.children.status(job) is None and not (was_for_all and os.getpgid(job) == os.getpgrp()):
                os.kill(job, number)

    def _has_killed_witness(self, number: int) -> bool:
        """A terminal or a scheduler signals the whole group, and the job has that signal already. Nothing in a signal
        says who else got it, so an idle process stands in the group to show it."""
        deadline = time.monotonic() + _WITNESS_SECONDS
        while self._witness is not None and time.monotonic() < deadline:
            if (status := self.children.status(self._witness)) is not None:
                return os.waitstatus_to_exitcode(status) == -number
            time.sleep(_POLL_SECONDS)
        return False

    def _post_witness(self) -> None:
        self._dismiss_witness()
        with suppress(OSError):
            reader, self._lifeline = os.pipe()
            try:
                quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
                actions = [(os.POSIX_SPAWN_DUP2, reader, 0), *quiet]
                words = ["sh", "-c", "ulimit -c 0; exec cat"]
                environment = {"PATH": os.environ.get("PATH", "") + os.pathsep + os.defpath}
                pid = os.posix_spawn("/bin/sh", words, environment, file_actions=actions, setsigmask=())
                self._witness = self.children.watch(pid)
            finally:
                os.close(reader)

    def _dismiss_witness(self) -> None:
        if self._lifeline is not None:
            os.close(self._lifeline)
        self._witness = self._lifeline = None
