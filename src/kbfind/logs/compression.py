"""A stream's bytes, unpacked if they are compressed. The format is told by content."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator
from typing import IO, Any

from kbfind.logs.unreadable import CutShort, NotText

CHUNK_BYTES = 1 << 20
MAX_EXPANSION = 500  # real logs shrink 10 to 100 times
_EXPANSION_FREE_BYTES = 256 << 20
_WINDOW_LOG = 27  # 128 MiB of history, which is zstd's own default limit and twice what `xz -9` needs
_FED_BYTES = 1 << 16


class _Gzip:
    """zlib, with the interface that the other three share."""

    def __init__(self) -> None:
        import zlib

        self._zlib = zlib.decompressobj(16 + zlib.MAX_WBITS)
        self.needs_input, self.eof, self.unused_data = True, False, b""

    def decompress(self, data: bytes, most: int) -> bytes:
        unpacked = self._zlib.decompress(self._zlib.unconsumed_tail + data, most)
        self.needs_input, self.eof, self.unused_data = len(unpacked) < most, self._zlib.eof, self._zlib.unused_data
        return unpacked


def _bzip2() -> Any:
    import bz2

    return bz2.BZ2Decompressor()


def _xz() -> Any:
    import lzma

    return lzma.LZMADecompressor(memlimit=1 << _WINDOW_LOG)


def _zstd() -> Any:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    return zstd.ZstdDecompressor(options={zstd.DecompressionParameter.window_log_max: _WINDOW_LOG})


_FORMATS = (_Gzip, _bzip2, _xz, _zstd)
# A zstd file may open with a skippable frame, as pzstd's do.
_MAGIC = re.compile(rb"(\x1f\x8b)|(BZh[1-9])|(\xfd7zXZ\x00)|(\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)")


def unpacked(stream: IO[bytes]) -> Iterator[bytes]:
    chunks = _chunks(stream)
    first = next(chunks)
    if magic := _MAGIC.match(first):
        assert magic.lastindex
        yield from _limited(_FORMATS[magic.lastindex - 1], first, chunks)
    else:
        yield first
        yield from chunks


def _chunks(stream: IO[bytes]) -> Iterator[bytes]:
    # A short read is the end. At a terminal, reading again would wait for a second Ctrl-D.
    while len(chunk := stream.read(CHUNK_BYTES)) == CHUNK_BYTES:
        # A chunk of whole lines need not be copied again, and `join`, unlike `+`, lets other threads run.
        yield b"".join((chunk, stream.readline(_FED_BYTES)))
    yield chunk


def _limited(start: Callable[[], Any], first: bytes, rest: Iterator[bytes]) -> Iterator[bytes]:
    packed_size = size = 0

    def pieces() -> Iterator[bytes]:
        nonlocal packed_size
        chunk: bytes | None = first
        while chunk:
            packed_size += len(chunk)
            yield from (chunk[at : at + _FED_BYTES] for at in range(0, len(chunk), _FED_BYTES))
            chunk = next(rest, None)

    try:
        for chunk in _decompressed(start, pieces()):
            yield chunk
            size += len(chunk)
            if size > max(_EXPANSION_FREE_BYTES, MAX_EXPANSION * packed_size):
                break
        else:
            return
    except ImportError as error:
        raise NotText(f"compressed, and this Python has no {error.name} module") from None
    except Exception as error:  # each format has an error class of its own
        raise CutShort(f"the compressed data is damaged or cut short ({error})") from None
    raise CutShort(f"it expands more than {MAX_EXPANSION} times")


def _decompressed(start: Callable[[], Any], pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Archives may stand one after another, as after `cat *.gz`, and be padded with zeros."""
    data = next(pieces)
    while data:
        decompressor = start()
        yield decompressor.decompress(data, CHUNK_BYTES)
        while not decompressor.eof:
            if not (data := next(pieces, b"") if decompressor.needs_input else b"") and decompressor.needs_input:
                raise EOFError("its end is missing")
            yield decompressor.decompress(data, CHUNK_BYTES)
        data = decompressor.unused_data.lstrip(b"\0") or next(filter(None, (p.lstrip(b"\0") for p in pieces)), b"")
