"""A contributor writes a case; it loads, or the error says where it is wrong."""

import re
from pathlib import Path

import pytest
from helpers.paths import DATA, ROOT
from hypothesis import given
from hypothesis import strategies as st

from kbfind.authoring.lint.folder import lint
from kbfind.cases.folder import check_folder, load_cases
from kbfind.cases.problem import CaseFile
from kbfind.cases.yaml_reader import read_case
from kbfind.errors import InputError

FORMAT_1 = (DATA / "format-1.yaml").read_text()


def problems(tmp_path, content):
    (tmp_path / "case.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
    return [(problem.line, problem.field, problem.text) for problem in check_folder(tmp_path).problems]


def line_of(text):
    return FORMAT_1[: FORMAT_1.index(text)].count("\n") + 1


def test_a_file_in_the_first_format_opens_whole(tmp_path):
    assert problems(tmp_path, FORMAT_1) == []
    (case,) = load_cases(tmp_path)
    assert case.id == "case"
    assert case.symptom.messages[0].when == {"address": ("0.*",)}
    assert case.symptom.messages[1].weak
    assert case.fix[1].versions == {"pytorch": ">=2.10"}
    assert case.check.run == 'hostname; getent ahosts "$(hostname)"'


def test_the_manuals_example_passes_lint(tmp_path):
    manual = (ROOT / "site" / "case-format.md").read_text()
    (tmp_path / "gloo").mkdir()
    (tmp_path / "gloo" / "numeric-hostname.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.S)[1])
    checked = lint(tmp_path)
    assert (list(checked.cases), checked.problems) == (["gloo/numeric-hostname"], [])


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"---\n{text}...\n".encode(),
    ],
)
def test_a_file_as_editors_save_it_is_the_same_case(save):
    clean = read_case(FORMAT_1.encode(), CaseFile(Path()))
    assert clean is not None
    assert read_case(save(FORMAT_1), CaseFile(Path())) == clean


@pytest.mark.parametrize(
    ("old", "new", "field", "says"),
    [
        ("role: cause", "role: reason", "role", "not one of cause"),
        ("does_not_help:", "doesnot_help:", "doesnot_help", "unknown field doesnot_help; did you mean does_not_help?"),
        ("verified: reproduced", "title: Again", "title", "given twice"),
        ("weak: true", "weak: maybe", "symptom.messages[1].weak", "true or false"),
        ('[{address}]"\n', '[{address]"\n', "symptom.messages[0].text", "a lone {"),
        ('{address: "0.*"}', '{adress: "0.*"}', "symptom.messages[0].when.adress", "not a field"),
        ('">=2.10"', "2.10", "fix[1].versions.pytorch", 'write "==2.10.*"'),
        ("job: multi-node", "job: big", "symptom.messages[1].unless.job", "distributed or multi-node"),
        ("run: export GLOO_SOCKET_IFNAME=eth0", 'run: echo "{address}"', "fix[0].run", "inside quotes"),
        ("title: An", "title: Gloo: an", "", "not valid YAML"),
    ],
)
def test_an_error_names_the_line_and_the_field(tmp_path, old, new, field, says):
    found = problems(tmp_path, FORMAT_1.replace(old, new, 1))
    assert any(one[:2] == (line_of(old), field) and says in one[2] for one in found), found


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("", "empty"),
        ("- a\n- list\n", "expected fields"),
        (b"title: caf\xe9\n", "not UTF-8"),
        ("title: a\x00b\n", "not valid YAML"),
        ("a: &a [x, x]\nb: [*a, *a]\n", "aliases"),
        ("a: " + "[" * 30 + "]" * 30, "levels deep"),
        ("# padding\n" * 30_000, "larger than 256 KiB"),
        ("title: !!python/object/apply:os.getcwd [x]\n", "expected text"),
    ],
    ids=range(8),
)
def test_what_is_no_case_is_refused(tmp_path, content, says):
    assert says in " ".join(text for _, _, text in problems(tmp_path, content))


def test_a_broken_case_stops_loading_with_one_line(write_case, tmp_path):
    path = write_case("flux", role="reason")
    with pytest.raises(InputError, match=rf"^broken case: {re.escape(str(path))}:2: role: [^\n]+$"):
        load_cases(tmp_path / "kb")


@pytest.mark.parametrize(
    ("fields", "field", "says"),
    [
        ({"examples": [{"log": "ERROR something else"}]}, "examples[0]", "expected diagnosed"),
        ({"examples": [{"log": "[rank2]: the flux capacitor has melted", "rank": 3}]}, "examples[0]", "rank 3"),
        ({"examples": [{"near_miss": "the flux capacitor has melted"}]}, "examples[0]", "near miss"),
        ({"examples": [{"ask": "gloo interface"}]}, "examples[0]", "first answers"),
        ({"examples": [{"log": "CUDA error: out of memory\nthe flux capacitor has melted"}]}, "examples[0]", "first"),
        ({"follows": ["cuda/out-of-memroy"]}, "follows[0]", "did you mean cuda/out-of-memory?"),
        ({"follows": ["flux"]}, "follows[0]", "leads back"),
        ({"fix": [{"do": "Wait.", "kind": "workaround"}]}, "fix[0].cost", "costs"),
        ({"root_cause": "It reached {degrees}."}, "root_cause", "no message has the field"),
        ({"references": ["see the wiki"]}, "references[0]", "https://"),
    ],
)
def test_lint_finds_what_loading_allows(write_case, tmp_path, fields, field, says):
    write_case("flux", **fields)
    assert len(load_cases(tmp_path / "kb")) == 1
    assert any(p.field == field and says in p.text for p in lint(tmp_path / "kb").problems)


@given(st.integers(0, len(FORMAT_1)), st.integers(0, 40), st.text(":-[]{}\"'&*!|>#\n a1", max_size=6))
def test_any_edit_gives_a_case_or_a_problem(position, removed, inserted):
    file = CaseFile(Path())
    case = read_case((FORMAT_1[:position] + inserted + FORMAT_1[position + removed :]).encode(), file)
    assert (case is None) == bool(file.problems)


def lint_texts(tmp_path):
    return " | ".join(problem.text for problem in lint(tmp_path / "kb").problems)


@pytest.mark.parametrize(
    ("message", "says"),
    [
        ("flux {what}", "would match too much"),
        ("Connection refused", "fires on another program's error"),
        ("Using network Socket", "fires on a healthy run"),
        ("ifa != nullptr. Unable to find interface for: [{address}]", "takes an example of gloo/numeric-hostname"),
    ],
)
def test_lint_finds_a_message_that_matches_too_much(write_case, tmp_path, message, says):
    write_case("flux", "the flux capacitor has melted", message)
    assert says in lint_texts(tmp_path)


def test_lint_finds_two_cases_for_one_cause(write_case, tmp_path):
    write_case("hot")
    write_case("melted", root_cause="It ran too hot!")
    found = lint_texts(tmp_path)
    assert "nearly the same as in hot" in found
    assert "hot has the same message" in found


def test_cases_may_share_a_message_if_each_has_its_own_check(write_case, tmp_path):
    write_case("hot", check={"run": "sensors", "expect": "Over 90."})
    write_case("old", root_cause="Age wore the part out.", check={"run": "uptime", "expect": "Over a year."})
    assert lint_texts(tmp_path) == ""


def test_lint_gives_all_of_a_files_problems_at_once(tmp_path):
    changes = {
        "root_cause:": "rootcause:",
        '">=2.10"': "2.10",
        "    cost: One node only.\n": "",
        "verified: reproduced\n": "",
    }
    text = FORMAT_1.replace("role: cause", "role: cause\nrole: cause")
    for old, new in changes.items():
        text = text.replace(old, new)
    (tmp_path / "case.yaml").write_text(text)
    found = {problem.field: problem.text for problem in lint(tmp_path).problems}
    assert found.keys() >= {"role", "rootcause", "fix[1].versions.pytorch", "fix[1].cost", "verified"}
    assert "root_cause" not in found
    assert "write reproduced" in found["verified"]


def test_a_draft_fails_lint_and_does_not_stop_the_other_cases(write_case, tmp_path):
    write_case("flux")
    write_case("draft", "TODO: the printed words", root_cause="TODO: why it happens")
    (problem,) = lint(tmp_path / "kb").problems
    assert (problem.field, problem.text) == ("root_cause", "still to be written: why it happens")
    cases = load_cases(tmp_path / "kb")
    assert [case.id for case in cases] == ["flux"]
    assert "draft.yaml, a draft" in cases.warnings[0]


def test_lint_takes_one_file_and_annotates_it_for_github(kbfind, write_case, tmp_path):
    write_case("flux/other", role="reason")
    write_case("flux/melted", follows=["100%, sure"])
    done = kbfind("lint", "--github", "kb/flux/melted.yaml", cwd=tmp_path)
    problem, annotation, total = done.stdout.splitlines()
    line = problem.split(":")[1]
    assert annotation == f"::error file=kb/flux/melted.yaml,line={line},title=follows[0]::there is no case 100%25, sure"
    assert (total, done.returncode) == ("1 case, 1 example run, 1 problem", 2)


def test_a_reference_is_needed_unless_the_fault_was_reproduced(write_case, tmp_path):
    write_case("flux", references=[])
    assert "give the address" in lint_texts(tmp_path)
    write_case("flux", references=[], verified="reproduced")
    assert lint_texts(tmp_path) == ""
