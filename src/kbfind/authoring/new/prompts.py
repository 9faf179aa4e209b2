"""The questions that kbfind new asks at a terminal."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TypeVar, get_args

import click

from kbfind.authoring.new.draft import Answers
from kbfind.cases.model import Verified
from kbfind.errors import InputError
from kbfind.inputs.sources import printable_name
from kbfind.reports.sentences import printable

Value = TypeVar("Value")


def ask(question: str, read: Callable[[str], Value], default: str = "") -> Value:
    """Asks until `read` takes the answer."""
    while True:
        answer = click.prompt(question, default=default, show_default=bool(default))
        try:
            return read(printable_name(answer).strip())
        except InputError as error:
            click.echo(f"  {printable(str(error))}")


def ask_one_of(question: str, choices: Sequence[str], default: str = "") -> str:
    def read(answer: str) -> str:
        if answer and answer not in choices:
            raise InputError(f"write one of {', '.join(choices)}")
        return answer

    return ask(f"{question} ({', '.join(choices)})", read, default)


def ask_for_the_rest(answers: Answers) -> None:
    """Fills `answers` in place, so that what was typed survives an interruption."""
    click.echo("Press Enter to leave an answer for later.")
    answers.title = answers.title or ask("Title (the cause, in one line)", str)
    answers.cause = answers.cause or ask("Why does it happen", str)
    if not answers.fix and answers.role != "harmless":
        answers.fix = ask("What fixes it", str)
        answers.run = answers.run or (answers.fix and ask("The fix as a command, if there is one", str))
    answers.verified = answers.verified or ask_one_of("How do you know", get_args(Verified))
    answers.references = answers.references or ask("Address of a page or source file that you opened", addresses)


def addresses(text: str) -> tuple[str, ...]:
    for address in text.split():
        if not re.fullmatch(r"https?://\S+", address):
            raise InputError(f"{address!r} is not a reference: give an address that starts with https://")
    return tuple(text.split())
