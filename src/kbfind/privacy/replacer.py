"""Replace the personal details in everything that goes into one output."""

from __future__ import annotations

import getpass
import re
import socket
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import get_args

from kbfind.logs.job import short_name
from kbfind.privacy.addresses import addresses_in
from kbfind.privacy.detail import Detail, Kind
from kbfind.privacy.names import is_a_machine, is_a_person, names_in
from kbfind.privacy.stand_ins import StandIns
from kbfind.privacy.tokens import tokens_in

_NUMBERED = re.compile(r"([A-Za-z][\w-]{2,}?)(?:\d+|\[[\d,-]+\])")
_DEVICES = ("gpu", "cpu")  # gpu3 is a device, and gpu03 a host
_NO_FAMILY = ("cuda", "rank", "eth", "host", "numa")


class Replacer:
    """A name that any one of `texts` gives away, as /home/NAME does, is replaced wherever it stands."""

    def __init__(self, texts: Iterable[str], hosts: Iterable[str] = ()) -> None:
        texts = list(dict.fromkeys(texts))
        self._known: dict[str, Kind] = {}
        self._replaced: dict[Kind, set[str]] = defaultdict(set)
        self._stand_ins = StandIns("\n".join(texts))
        with suppress(OSError, KeyError, ImportError):  # a container's user may have no name
            if is_a_person(user := getpass.getuser()):
                self._learn(user, "user name")
        for host in filter(is_a_machine, (*hosts, socket.gethostname())):
            self._learn(host, "host name")
        for text in texts:
            for detail in _found_in(text):
                self._learn(text[detail.start : detail.end], detail.kind)
        self._any_known = self._pattern()

    def details_in(self, text: str) -> list[Detail]:
        """In order and with no overlap."""
        return _apart([*_found_in(text), *self._known_in(text)])

    def replace(self, text: str) -> str:
        return self._with_stand_ins(text, self.details_in(text))

    def replace_in_advice(self, text: str, values: Iterable[str]) -> str:
        """Only what came from the log, in these `values` of fields: a case's own words and examples stay."""
        filled = "\n".join(values)
        details = _apart(self._known_in(text))
        return self._with_stand_ins(
            text, [one for one in details if (value := text[one.start : one.end]) in filled or not value.isalpha()]
        )

    @property
    def notice(self) -> str:
        counts = [
            f"{len(names)} {kind}{'' if len(names) == 1 else 'es' if kind.endswith('s') else 's'}"
            for kind in get_args(Kind)
            if (names := self._replaced.get(kind))
        ]
        done = f"Replaced {', '.join(counts)}." if counts else "Found no user name, host name, address or token."
        return f"{done} kbfind can miss personal details: check before you share this."

    def _learn(self, value: str, kind: Kind) -> None:
        if len(value) > 2 or not value.isalpha():  # a shorter name is too often a word as well
            self._known.setdefault(value, kind)
        if kind == "host name" and not (short := short_name(value)).isalpha() and is_a_machine(short):
            self._known.setdefault(short, kind)

    def _pattern(self) -> re.Pattern[str]:
        """The known details as whole words; and hosts that differ from a known one in their number or domain."""
        hosts = {name for name, kind in self._known.items() if kind == "host name" and "." not in name}
        stems = {found[1] for name in hosts if (found := _NUMBERED.fullmatch(name))} - set(_NO_FAMILY)
        choices = [re.escape(value) for value in sorted(self._known, key=lambda value: (-len(value), value))]
        choices += [rf"{re.escape(stem)}(?:\d{{{1 + (stem in _DEVICES)},}}|\[[\d,-]+\])" for stem in sorted(stems)]
        return re.compile(rf"(?<![A-Za-z0-9])(?:{'|'.join(choices) or '(?!)'})(?![A-Za-z0-9])")

    def _known_in(self, text: str) -> Iterator[Detail]:
        for found in self._any_known.finditer(text):
            yield Detail(*found.span(), self._known.get(found[0], "host name"))

    def _with_stand_ins(self, text: str, details: Iterable[Detail]) -> str:
        parts, position = [], 0
        for start, end, kind in details:
            stand_in = self._stand_ins.of(kind, text[start:end])
            self._replaced[kind].add(stand_in.removesuffix(".example.org"))
            parts += [text[position:start], stand_in]
            position = end
        return "".join(parts) + text[position:]


def _found_in(text: str) -> list[Detail]:
    return [*tokens_in(text), *addresses_in(text), *names_in(text)]


def _apart(details: Iterable[Detail]) -> list[Detail]:
    """Of two that overlap, the earlier and then the longer. What sticks out of it is replaced too."""
    kept: list[Detail] = []
    for detail in sorted(details, key=lambda detail: (detail.start, -detail.end)):
        if not kept or detail.start >= kept[-1].end:
            kept.append(detail)
        elif detail.end > kept[-1].end:
            kept.append(detail._replace(start=kept[-1].end))
    return kept
