"""From bytes, as people really save logs, to UTF-8; and from one line of that to text."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator

from kbfind.logs.unreadable import NotText

HEAD_BYTES = 8192
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROL = bytes([*range(0x07), *range(0x0E, 0x1B), *range(0x1C, 0x20)])
_HOLE = re.compile(rb"\x00\x00{15,}")  # left in a file on NFS by two writers, or by a crash
_SAFETENSORS = re.compile(rb'....\x00\x00\x00\x00\{"', re.DOTALL)  # a length, a long header in JSON, then tensors


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("kbfind-cp1252", _as_windows_text)


def text_of(line: bytes) -> str:
    return line.decode("utf-8", "kbfind-cp1252")


def peek(chunks: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    """The first bytes, and all the chunks still to be read. An error among the first is raised in its turn."""
    first, failure = b"", None
    try:
        while len(first) < HEAD_BYTES and (chunk := next(chunks, None)) is not None:
            first += chunk
    except Exception as error:
        failure = error

    def whole() -> Iterator[bytes]:
        yield first
        if failure:
            raise failure
        yield from chunks

    return first[:HEAD_BYTES], whole()


def as_utf8(head: bytes, chunks: Iterator[bytes]) -> Iterator[bytes]:
    """The encoding is told by content. Bytes that are not UTF-8 pass, and are read as Windows text by `text_of`."""
    if encoding := _wide_encoding(head):
        yield from map(str.encode, codecs.iterdecode(chunks, encoding, "replace"))
        return
    if head.startswith(b"PK\x03\x04"):
        raise NotText("not a text log: a zip archive")
    if not _is_text(_HOLE.sub(b"", head)) or _SAFETENSORS.match(head):
        raise NotText("not a text log: a binary file")
    yield next(chunks).removeprefix(codecs.BOM_UTF8)
    yield from chunks


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    for encoding, high, low in (("utf-16-le", head[1::2], head[::2]), ("utf-16-be", head[::2], head[1::2])):
        if high.count(0) > 0.9 * len(high) > 0 and _is_text(low) and low.count(0) < 0.1 * len(low):
            return encoding
    return None


def _is_text(sample: bytes) -> bool:
    return len(sample) - len(sample.translate(None, _CONTROL)) <= 2 + len(sample) // 50
