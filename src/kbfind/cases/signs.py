"""A case's `machine` field: the facts that point to it. site/doctor.md explains them."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

Meaning = Literal["fault", "warning", "tie-breaker", "ruled-out"]  # the strongest first
FactTests = dict[str, tuple[str, ...]]


class Sign(Struct, frozen=True):
    when: FactTests
    unless: FactTests = {}
    means: Meaning = "fault"
    fields: dict[str, str] = {}  # a message's field, and the fact that fills it


class MachineExample(Struct, frozen=True):
    facts: dict[str, tuple[str, ...]]
    gives: Literal["fault", "warning", "tie-breaker", "ruled-out", "nothing"]


class Signs(Struct, frozen=True):
    signs: tuple[Sign, ...]
    examples: tuple[MachineExample, ...] = ()
