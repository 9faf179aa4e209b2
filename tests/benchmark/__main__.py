"""kbfind's speed and memory, each as a ratio to a peer in the same run. Run it with `make bench`."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import click
from benchmark import inputs
from benchmark.timing import Command, in_turn, run

FILES = 512
PASTE = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.96 GiB."
QUESTION = "nccl is slow across nodes"
# The work, its peer, and the highest ratio that is acceptable.
RATIOS = (
    ("log", "rg", 6),
    (f"{FILES} files", "log", 1.5),
    ("log", "a tenth of the log", 11),
    ("log, 10x cases", "log, 1x cases", 3),
    ("paste, 10x cases", "paste, 1x cases", 3),
    ("question, 10x cases", "question, 1x cases", 3),
    ("paste", "import click", 2.5),
    ("question", "import click", 4),
)
MOST_MEGABYTES = 200


@click.command()
@click.option("--mb", default=1000, show_default=True, help="The size of the log to make up.")
@click.option("--log", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="A log to use instead.")
@click.option("--rank", default=inputs.CULPRIT, show_default=True, help="The rank in it that ran out of GPU memory.")
@click.option("--rounds", default=5, show_default=True, help="For the logs. Short commands get five times as many.")
def main(mb, log, rank, rounds):
    """Exits with 1 if an answer is wrong or a figure is over its limit."""
    if not shutil.which("rg"):
        raise click.ClickException("the peer is missing: install ripgrep")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if log is None:
            inputs.write_log(log := folder / "job.log", mb * 10**6)
        inputs.write_tenth(log, folder / "tenth.log")
        inputs.write_pieces(log, folder / "files", FILES)
        counts = [inputs.copy_kbfind(folder / f"{times}x", times) for times in (1, 10)]
        click.echo(f"A log of {log.stat().st_size / 1e6:,.0f} MB; {counts[0]:,} cases, and {counts[1]:,} as 10x.\n")
        os.sync()  # or the disk's work would take a core from the first rounds
        long, short = commands(folder, log)
        first_run = run(short["paste"])
        results = in_turn(long, rounds) | in_turn(short, 5 * rounds)
    wrong = [name for name, result in results.items() if not is_right(name, result.output, rank)]
    is_over = print_tables(results, first_run)
    if wrong:
        raise click.ClickException(f"wrong answer for: {'; '.join(wrong)}")
    sys.exit(is_over)


def commands(folder, log):
    def kbfind(*arguments, copy=None, piped=None):
        environment = {"XDG_CACHE_HOME": str(folder / "cache"), **({"PYTHONPATH": str(folder / copy)} if copy else {})}
        return Command([Path(sys.executable).with_name("kbfind"), "--json", *arguments], environment, piped)

    long = {
        "rg": Command(["rg", "-c", "-i", "error|warn|fail", log], {}),
        "log": kbfind(log),
        "log from a pipe": kbfind(piped=log),
        f"{FILES} files": kbfind(folder / "files"),
        "a tenth of the log": kbfind(folder / "tenth.log"),
    }
    short = {
        "import click": Command([sys.executable, "-c", "import click"], {}),
        "paste": kbfind(PASTE),
        "question": kbfind(QUESTION),
    }
    for copy in ("1x", "10x"):
        long[f"log, {copy} cases"] = kbfind(log, copy=copy)
        short[f"paste, {copy} cases"] = kbfind(PASTE, copy=copy)
        short[f"question, {copy} cases"] = kbfind(QUESTION, copy=copy)
    return long, short


def is_right(name, output, rank):
    if name in ("rg", "import click"):
        return True
    report = json.loads(output)
    if name.startswith("question"):
        return report["status"] == "suggested"
    causes = [(one["id"], one["evidence"][0]["rank"]) for one in report["findings"] if one["role"] == "cause"]
    return causes[:1] == [("cuda/out-of-memory", None if name.startswith("paste") else rank)]


def print_tables(results, first_run):
    """Returns whether a figure is over its limit."""
    is_over = False
    click.echo("| Work | Seconds | Peer | Seconds | Ratio | Limit |\n|---|--:|---|--:|--:|--:|")
    for work, peer, limit in RATIOS:
        ours, theirs = results[work].seconds, results[peer].seconds
        is_over |= ours / theirs > limit
        click.echo(f"| {work} | {ours:.3f} | {peer} | {theirs:.3f} | {ours / theirs:.2f} | {limit} |")
    click.echo(f"\n| Work | Seconds | Peak MB (limit {MOST_MEGABYTES}) | Ratio to rg's |\n|---|--:|--:|--:|")
    results = results | {"first run, empty cache": first_run}
    for work in ("rg", "log", "log from a pipe", f"{FILES} files", "log, 10x cases", "first run, empty cache"):
        seconds, megabytes, _ = results[work]
        is_over |= work != "rg" and megabytes > MOST_MEGABYTES
        click.echo(f"| {work} | {seconds:.3f} | {megabytes:.0f} | {megabytes / results['rg'].megabytes:.2f} |")
    return is_over


if __name__ == "__main__":
    main(prog_name="benchmark")
