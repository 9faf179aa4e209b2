"""Turns the bytes of an untrusted dump into plain lists and dictionaries, in bounded time and memory."""

import io
import pickle
import re
from collections.abc import Iterable
from typing import NoReturn

import msgspec

from kbfind.inputs.dumps.signature import BOM

MAX_BYTES = 32 << 20
# A byte of input can become a dictionary, so the size alone does not bound the memory.
MAX_MEMORY = 100 << 20
DICT_COST, LIST_COST, NUMBER_COST, STRING_COST, SLOT_COST = 200, 80, 32, 80, 20

RUN = 64
# Opcodes of a fixed length that build plain data. The unpickler sizes its memo by the index, so that stays under 2**20.
PLAIN_OPCODES = re.compile(
    rb"(?:[hqK].|[Jj]....|[(\]}aesuN\x88\x89\x94]|M..|r..[\x00-\x0f]\x00|G.{8}|%s){1,%d}"
    % (b"|".join(rb"\x8a\x%02x.{%d}" % (length, length) for length in range(8, -1, -1)), RUN),
    re.DOTALL,
)
LENGTH_BYTES = {pickle.BINUNICODE: 4, pickle.SHORT_BINUNICODE: 1}
CLASS_OPCODES = b"cibRoPQ\x81\x82\x83\x84\x92\x93"


class BadDump(Exception):
    """A dump that cannot be read. The message is one line."""


class NoClasses(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise BadDump("the pickle names a class or function, which no dump does")

    def persistent_load(self, pid: object) -> NoReturn:
        raise BadDump("the pickle refers to an outside object, which no dump does")


def decode(chunks: Iterable[bytes]) -> object:
    data = bytearray()
    for chunk in chunks:
        if len(data) + len(chunk) > MAX_BYTES:
            raise BadDump(f"the dump is larger than {MAX_BYTES >> 20} MiB")
        data += chunk
    return _from_pickle(data) if data.startswith(pickle.PROTO) else _from_json(data)


def _from_json(data: bytearray) -> object:
    if data.startswith(BOM):
        del data[: len(BOM)]
    # One wide character makes Python store its whole string at four bytes a character.
    text = len(data) * (2 if data.isascii() and b"\\u" not in data else 5)
    values = data.count(b",") * (SLOT_COST + NUMBER_COST) + data.count(b'"') * SLOT_COST
    _afford(text + values + data.count(b"{") * DICT_COST + data.count(b"[") * LIST_COST)
    try:
        return msgspec.json.decode(data)
    except RecursionError:
        raise BadDump("the JSON is nested too deeply") from None
    except (msgspec.DecodeError, ValueError):
        raise BadDump("the JSON is damaged or cut short") from None


def _from_pickle(data: bytearray) -> object:
    _disarm(data)
    try:
        return NoClasses(io.BufferedReader(io.BytesIO(data))).load()
    except (pickle.UnpicklingError, ValueError, TypeError, LookupError, AttributeError, EOFError, OverflowError):
        raise BadDump("the pickle is damaged") from None


def _disarm(data: bytearray) -> None:
    """Lets only the opcodes of plain data through: even without classes, a pickle can exhaust memory or the stack."""
    at, cost = 2, 2 * len(data)
    while (opcode := bytes(data[at : at + 1])) != pickle.STOP:
        if found := PLAIN_OPCODES.match(data, at):
            run, at = found[0], found.end()
            cost += min(len(run), RUN) * SLOT_COST + run.count(b"}") * DICT_COST + run.count(b"]") * LIST_COST
            cost += (len(run) - len(run.translate(None, b"MJG\x8a"))) * NUMBER_COST
        elif width := LENGTH_BYTES.get(opcode):
            length = int.from_bytes(data[at + 1 : at + 1 + width], "little")
            at += 1 + width + length
            cost += STRING_COST + 6 * length if at < len(data) else 0
        elif opcode == pickle.TUPLE2:
            # Hashing nested tuples can take forever or overflow the stack, so none is built. A dump's only tuple is
            # a group's name and description, and this leaves the name.
            data[at] = pickle.POP[0]
            at, cost = at + 1, cost + LIST_COST
        elif opcode == pickle.FRAME:
            # At the end of a frame the unpickler may skip bytes, and so find opcodes that were not checked.
            data[at + 1 : at + 9] = bytes(8)
            at, cost = at + 9, cost + LIST_COST
        elif len(data) - at < 10 and not data.endswith(pickle.STOP, at):
            raise BadDump("the pickle is cut short")
        elif opcode in CLASS_OPCODES:
            raise BadDump("the pickle names a class or function, which no dump does")
        else:
            raise BadDump(f"the pickle is damaged at byte {at}")
        _afford(cost)


def _afford(cost: int) -> None:
    if cost > MAX_MEMORY:
        raise BadDump(f"the dump would take more than {MAX_MEMORY >> 20} MiB of memory")
