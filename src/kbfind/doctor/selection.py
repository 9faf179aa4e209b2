"""NCCL's rule for NCCL_SOCKET_IFNAME and NCCL_IB_HCA, as in parseStringList and matchIfList of its utils.cc."""

from __future__ import annotations

import re


class Selection:
    """A ^ inverts the whole list, and an = after it makes every name exact. Spaces are part of a name."""

    def __init__(self, setting: str) -> None:
        self._is_inverted = setting.startswith("^")
        setting = setting.removeprefix("^")
        self._is_exact = setting.startswith("=")
        entries = (entry.split(":") for entry in setting.removeprefix("=").split(","))
        self._entries = [(name, _port(rest[0] if rest else "")) for name, *rest in entries if name]

    def takes(self, device: str, port: int | None = None) -> bool:
        fits = any(device == name if self._is_exact else device.startswith(name) for name in self._names(port))
        return (fits or not self._entries) != self._is_inverted

    def names(self, device: str, port: int) -> bool:
        """Whether the list asks for this very device, and not just for a family that it belongs to."""
        return not self._is_inverted and device in self._names(port)

    def _names(self, port: int | None) -> list[str]:
        return [name for name, wanted in self._entries if port is None or wanted in (-1, port)]


def _port(text: str) -> int:
    """As C's atoi reads it; -1 is any port."""
    number = re.match(r"\s*[-+]?[0-9]{1,9}", text)
    return int(number[0]) if number else 0 if text else -1
