"""Version ranges as comparisons of lists of numbers, which is all that a version in a log is."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from packaging.specifiers import Specifier, SpecifierSet
from packaging.version import Version

# The component; the results of comparing that are allowed; the numbers; and whether only so many are compared.
Comparison = tuple[str, str, tuple[int, ...], bool]


def comparisons(ranges: Mapping[str, str]) -> list[Comparison]:
    return [
        comparison
        for name, text in ranges.items()
        for specifier in sorted(SpecifierSet(text), key=str)
        for comparison in _comparisons(name, specifier)
    ]


def _comparisons(name: str, specifier: Specifier) -> Iterator[Comparison]:
    release = Version(specifier.version.removesuffix(".*")).release
    below, above = specifier.operator in ("<", "<=", "!="), specifier.operator in (">", ">=", "!=", "~=")
    at = specifier.contains(".".join(map(str, release)))
    yield name, "<" * below + "=" * at + ">" * above, release, specifier.version.endswith(".*")
    if specifier.operator == "~=":
        yield name, "=", release[:-1], True
