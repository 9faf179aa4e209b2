"""The part of a log that a draft is made from, which takes a second reading."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import NamedTuple

from kbfind.inputs.compression import CHUNK_BYTES
from kbfind.inputs.sources import NO_FILE, Source
from kbfind.logs.line import Line


class Excerpt(NamedTuple):
    line: Line
    near: list[Line]  # the file's first lines, and those around the line


def rereadable(source: Source, stack: ExitStack) -> Source:
    """A pipe can be read only once, so what comes through it is kept until `stack` closes."""
    if source.is_text or source.optional or (source.name != NO_FILE and os.path.isfile(source.name)):
        return source
    copy = stack.enter_context(tempfile.SpooledTemporaryFile(16 * CHUNK_BYTES))  # noqa: SIM115
    unread = source.chunks()

    def chunks() -> Iterator[bytes]:
        copy.seek(0)
        yield from iter(lambda: copy.read(CHUNK_BYTES), b"")
        for chunk in unread:
            copy.write(chunk)
            yield chunk

    return source._replace(chunks=chunks)
