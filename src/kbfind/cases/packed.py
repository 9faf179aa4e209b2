"""Cases as the cache holds them. Each is decoded when it is first used, so a run pays only for those that it needs."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import msgspec

from kbfind.cases.ids import with_current_ids
from kbfind.cases.model import Case


def pack(cases: Iterable[Case], warnings: Iterable[str]) -> bytes:
    by_id = {case.id: zlib.compress(msgspec.msgpack.encode(case)) for case in with_current_ids(cases)}
    return msgspec.msgpack.encode((by_id, tuple(warnings)))


class CasesById(Mapping[str, Case]):
    def __init__(self, packed: dict[str, memoryview]) -> None:
        self._packed = packed
        self._decoded: dict[str, Case] = {}

    def __getitem__(self, name: str) -> Case:
        if name not in self._decoded:
            self._decoded[name] = msgspec.msgpack.decode(zlib.decompress(self._packed[name]), type=Case)
        return self._decoded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


class PackedCases(Sequence[Case]):
    def __init__(self, packed: bytes, key: str) -> None:
        by_id, warnings = msgspec.msgpack.decode(packed, type=tuple[dict[str, memoryview], tuple[str, ...]])
        self.by_id = CasesById(by_id)
        self.warnings: tuple[str, ...] = warnings  # about files that were left out
        self.key = key  # of their content, for whatever else is built from them

    @cached_property
    def _all(self) -> tuple[Case, ...]:
        return tuple(self.by_id.values())

    def __getitem__(self, index: Any) -> Any:
        return self._all[index]

    def __len__(self) -> int:
        return len(self.by_id)
