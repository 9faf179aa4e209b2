"""kbfind new, as a contributor runs it."""

import gzip
import os
import shlex
import subprocess
import sys

import pytest
import yaml

LINE = "gpu-17:40:90 [3] flux.cc:5 NCCL WARN Flux capacitor at 10.1.2.3 melted in /data/alice/x"
LOG = f"NCCL version 2.19.3+cuda12.1\nreading /home/alice/settings\nWARNING the flux dial is 3 turns loose\n{LINE}\n"
MESSAGE = "Flux capacitor at {address} melted in {path}"
FINISHED = ["--title", "The flux ran hot", "--cause", "Nothing cools {address}.", "--fix", "Cool it."]
FINISHED += ["--run", "cool {address}", "--verified", "reproduced"]


@pytest.fixture
def new(kbfind, tmp_path):
    (tmp_path / "job.log").write_text(LOG)
    return lambda *arguments, **options: kbfind("new", *arguments, cwd=tmp_path, **options)


@pytest.fixture
def drafts(tmp_path):
    return lambda: {str(p.relative_to(tmp_path)): yaml.safe_load(p.read_text()) for p in tmp_path.rglob("*.yaml")}


@pytest.fixture
def typed(new, tmp_path):
    """Runs it at a terminal, where these keys are pressed."""
    pty = pytest.importorskip("pty")

    def typed(keys, *arguments):
        ours, theirs = pty.openpty()
        command = [sys.executable, "-m", "kbfind", "new", *arguments]
        with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, cwd=tmp_path) as process:
            os.write(ours, keys.encode() + b"\x04" * 3)  # so that one question too many fails, and does not hang
            status = process.wait(120)
        os.close(theirs)
        os.close(ours)
        return status

    return typed


def test_a_draft_holds_what_the_log_shows_and_nothing_personal(new, drafts, tmp_path):
    done = new("job.log")
    ((path, case),) = drafts().items()
    text = (tmp_path / path).read_text()
    assert done.returncode == 0 and path.startswith("kbfind-cases/nccl/")
    assert case["symptom"]["messages"] == [MESSAGE]
    assert case["environment"] == {"components": ["nccl"]} and "NCCL 2.19.3" in text
    assert case["examples"] == [
        {"log": "host1:40:90 [3] flux.cc:5 NCCL WARN Flux capacitor at 192.0.2.1 melted in /data/user1/x"}
    ]
    assert "Replaced 1 user name, 1 host name, 1 IP address" in text and "Replaced 1 user name" in done.stdout
    assert "$schema" not in text


def test_one_command_makes_a_finished_case_and_says_how_to_use_it(new, kbfind, tmp_path):
    lint, use = (shlex.split(row)[1:] for row in new("job.log", *FINISHED).stdout.splitlines()[-2:])
    assert lint[0] == "lint" and kbfind(*lint, cwd=tmp_path).returncode == 0
    assert "cool 10.1.2.3" in kbfind(*use, cwd=tmp_path).stdout


@pytest.mark.parametrize("arguments", [[], ["-"], ["/dev/stdin"], [LOG], ["logs"], ["logs/b.log.gz", "--line", "4"]])
def test_every_kind_of_input_gives_the_same_draft(new, tmp_path, arguments):
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs/a.log").write_text("step 1\n")
    (tmp_path / "logs/b.log.gz").write_bytes(gzip.compress(LOG.encode()))
    assert new("--dry-run", *arguments, stdin=LOG).stdout == new("--dry-run", "job.log").stdout != ""
    assert not (tmp_path / "kbfind-cases").exists()


def test_any_line_can_be_chosen_even_deep_in_a_pipe(new):
    done = new("--line", 200_003, "--role", "harmless", "--dry-run", stdin="an ordinary line\n" * 200_000 + LOG)
    case = yaml.safe_load(done.stdout)
    assert case["symptom"]["messages"] == ["the flux dial is {turns:number} turns loose"]
    assert case["role"] == "harmless" and "fix" not in case


def test_words_with_no_mark_of_a_log_are_the_line(new):
    assert "- the flux dial came loose again" in new("--dry-run", "the flux dial came loose again").stdout


def test_a_diagnosed_log_gives_no_draft_unless_a_line_is_named(new, drafts, logs):
    done = new(logs / "numeric-hostname.log")
    assert (done.returncode, drafts()) == (1, {})
    assert "diagnosed already" in done.stdout and "--line" in done.stdout
    done = new(logs / "numeric-hostname.log", "--line", 17, "--message", "Unable to find")
    assert done.returncode == 0 and "does not give this case yet" in done.stdout


def test_a_healthy_log_gives_no_draft(new, drafts, logs):
    assert (new(logs / "healthy.log").returncode, drafts()) == (1, {})


def test_the_lines_shown_for_the_nearest_case_make_it_match(new, kbfind, write_case, tmp_path):
    path = write_case("flux/melted", "the flux capacitor has melted", title="The flux capacitor melted")
    rows = new("job.log", "--kb", "kb", "--dry-run").stderr.splitlines()
    assert rows[rows.index("Nearest cases") + 1].split()[0] == "flux/melted"
    message, example = (next(row for row in rows if row.startswith(start)) for start in ("    - ", "  - log:"))
    case = yaml.safe_load(path.read_text())
    case["symptom"]["messages"] += yaml.safe_load(message)
    case["examples"] += yaml.safe_load(example)
    path.write_text(yaml.safe_dump(case))
    assert kbfind("lint", path).returncode == 0
    assert kbfind("--kb", "kb", "job.log", cwd=tmp_path).returncode == 0


def test_a_draft_goes_to_the_first_team_folder(new, drafts, tmp_path):
    for name in ("ours", "theirs"):
        (tmp_path / name).mkdir()
    done = new("job.log", "--id", "flux/hot", env={"KBFIND_PATH": f"ours{os.pathsep}theirs"})
    assert list(drafts()) == ["ours/flux/hot.yaml"]
    assert done.stdout.split()[-2:] == ["kbfind", "job.log"]


@pytest.mark.parametrize("ending", ["yaml", "yml"])
def test_no_file_is_overwritten(new, tmp_path, ending):
    (tmp_path / "own").mkdir()
    (path := tmp_path / f"own/hot.{ending}").write_text("mine")
    done = new("job.log", "--into", "own", "--id", "hot")
    assert (done.returncode, path.read_text(), os.listdir(path.parent)) == (2, "mine", [path.name])
    assert "exists already" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--id", "gloo/numeric-hostname"], "there is a case"),
        (["--id", "../out"], "not an id"),
        (["--id", "a/../../out"], "not an id"),
        (["--id", "link/out", "--into", "own"], "leads out"),
        (["--into", "job.log"], "not a folder"),
        (["--line", "99"], "past the end"),
        (["--line", "last"], "not a line"),
        (["--line", "other.log:1"], "not among the files"),
        (["--message", "something else"], "does not match"),
        (["--message", "melted {"], "a lone {"),
        (["--message", "at 10.1.2.3 melted"], "personal detail"),
        (["--reference", "a book"], "https://"),
        (["--check", "ls"], "--expect"),
        (["--titel", "x"], "--title"),
    ],
)
def test_bad_input_is_refused_with_its_reason(new, drafts, tmp_path, arguments, reason):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/link").symlink_to(tmp_path)
    done = new("job.log", *arguments)
    (tmp_path / "own/link").unlink()
    assert (done.returncode, drafts()) == (2, {})
    assert reason in done.stderr


def test_a_case_that_cannot_be_written_is_printed(new):
    done = new("job.log", "--into", "job.log/cases", *FINISHED)
    assert done.returncode == 2 and "cannot write" in done.stderr and "title: The flux ran hot" in done.stdout


def test_a_terminal_is_asked_until_the_answers_are_usable(typed, drafts):
    answers = ["y", "", "It ran hot", "No fan.", "Add one.", "fan on", "maybe", "source", "https://example.org/a"]
    assert typed("\n".join([*answers, "../x", "flux/hot", ""]), "job.log") == 0
    case = drafts()["kbfind-cases/flux/hot.yaml"]
    assert (case["title"], case["verified"]) == ("It ran hot", "source")
    assert case["fix"] == [{"do": "Add one.", "run": "fan on"}] and "TODO" not in str(case)


def test_what_was_typed_before_stopping_is_kept(typed, drafts):
    assert typed("y\n\nIt ran hot\n", "job.log") == 0
    (case,) = drafts().values()
    assert case["title"] == "It ran hot" and case["root_cause"].startswith("TODO")


def test_stopping_before_any_answer_writes_nothing(typed, drafts):
    assert (typed("", "job.log"), drafts()) == (130, {})
