"""One rank's call of a collective, and what its kind lets one conclude."""

from enum import Enum, auto
from typing import NamedTuple

# No rank can finish one of these before all have entered. The root of a broadcast can.
NEEDS_EVERY_RANK = frozenset({"all_reduce", "all_gather", "reduce_scatter", "barrier", "all_reduce_barrier"})
# The inputs of all_to_all, scatter and the sparse and uneven collectives may rightly differ between ranks.
SAME_INPUT = frozenset("all_reduce allreduce_coalesced all_gather reduce_scatter broadcast reduce gather".split())


class State(Enum):
    WAITING = auto()
    FINISHED = auto()
    # Gloo records that a call is over, but not whether it failed. Only a later call shows that the rank went on.
    ENDED = auto()


class Call(NamedTuple):
    group: str
    number: int
    name: str
    state: State
    elements: int | None
    dtype: str
    code_line: str

    @property
    def kind(self) -> str:
        """The list form and the tensor form of a collective are one operation to the backend."""
        return self.name.removeprefix("_").removesuffix("_base").removesuffix("_single")

    @property
    def needs_every_rank(self) -> bool:
        return self.kind in NEEDS_EVERY_RANK and self.elements != 0

    def __str__(self) -> str:
        return f"{self.name} {self.number} of group {self.group}"


class Transfer(NamedTuple):
    """A send or recv that has not finished. `peer` counts within the group."""

    group: str
    name: str
    peer: int
