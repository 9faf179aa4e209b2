"""Take a program's text out of a collector's JSON record, or out of a quoted string's escapes."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

import msgspec

from kbfind.inputs.decoding import text_of

_ESCAPE = re.compile(rb"\\(?:u00([2-7][0-9a-fA-F])|([nrt\"'/\\]))")
_MEANINGS = {b"n": b"\n", b"r": b"\r", b"t": b"\t"}
_WINDOWS_PATH = re.compile(rb"(?<!\w)[A-Za-z]:\\[^\\]|(?<![\\n])\\[A-Za-z]{3,}\\(?![nrt])\w")
_ENDS_A_LINE = re.compile(rb"\\n(?:\[|\s*$|[\w.]+(?:Error|Exception): )")
# Docker and Fluentd, journald, Cloud Logging; then programs' own records.
_COLLECTED_TEXT = ("log", "MESSAGE", "textPayload")
_OWN_TEXT = ("message", "msg")
_TIMES = ("time", "timestamp", "@timestamp")
_QUIET_LEVELS = ("trace", "debug", "info", "warn", "warning")
_LONGEST_DETAIL = 80


class Record(NamedTuple):
    """What was printed, and what a collector recorded about it."""

    text: str
    time: str | None = None
    host: str | None = None
    is_quiet: bool = False  # the record's level is below error


def record_in(line: bytes) -> Record:
    if line.startswith(b"{") and (record := _from_json(line)):
        return record
    return Record(text_of(unescaped(line) if is_escaped(line) else line))


def is_escaped(line: bytes, fewest: int = 1) -> bool:
    """Whether \\n stands for line ends here, as in a string that Python or JSON has quoted."""
    count = line.count(b"\\n")
    if count < fewest or (count == 1 and not _ENDS_A_LINE.search(line)):
        return False
    return count > 10 or not _WINDOWS_PATH.search(line)


def unescaped(line: bytes) -> bytes:
    return _ESCAPE.sub(lambda m: bytes.fromhex(m[1].decode()) if m[1] else _MEANINGS.get(m[2], m[2]), line)


def _from_json(line: bytes) -> Record | None:
    try:
        record = msgspec.json.decode(text_of(line), type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError):
        return None
    texts = {key: value for key, value in record.items() if isinstance(value, str)}
    key = next((key for key in (*_COLLECTED_TEXT, *_OWN_TEXT) if key in texts), None)
    if key is None:
        return None
    text, is_quiet = texts.pop(key), False
    if key in _OWN_TEXT and "stream" not in record:
        # The error itself may be in a field beside the message.
        if any(len(value) > _LONGEST_DETAIL or name.startswith(("err", "exc")) for name, value in texts.items()):
            return None
        is_quiet = (texts.get("level") or texts.get("levelname", "")).lower() in _QUIET_LEVELS
    pod = record.get("kubernetes")
    host = pod.get("pod_name") if isinstance(pod, dict) else texts.get("_HOSTNAME")
    time = next((texts[name] for name in _TIMES if name in texts), None)
    return Record(text, time, host[:100] if isinstance(host, str) else None, is_quiet)
