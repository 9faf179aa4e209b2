"""One personal detail, and where it stands in a text."""

from __future__ import annotations

from typing import Literal, NamedTuple

Kind = Literal["user name", "host name", "IP address", "MAC address", "e-mail address", "token"]


class Detail(NamedTuple):
    start: int
    end: int
    kind: Kind
