"""kbfind from a program: the functions, the schemas and the shell's completion."""

import io
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import pytest
import yaml
from helpers import big_job
from helpers.paths import DATA, ROOT
from jsonschema import Draft202012Validator

import kbfind as api
from kbfind import schemas
from kbfind.cases.folder import built_in_folder
from kbfind.cases.ids import id_of
from kbfind.reports.screen import Screen
from kbfind.reports.terminal import write_report
from kbfind.schemas.generate import schema_text

OOM = "[rank3]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.96 GiB."


def validator(name):
    schema = json.loads(schemas.path_of(name).read_text())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_text_bytes_streams_and_paths_give_the_same_cause(tmp_path):
    (path := tmp_path / "job.log").write_text(OOM)
    with path.open() as text, path.open("rb") as binary:
        logs = [
            OOM,
            OOM.encode("utf-16"),
            io.StringIO(OOM),
            text,
            binary,
            path,
            tmp_path,
            [str(path)],
            tmp_path.glob("*"),
        ]
        causes = [api.diagnose(log).cause for log in logs]
    assert {(cause.id, cause.evidence[0].rank, cause.evidence[0].line) for cause in causes} == {
        ("cuda/out-of-memory", 3, 1)
    }


def test_the_report_is_the_commands(kbfind, logs):
    assert api.diagnose(logs / "rank-killed.log").to_json() + "\n" == kbfind("--json", logs / "rank-killed.log").stdout
    assert api.search("gloo interface").to_json() + "\n" == kbfind("search", "--json", "gloo interface").stdout


def test_there_is_no_cause_unless_it_is_diagnosed():
    report = api.diagnose("nccl is slow across nodes")
    assert (report.status, report.cause, bool(report.findings)) == ("suggested", None, True)


def test_causes_that_the_log_cannot_tell_apart_are_tied(write_case, tmp_path):
    write_case("hot", check={"run": "sensors", "expect": "Over 90."})
    write_case("old", check={"run": "uptime", "expect": "Over a year."})
    report = api.diagnose(f"ERROR the flux capacitor has melted\n{OOM}", knowledge=api.load(tmp_path / "kb"))
    assert [finding.id for finding in report.having("cause")] == ["hot", "old", "cuda/out-of-memory"]
    assert (report.cause.id, report.tied) == ("hot", ("old",))
    assert api.diagnose(OOM).tied == ()


def test_evidence_shows_where_the_message_stands():
    evidence = api.diagnose(f"\t{OOM}".replace(" ", "  ")).cause.evidence[0]
    assert evidence.plain == OOM
    assert evidence.plain[slice(*evidence.span)].startswith("CUDA out of memory")
    assert evidence in {evidence}


@pytest.mark.parametrize("name", ["rank-killed.log", "gloo-hang.log", "restarts/recovered", None])
def test_the_json_alone_gives_the_same_screen(kbfind, logs, name):
    argument = logs / name if name else "nccl is slow across nodes"
    report = msgspec.json.decode(kbfind("--json", argument).stdout, type=api.Report)
    write_report(page := Screen(100, colour=False), report, everything=True)
    assert f"{page}\n" == kbfind("--all", argument).stdout


def test_a_report_of_the_first_release_opens_whole():
    saved = json.loads((DATA / "saved-report-1.json").read_text())
    validator("report").validate(saved)
    report = msgspec.convert(saved, api.Report)
    assert (report.cause.id, report.cause.evidence[0].rank, report.tied) == ("cuda/out-of-memory", 3, ())
    assert (report.unexplained[0].ranks, report.hang.suspects) == (1, (3,))


@pytest.mark.parametrize(
    ("log", "says"), [("", "empty"), ([], "no file"), (Path("gone.log"), "No such file"), ("job.log", "pathlib.Path")]
)
def test_bad_input_raises_one_kind_of_error(log, says):
    with pytest.raises(api.InputError, match=says):
        api.diagnose(log)


def test_threads_may_share_one_knowledge_base():
    knowledge, texts = (
        api.load(),
        [OOM, "nccl is slow across nodes", "job hangs at exit", "FluxError: NCCL socket melted"] * 25,
    )

    def ask(text):
        return api.diagnose(text, knowledge=knowledge).to_json()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, texts)) == [ask(text) for text in texts[:4]] * 25


def test_the_manuals_example_runs(tmp_path):
    (tmp_path / "slurm-4711.out").write_text(OOM)
    code = re.search(r"```python\n(.*?)```", (ROOT / "site" / "api.md").read_text(), re.S)[1]
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert "cuda/out-of-memory" in done.stdout, done.stderr


def test_importing_kbfind_loads_nothing_else():
    code = "import kbfind, sys; print(*(name for name in ('click', 'msgspec', 'kbfind.api') if name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "\n"


@pytest.mark.parametrize("name", schemas.NAMES)
def test_the_published_schema_is_current(kbfind, name):
    assert kbfind("--schema", name).stdout == schema_text(name), "run python -m kbfind.schemas"


def test_every_released_case_fits_the_schema_and_a_misspelt_field_does_not():
    check = validator("case")
    released = set((built_in_folder() / "released-ids.txt").read_text().split())
    paths = [
        DATA / "format-1.yaml",
        *(path for path in built_in_folder().rglob("*.yaml") if id_of(path, built_in_folder()) in released),
    ]
    cases = {path.name: yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in paths}
    assert [name for name, case in cases.items() if not check.is_valid(case)] == []
    assert not check.is_valid({**cases["format-1.yaml"], "rootcause": "typo"})


def test_reports_keep_to_the_published_schema_and_to_the_released_one(logs):
    """report-1.json is the schema as first released, and is never regenerated."""
    released = Draft202012Validator(json.loads((DATA / "report-1.json").read_text()))
    inputs = [
        *logs.glob("*.log"),
        logs / "restarts/recovered",
        "gloo interface",
        " 3: [default1]:FluxError: NCCL socket shut",
    ]
    for log in (*inputs, big_job.start_up(16) + big_job.timeouts(range(15))):
        report = json.loads(api.diagnose(log).to_json())
        for check in (validator("report"), released):
            check.validate(report)
    del report["findings"][0]["evidence"][0]["rank"]
    assert not released.is_valid(report)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("sh", "plain,show"),
        ("slu", "file,slu"),
        ("a.log b", "file,b"),
        ("--base", "plain,--baseline"),
        ("show gloo/num", "plain,gloo/numeric-hostname"),
        ("show --kb kb flu", "plain,flux"),
        ("--kb kb show flu", "plain,flux"),
        ("list infini", "plain,infiniband"),
    ],
)
def test_completion(kbfind, write_case, tmp_path, typed, offered):
    write_case("flux")
    words = {"COMP_WORDS": f"kbfind {typed}", "COMP_CWORD": str(len(typed.split()))}
    done = kbfind(env={"_KBFIND_COMPLETE": "bash_complete", **words}, cwd=tmp_path)
    assert (done.stdout, done.stderr) == (f"{offered}\n", "")
