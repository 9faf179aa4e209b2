"""Start the job, wait for it, and have it explained. Whatever goes wrong on the side, the status is the job's."""

from __future__ import annotations

import os
import select
import shlex
import signal
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from kbfind.run.channels import Channel, let_go, open_channels
from kbfind.run.children import fork
from kbfind.run.dumps import Dumps
from kbfind.run.ending import Ending
from kbfind.run.launch import CannotRun, launch
from kbfind.run.notice import say
from kbfind.run.relay import Relay
from kbfind.run.settings import given_environment, settings_for
from kbfind.run.signals import Signals

_POLL_SECONDS = 0.02
_LAST_WORDS = 1 << 16


class Failure(NamedTuple):
    command: Sequence[str]
    environment: Mapping[str, str]
    ending: Ending
    output: bytes
    notes: list[str]
    dumps: Dumps


def supervise(command: Sequence[str], explain: Callable[[Failure], None], has_settings: bool, patience: float) -> int:
    """`explain` runs in a process of its own, for at most `patience` seconds."""
    environment = given_environment()
    channels: list[Channel] = []
    relay = None
    if has_settings:
        with suppress(Exception):
            environment |= _announced(settings_for(command[0], environment))
    dumps = Dumps(environment)
    signals = Signals()
    try:
        channels = open_channels()
        relay = Relay(channels)
    except Exception as error:
        say(f"cannot watch the job's output, so it runs without a diagnosis: {error}")
    try:
        job = launch(command, environment, channels if relay else (), signals.given_mask)
    except CannotRun as error:
        say(str(error))
        return error.status
    for channel in channels:
        os.close(channel.job_end)
    let_go(0, 1)
    ending = Ending(job, signals.forward_until_end(job), frozenset(signals.received))

    def diagnose(relay: Relay, has_lost_reader: bool) -> None:
        output, notes = relay.transcript()
        if not (has_lost_reader and b"Broken pipe" in output[-_LAST_WORDS:]):
            say(str(ending))
            explain(Failure(command, environment, ending, output, notes, dumps))

    try:
        if relay:
            _conclude(relay, ending, signals, diagnose, patience)
    except Exception as error:
        say(f"no diagnosis: the job's output was lost ({error})")
    if ending.signal == signal.SIGINT:  # a shell leaves its loop or script only if the command itself died of it
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        signal.raise_signal(signal.SIGINT)
    return ending.status


def _announced(settings: dict[str, str]) -> dict[str, str]:
    if settings:
        words = " ".join(f"{name}={shlex.quote(value)}" for name, value in settings.items())
        say(f"set {words} (--keep-env sets nothing)")
    return settings


def _conclude(
    relay: Relay, ending: Ending, signals: Signals, diagnose: Callable[[Relay, bool], None], patience: float
) -> None:
    has_failed = ending.status != 0 and signal.SIGINT not in ending.received
    relay.finish(has_failed)
    while not select.select([relay.answers], [], [], _POLL_SECONDS)[0]:
        if signals.has_come():
            return
    delivery = relay.delivery()
    if delivery.write_error:
        say(f"some of the job's output could not be written: {delivery.write_error}")
    if not has_failed or (delivery.has_lost_reader and ending.status == 128 + signal.SIGPIPE):
        return
    if delivery.ends_in_mid_line:
        with suppress(OSError):
            os.write(2, b"\n")
    worker = signals.children.watch(fork(partial(_guarded, partial(diagnose, relay, delivery.has_lost_reader))))
    deadline = time.monotonic() + patience
    while (status := signals.children.status(worker)) is None:
        if (is_late := time.monotonic() > deadline) or signals.has_come():
            os.kill(worker, signal.SIGKILL)
            if is_late:
                say(f"no diagnosis: it took more than {patience:g} seconds (--patience)")
            return
        time.sleep(_POLL_SECONDS)
    if os.WIFSIGNALED(status):
        say(f"no diagnosis: {signal.strsignal(os.WTERMSIG(status))}")


def _guarded(diagnose: Callable[[], None]) -> None:
    try:
        diagnose()
    except Exception as error:
        say(f"no diagnosis: {str(error) or type(error).__name__}")
