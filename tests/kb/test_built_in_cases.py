"""The built-in cases prove themselves. Every rule for a case is lint's, so that its author meets it before CI does."""

import pytest
from helpers.paths import ROOT

from kbfind.authoring.lint.folder import lint
from kbfind.authoring.lint.project_rules import RELEASED_IDS
from kbfind.cases.folder import built_in_folder


@pytest.mark.slow
def test_every_case_passes_lint():
    linted = lint(built_in_folder())
    assert [str(problem) for problem in linted.problems] == []
    assert len(linted.cases) == len(list(built_in_folder().rglob("*.y*ml"))) > 800


def test_released_ids_still_answer(knowledge):
    released = (built_in_folder() / RELEASED_IDS).read_text().split()
    assert len([knowledge.case(name) for name in released]) >= 883


def test_the_engine_names_no_case(knowledge):
    modules = (ROOT / "src").rglob("*.py")
    # A command's help shows examples.
    code = "\n".join(path.read_text() for path in modules if path.parent.name != "cli" and path.name != "command.py")
    assert [name for name in knowledge.cases if name in code] == []
