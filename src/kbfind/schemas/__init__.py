"""The JSON Schemas of a case file and of a report. `python -m kbfind.schemas` writes them from their types."""

from pathlib import Path

NAMES = ("case", "report")


def path_of(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.json")
