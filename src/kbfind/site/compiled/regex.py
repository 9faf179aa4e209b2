"""Python's regular expressions in JavaScript's syntax. A construct that is not known here is an error."""

from __future__ import annotations

import re
from typing import Any

# JavaScript's \w and \b know only ASCII, and its \s is another set. \d stays ASCII, which is all that `Number` reads.
SPACES = r"\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
_ALPHANUMERIC = r"\p{L}\p{N}"
_IN_TEXT = {"w": f"{_ALPHANUMERIC}_", "s": SPACES, "d": r"\d"}
_IN_BYTES = {"w": r"\w", "s": r"\t-\r ", "d": r"\d"}
_ESCAPE = r"\\x[0-9a-fA-F]{2}|\\."
_TOKEN = re.compile(
    rf"{_ESCAPE}|\[\^?\]?(?:\\.|[^\]\\])*\]|\((?:\?(?:P<\w+>|<?[=!]|(?:-?i)?:|))?|(?:[*+?]|\{{\d*,\d*\}}|\{{\d+\}})[?+]?|.",
    re.DOTALL,
)
_MEMBER = re.compile(rf"{_ESCAPE}|.", re.DOTALL)
_LETTERS = re.compile(rf"{_ESCAPE}|([a-z]-[a-z]|[A-Z]-[A-Z]|[A-Za-z])")
_SYNTAX = frozenset(r"^$\.*+?()[]{}|/")


def for_javascript(pattern: re.Pattern[Any]) -> tuple[str, str]:
    """The source and the flags. A pattern for bytes is for a string with one character for each byte."""
    if pattern.flags & ~(re.IGNORECASE | re.DOTALL | re.UNICODE):
        raise ValueError(f"the flags of {pattern!r} have no translation")
    is_text = isinstance(pattern.pattern, str)
    classes = _IN_TEXT if is_text else _IN_BYTES
    tokens = _TOKEN.findall(pattern.pattern if is_text else pattern.pattern.decode("latin-1"))
    # Only the newest browsers know (?i:...) and (?-i:...), so with those both cases of each letter are spelt out.
    ignores_case = bool(pattern.flags & re.IGNORECASE)
    has_flag = ignores_case and "(?-i:" not in tokens
    translated, any_case = [], [ignores_case and not has_flag]  # for each open group
    for token in tokens:
        if token[0] == "(" and token != "(?":
            any_case.append(token == "(?i:" or (any_case[-1] and token != "(?-i:"))
            translated.append("(?:" if token.endswith(":") else token.replace("(?P<", "(?<"))
        elif token == ")":
            any_case.pop()
            translated.append(token)
        elif token == ".":
            translated.append("[^]" if pattern.flags & re.DOTALL else r"[^\n]")
        else:
            translated.append(_piece(token, classes, any_case[-1]))
    return "".join(translated), "i" * has_flag + "u" * is_text


def _piece(token: str, classes: dict[str, str], any_case: bool) -> str:
    if len(token) == 1:
        if token == "$":
            return r"(?=\n?$)"
        if any_case and token.isalpha():
            return f"[{token.lower()}{token.upper()}]"
        return f"\\{token}" if token in "]{}" else token
    if token[0] in "*+?{" and not token.endswith("+"):
        return token.replace("{,", "{0,")
    if token == r"[^\W_]" and classes is _IN_TEXT:
        return f"[{_ALPHANUMERIC}]"
    if token[0] == "[":
        members = _LETTERS.sub(lambda m: m[0] + (m[1] or "").swapcase(), token[1:-1]) if any_case else token[1:-1]
        return f"[{''.join(_member(one, classes) for one in _MEMBER.findall(members))}]"
    if token == r"\b":
        word = f"[{classes['w']}]"
        return f"(?:(?<!{word})(?={word})|(?<={word})(?!{word}))"
    if token[0] == "\\":
        if token != r"\d" and token[1].lower() in classes:
            return f"[{'^' * token[1].isupper()}{classes[token[1].lower()]}]"
        return _escaped(token)
    raise ValueError(f"{token} has no translation")


def _member(token: str, classes: dict[str, str]) -> str:
    if len(token) == 1:
        return r"\]" if token == "]" else token
    return token if token == r"\-" else classes.get(token[1]) or _escaped(token)


def _escaped(token: str) -> str:
    if token[1] in "dfnrtvx" or token[1] in _SYNTAX:
        return token
    if token[1].isascii() and token[1].isalnum():
        raise ValueError(f"{token} has no translation")
    return token[1]  # JavaScript refuses an escape that is not needed
