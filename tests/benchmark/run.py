"""What `kbfind run` costs a command that prints as fast as it can. Prints the table of site/run.md."""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

KBFIND = shlex.join([sys.executable, "-m", "kbfind", "run", "--keep-env", "--"])
LINE = "[rank3]: step 81920 | loss 2.3456 | lr 3.0e-04 | grad norm 0.91 | 51234 tokens/s"
ERROR = "node1:812:840 [0] NCCL WARN Call to ibv_poll_cq failed with error 12, going on with it"


def commands(megabytes):
    """Each command, with the number of bytes that it prints."""
    size, lines = megabytes * 10**6, megabytes * 1000
    printer = [sys.executable, "-S", "-c", f"import os\nfor _ in range({lines}): os.write(1, b'{LINE}\\n')"]
    return {
        f"`yes`, {megabytes:,} MB": (["sh", "-c", f"yes '{LINE}' | head -c {size}"], size),
        "The same, all error lines": (["sh", "-c", f"yes '{ERROR}' | head -c {size}"], size),
        f"Python, {lines:,} lines, a write each": (printer, lines * (len(LINE) + 1)),
        "`true`": (["true"], 0),
    }


def seconds(script, output, size):
    output.unlink(missing_ok=True)
    start = time.perf_counter()
    subprocess.run(f"{script} >{shlex.quote(str(output))}", shell=True, check=True)
    taken = time.perf_counter() - start
    if output.stat().st_size != size:
        sys.exit(f"{script} wrote {output.stat().st_size:,} bytes, not {size:,}")
    return taken


def peak_megabytes(command):
    """The sum of the peaks of kbfind's processes, read while the job waits at its end. Shared pages count twice."""
    script = f"exec {KBFIND} sh -c {shlex.quote(f'{command}; echo >&2; read _; exit 0')} >/dev/null"
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(script, shell=True, start_new_session=True, **pipes) as job:
        job.stderr.readline()
        total = 0
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError, IndexError):
                if os.getsid(int(folder.name)) == job.pid:
                    total += int((folder / "status").read_text().split("VmHWM:")[1].split()[0])
        job.communicate()
    return total * 1024 / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mb", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    os.environ["PYTHONDONTWRITEBYTECODE"] = ""  # pip compiles what it installs
    print("| command | bare | through `cat` | `kbfind run` | ratio to bare | ratio to `cat` | peak memory |")
    print("|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, (words, size) in commands(options.mb).items():
            command = shlex.join(words)
            ways = (command, f"{command} | cat", f"{KBFIND} {command}")
            rounds = [[seconds(way, Path(folder, "out"), size) for way in ways] for _ in range(options.rounds + 1)]
            bare, piped, run = map(median, zip(*rounds[1:], strict=True))
            ratios = f"{run / bare:.2f} | {run / piped:.2f}" if size else "|"
            memory = peak_megabytes(command)
            print(f"| {name} | {bare:.2f} s | {piped:.2f} s | {run:.2f} s | {ratios} | {memory:.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
