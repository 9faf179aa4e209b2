"""Turn a line into a message that matches it, and that the same fault would match in another run."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from kbfind.authoring.new.fields import Varying, varying_parts
from kbfind.authoring.new.prefixes import own_words
from kbfind.cases.spelling import plain
from kbfind.cases.template import TemplateError, template
from kbfind.logs.line import Line
from kbfind.privacy.replacer import Replacer

_ENOUGH_LETTERS = 20  # with fewer, a message keeps its wrapper and its quoted names
_LETTERS_IN_A_SENTENCE = 30
_LONGEST = 160
_READ = 1000
_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)(?<!\bvs)[.!?](?= [A-Z]|$)|\.?', '(?=[A-Z]\w* )")


def message_from(line: Line, replacer: Replacer) -> str | None:
    """The most general message that is still telling, or else the fullest. None if the line has no words to match."""
    lines = (line.plain, plain(replacer.replace(line.plain)))
    sound = [message for message in _candidates(line, replacer) if all(matches(message, one) for one in lines)]
    return next((one for one in sound if _letters(one) >= _ENOUGH_LETTERS), max(sound, key=_letters, default=None))


def matches(message: str, line: str) -> bool:
    try:
        return template(message).find(line) is not None
    except TemplateError:
        return False


def fixed_words(message: str, gap: str = " ") -> str:
    return plain("".join(part if isinstance(part, str) else gap for part in template(message).parts))


def _candidates(line: Line, replacer: Replacer) -> Iterator[str]:
    texts = own_words(line)
    personal = replacer.details_in(line.plain)
    pieces: list[str] = []
    for with_quoted in (True, False):
        for text in texts:
            # Details are found in the whole line, as a prefix may be what gives one away.
            at = max(0, line.plain.rfind(text))
            inside = [one._replace(start=max(0, one.start - at), end=one.end - at) for one in personal if one.end > at]
            parts = varying_parts(text[:_READ], inside, with_quoted)
            end = _end(text, parts)
            yield _written(text[:end], [part for part in parts if part.end <= end])
            pieces += _fixed_runs(text[:end], parts)
    yield from (_escaped(piece.strip()) for piece in sorted(pieces, key=len, reverse=True))


def _end(text: str, parts: Sequence[Varying]) -> int:
    """After the first sentence that says enough: the advice that follows it changes from release to release."""

    def is_outside(at: int) -> bool:
        return not any(part.start < at < part.end for part in parts)

    for found in _SENTENCE_END.finditer(text, 0, _READ):
        fixed = "".join(_fixed_runs(text[: found.start()], parts))
        if len(fixed) <= _LONGEST and is_outside(found.start()) and _count(fixed) >= _LETTERS_IN_A_SENTENCE:
            return found.start()
    ends = [found.start() for found in re.finditer(r" |$", text) if found.start() <= _READ]
    fitting = [at for at in ends if is_outside(at) and len("".join(_fixed_runs(text[:at], parts))) <= _LONGEST]
    clauses = [at for at in fitting if at == len(text) or (at > _LONGEST // 3 and text[at - 1] in ",;:")]
    return max(clauses or fitting, default=min(_LONGEST, parts[0].start if parts else _LONGEST))


def _fixed_runs(text: str, parts: Sequence[Varying]) -> list[str]:
    starts, ends = [0, *(part.end for part in parts)], [*(part.start for part in parts), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def _written(text: str, parts: Sequence[Varying]) -> str:
    first, *runs = map(_escaped, _fixed_runs(text, parts))
    used: Counter[str] = Counter()
    for part, run in zip(parts, runs, strict=True):
        used[part.name] += 1
        name = part.name + (str(used[part.name]) if used[part.name] > 1 else "")
        first += f"{{{name}{':number' if part.is_number else ''}}}{run}"
    return first.strip().rstrip(" .,:;")


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _letters(message: str) -> int:
    return _count(fixed_words(message))


def _count(text: str) -> int:
    return sum(map(str.isalpha, text))
