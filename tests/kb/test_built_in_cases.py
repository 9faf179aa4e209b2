"""The built-in cases prove themselves."""

from pathlib import Path

import pytest
from scripts.upstream_names import names_in, recorded

from kbfind.authoring.lint.folder import lint
from kbfind.cases.folder import built_in_folder, check_folder
from kbfind.cases.ids import current_ids
from kbfind.cases.spelling import plain
from kbfind.cases.template import template
from kbfind.matching.ignored_lines import IgnoredLines

CHECKED = check_folder(built_in_folder())
each_case = pytest.mark.parametrize("case", CHECKED.cases.values(), ids=CHECKED.cases)


@pytest.fixture(scope="module")
def linted():
    return lint(built_in_folder())


@pytest.mark.parametrize("name", CHECKED.files)
def test_case_passes_lint(linted, name):
    assert [str(problem) for problem in linted.files[name].problems] == []


@each_case
def test_every_variable_was_found_upstream(case):
    assert names_in(case) - set(recorded()) == set(), "check the spelling, then run tests/upstream_names.py"


@each_case
def test_every_message_stands_in_an_example(case):
    lines = [plain(line) for example in case.examples for line in (example.log or "").splitlines()]
    assert [m.text for m in case.symptom.messages if not any(map(template(m.text).find, lines))] == []


def test_released_ids_still_answer(knowledge):
    released = (built_in_folder() / "released-ids.txt").read_text().split()
    assert released
    assert set(released) - set(knowledge.cases) - set(current_ids(knowledge.cases.values())) == set()


def test_the_engine_names_no_case(knowledge):
    for module in (Path(__file__).parents[2] / "src").rglob("*.py"):
        if module.parent.name != "cli" and module.name != "command.py":  # its help shows examples
            assert [name for name in knowledge.cases if name in module.read_text()] == []


def test_no_message_makes_the_scan_stop_at_ordinary_lines(knowledge):
    ordinary = (
        "[rank3]: iteration 7 | lm loss: 2.5 | grad norm: 0.3 | error rate: 0.04 | number of nan iterations: 0\n"
        "node1:4003:9003 [3] NCCL INFO AllReduce: opCount 7 sendbuff 0x7f00 count 512 datatype 9 op 0 root 0\n"
    )
    marks = knowledge.matchers.prefilter.mark(ordinary.encode() * 100, IgnoredLines()).marks
    assert [mark for mark in marks if mark.start >= len(ordinary)] == []  # a condition is reported once
