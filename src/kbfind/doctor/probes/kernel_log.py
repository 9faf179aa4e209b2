"""Xids in the kernel's log."""

from __future__ import annotations

import os
import re

from kbfind.doctor.model import Facts
from kbfind.doctor.system import System

_RECENT_SECONDS = 3600
_RECORD_BYTES = 16384
# A record of /dev/kmsg is "priority,sequence,microseconds,flags;text".
_XID = re.compile(rb"^\d+,\d+,(\d+),[^;\n]*;NVRM: Xid \([^)\n]*\): (\d+),", re.MULTILINE)


def xids(system: System) -> Facts:
    if not system.exists("/proc/driver/nvidia"):
        return
    now = float(system.read("/proc/uptime").split()[0])
    latest = {int(xid): int(stamp) / 1e6 for stamp, xid in _XID.findall(_records(system))}
    yield "xid.since_boot", [str(xid) for xid in sorted(latest)]
    yield "xid.recent", [str(xid) for xid in sorted(latest) if now - latest[xid] < _RECENT_SECONDS]


def _records(system: System) -> bytes:
    records: list[bytes] = []
    with open(os.open(system.path("/dev/kmsg"), os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as log:
        while True:
            try:
                record = log.read(_RECORD_BYTES)
            except BrokenPipeError:  # the ring has overwritten the next record
                continue
            if not record:
                return b"".join(records)
            records.append(record)
