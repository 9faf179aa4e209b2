"""What the matchers need, built once from all the cases. A run builds or loads only the tables that it uses."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate, chain

from msgspec import Raw, Struct, msgpack

from kbfind.cases.spelling import squeezed
from kbfind.cases.template import template
from kbfind.logs import attempts, blocks, environment, job, severity, steps, tracebacks
from kbfind.matching.literals import Compiled, Literal, compiled
from kbfind.matching.patterns import Pattern, Reference

# A cue's id tells its kind: these come first, then the conditions, then the rest.
COLOUR_CUES = range(len(blocks.SPELT_COLOUR_SIGNS))
_FACT_SIGNS = (*job.SIGNS, *environment.SIGNS, *attempts.SIGNS, *tracebacks.SIGNS)
FACT_CUES = range(COLOUR_CUES.stop, COLOUR_CUES.stop + len(_FACT_SIGNS))
# With a literal this short, Hyperscan steps by one byte and not two, has fewer false starts, and is quicker.
_EVERY_BYTE = Literal(b"\x01\x02")


class Anchored(Struct, array_like=True):
    """What to try on a line that holds one anchor."""

    patterns: list[Reference] = []
    conditions: list[str] = []


class ExactTable(Struct):
    anchors: Compiled
    anchored: list[Raw]


class CueTable(Struct):
    cues: Compiled
    conditions: list[list[str]]  # for the cues that follow FACT_CUES
    steps: Compiled


class FuzzyTable(Struct):
    holders: bytes  # for each bucket of pieces in turn, the numbers of the openings that hold one
    starts: bytes  # where each bucket's holders start; both are arrays
    piece_lengths: list[int]
    openings: list[Raw]  # each with its pattern
    vocabulary: str  # words between spaces


def _each_packed(items: Iterable[object]) -> list[Raw]:
    return [Raw(msgpack.encode(item)) for item in items]


def _conditions(patterns: list[Pattern]) -> list[str]:
    return sorted({text for pattern in patterns for text in pattern.message.needs("log")})


def exact_table(patterns: list[Pattern]) -> ExactTable:
    anchored: dict[bytes, Anchored] = defaultdict(Anchored)
    for pattern in patterns:
        for anchor in sorted(pattern.anchors):
            anchored[anchor].patterns.append(pattern.reference)
    for text in _conditions(patterns):
        anchored[template(text).anchor].conditions.append(text)
    return ExactTable(compiled(map(Literal, anchored)), _each_packed(anchored.values()))


def cue_table(patterns: list[Pattern]) -> CueTable:
    from kbfind.matching.cues import cues_in

    conditions: dict[Literal, list[str]] = defaultdict(list)
    for text in _conditions(patterns):
        for cue in sorted(cues_in(template(text).fixed)):
            # A condition may be on every line, and needs to be seen only once.
            is_whole = squeezed(cue.decode()) == squeezed(text) and not any(map(str.isdigit, text))
            conditions[Literal(cue, any_case=True, once=is_whole)].append(text)
    messages = {cue for pattern in patterns for runs in pattern.spellings for cue in cues_in(runs)}
    literals = (
        *map(Literal, blocks.SPELT_COLOUR_SIGNS),
        *(Literal(sign.encode()) for sign in _FACT_SIGNS),
        *conditions,
        *(Literal(sign.encode()) for sign in severity.SIGNS),
        *(Literal(cue, any_case=True) for cue in sorted(messages)),
        _EVERY_BYTE,
    )
    step_signs = (Literal(sign.encode(), any_case=True) for sign in steps.SIGNS)
    return CueTable(compiled(literals), list(conditions.values()), compiled(step_signs))


def fuzzy_table(patterns: list[Pattern]) -> FuzzyTable:
    from kbfind.matching.fuzzy import bucket_of, opening_of, pieces_of, words_of

    openings = sorted((opening, pattern.reference) for pattern in patterns if (opening := opening_of(pattern)))
    pieces = [(piece, number) for number, (opening, _) in enumerate(openings) for piece in pieces_of(opening)]
    buckets: list[list[int]] = [[] for _ in range(2 * len(pieces) + 1)]
    for piece, number in pieces:
        buckets[bucket_of(piece, len(buckets))].append(number)
    vocabulary = sorted({word for pattern in patterns for word in words_of(pattern)})
    return FuzzyTable(
        holders=bytes(array("I", chain.from_iterable(buckets))),
        starts=bytes(array("I", accumulate(map(len, buckets), initial=0))),
        piece_lengths=sorted({len(piece) for piece, _ in pieces}),
        openings=_each_packed(openings),
        vocabulary=f" {' '.join(vocabulary)} ",
    )
