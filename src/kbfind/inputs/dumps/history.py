"""Follows the entries of one process group in one dump, and keeps the few that a comparison needs."""

import re
from collections import deque
from functools import lru_cache

from kbfind.inputs.dumps.calls import Call, State, Transfer
from kbfind.inputs.dumps.fields import Fields, code_line, dtype, elements, field, word

KEPT_FINISHED, KEPT_WAITING = 4, 2
TRANSFER = re.compile(r"(send|recv)(?:_\d{1,6}(?:->|<-)(\d{1,6}))?")


class History:
    """Entries come with their place in the dump, so that the waits of several groups can be put in order."""

    def __init__(self, group: str) -> None:
        self.group = group
        self.last = 0
        self.latest_place = 0
        self.numbers_agree = True
        self.finished: deque[tuple[int, Fields]] = deque(maxlen=KEPT_FINISHED)
        self.waiting: dict[int, tuple[int, Fields]] = {}
        self.transfers: dict[Transfer, int] = {}
        self._batch: list[Transfer] = []
        self._batch_number = -1

    def add(self, place: int, entry: Fields, over: bool) -> None:
        name, number = operation(entry), sequence_number(entry)
        self.latest_place = place
        if found := TRANSFER.match(name):
            # Early releases count transfers among the collectives, though not every rank takes part in them.
            self.numbers_agree &= not 0 < self.last < number and "seq_id" not in entry
            self.last = max(self.last, number)
            self._add_transfer(place, Transfer(self.group, found[1], int(found[2] or -1)), entry, over)
        elif entry.get("is_p2p") or (name == "coalesced" and self._batch):
            # The parts of a batch have no state of their own. It is in the entry that closes the batch.
            self.close_batch(over)
        else:
            self._batch = []
            self.last = max(self.last, number)
            if over:
                # This also clears the parts of a coalesced collective, which share its number and never finish.
                self.waiting.clear()
                self.finished.append((place, entry))
            elif not name.endswith("_oop") and (number in self.waiting or len(self.waiting) < KEPT_WAITING):
                self.waiting[number] = place, entry

    def close_batch(self, over: bool) -> None:
        for transfer in self._batch if over else ():
            self.transfers.pop(transfer, None)
        self._batch = []

    def _add_transfer(self, place: int, transfer: Transfer, entry: Fields, over: bool) -> None:
        number = field(entry, "p2p_seq_id", int, sequence_number(entry))
        if number != self._batch_number:
            self._batch, self._batch_number = [], number
        if over:
            self.transfers.pop(transfer, None)
        else:
            self.transfers.setdefault(transfer, place)
            self._batch.append(transfer)

    def call(self, entry: Fields, state: State) -> Call:
        number, name = sequence_number(entry), operation(entry)
        return _shared(Call(self.group, number, name, state, elements(entry), dtype(entry), code_line(entry)))


def sequence_number(entry: Fields) -> int:
    return field(entry, "seq_id" if "seq_id" in entry else "collective_seq_id", int)


def operation(entry: Fields) -> str:
    return _without_backend(field(entry, "profiling_name", str)[:64])


@lru_cache(maxsize=256)
def _without_backend(name: str) -> str:
    return word(name.rpartition(":")[2]) or "collective"


@lru_cache(maxsize=4096)
def _shared(call: Call) -> Call:
    """Most ranks make the same calls, so their dumps can share them."""
    return call
