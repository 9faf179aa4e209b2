"""The collective that a rank was waiting in when it timed out."""

from __future__ import annotations

import re
from typing import NamedTuple

_WATCHDOG = re.compile(r"Rank (\d{1,9})\] (?:Watchdog caught collective operation timeout: |Work )WorkNCCL\((.*)")
_GLOO = re.compile(r"Timed out waiting \d+ms for (?:send|recv) operation to complete")


class Wait(NamedTuple):
    """Gloo names no collective, and PyTorch 1.11 and before no sequence number."""

    collective: str | None = None
    number: int | None = None


def wait_in(text: str) -> tuple[Wait, int | None] | None:
    """With the rank that the watchdog gives, which counts within its process group."""
    if "WorkNCCL" in text and "time" in text and (watchdog := _WATCHDOG.search(text)):
        number, name = re.search(r"SeqNum=(\d{1,18})", watchdog[2]), re.search(r"OpType=(\w{1,40})", watchdog[2])
        return Wait(name[1] if name else None, int(number[1]) if number else None), int(watchdog[1])
    return (Wait(), None) if "Timed out waiting" in text and _GLOO.search(text) else None
