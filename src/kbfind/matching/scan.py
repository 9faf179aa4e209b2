"""Read logs once, and keep the lines that a diagnosis needs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from kbfind.cases.spelling import plain
from kbfind.errors import InputError
from kbfind.logs.decoding import text_of
from kbfind.logs.line import Line, Place
from kbfind.logs.prefix import Origin
from kbfind.logs.question import MAX_QUESTION
from kbfind.logs.severity import Severity
from kbfind.logs.sources import NO_FILE, Source
from kbfind.matching.episodes import Fate
from kbfind.matching.file_scan import FileScan
from kbfind.matching.keeping import keep, repeats_of
from kbfind.matching.matchers import Matchers
from kbfind.matching.pipeline import Failure, sifted
from kbfind.matching.result import Scan
from kbfind.matching.sieve import Sifted

if TYPE_CHECKING:
    from kbfind.recorder.dump import Dump

Watcher = Callable[[int, int, int], None]  # told the bytes just read, the file's number, and the number of files


def scan(
    sources: Sequence[Source], matchers: Matchers, baseline: Sequence[Source] = (), watcher: Watcher | None = None
) -> Scan:
    if watcher:
        watcher(0, 1, len(sources))
    result = Scan([source.name for source in sources])
    if baseline:
        healthy = Scan([source.name for source in baseline])
        healthy.is_baseline = True
        _read(baseline, matchers, healthy, watcher)
        result.baseline, result.notes, result.skipped = healthy.baseline, healthy.notes, healthy.skipped
        del healthy
    _read(sources, matchers, result, watcher)
    return result


def _read(sources: Sequence[Source], matchers: Matchers, result: Scan, watcher: Watcher | None) -> None:
    dumps: dict[int, Dump] = {}
    for index, parts in groupby(sifted(sources, matchers, result.dull), key=lambda part: part[0]):
        source = sources[index]
        file = FileScan(index, source.name, matchers, result)
        for count, (_, part) in enumerate(parts):
            if isinstance(part, Sifted):
                file.feed(part)
                is_alone = len(sources) == 1 and source.name == NO_FILE and count == 0 and part.is_paste
                text = text_of(part.data) if is_alone else None
                result.short_text = text if text and len(text) <= MAX_QUESTION else None
            elif isinstance(part, Exception):
                _note_failure(index, source, part, result)
            else:
                dumps[index], result.lines[index], result.has_text = part, 0, True
            if watcher:
                watcher(len(part.data) if isinstance(part, Sifted) else 0, index + 1, len(sources))
        file.finish()
    if dumps and not result.is_baseline:
        _compare_dumps(dumps, sources, matchers, result)
    if not result.has_text:
        what = f"{_name(sources[0])} is empty" if len(sources) == 1 else f"the {len(sources)} files hold no text"
        raise InputError(f"nothing to read: {result.notes[0] if result.notes else what}")


def _note_failure(index: int, source: Source, failure: Failure, result: Scan) -> None:
    reason = f"{_name(source)}: {failure.strerror if isinstance(failure, OSError) else failure}"
    if result.lines.get(index):
        result.notes.append(f"{reason}; only its first {result.lines[index]:,} lines were read")
    elif source.optional:
        result.lines.pop(index, None)
        result.notes.append(f"skipped {reason}")
        result.skipped += 1
    else:
        raise InputError(reason)


def _name(source: Source) -> str:
    return "the input" if source.name == NO_FILE else source.name


def _compare_dumps(dumps: dict[int, Dump], sources: Sequence[Source], matchers: Matchers, result: Scan) -> None:
    """A verdict is matched as a line of its dump, so that a case gives the advice."""
    from kbfind.recorder.compare import compare

    comparison = compare(list(dumps.values()))
    result.notes += comparison.notes
    indexes = {sources[index].name: index for index in dumps}
    for part, verdict in enumerate(comparison.verdicts):
        place = Place(indexes[verdict.file], 1, verdict.file, part)
        result.job.add_ranks(place.source, (*verdict.ranks, *verdict.waiting))
        for count, rank in enumerate(verdict.ranks or [None]):
            line = Line(place, verdict.text, plain(verdict.text), verdict.text, Origin(rank=rank), Severity.ERROR)
            repeats = repeats_of(line, matchers.exact.match(line, result.conditions_seen), int(count == 0), result.job)
            keep(repeats, result.trouble[Fate.FINAL])
