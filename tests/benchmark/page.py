"""The paste box's speed, beside the command's on the same logs. Run it with `make bench-site`."""

import gzip
import json
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

import click
from benchmark import inputs
from benchmark.timing import Command, in_turn
from helpers.paths import LOGS, ROOT
from playwright.sync_api import sync_playwright

READING_MS = 1000  # between an answer and the next input
PASTE = """text => {
    const box = Object.assign(document.getElementById("kb-log"), { value: text });
    box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
}"""
WATCH_FRAMES = """() => {
    let last = performance.now();
    window.longestFrame = 0;
    const tick = () => {
        longestFrame = Math.max(longestFrame, performance.now() - last);
        last = performance.now();
        requestAnimationFrame(tick);
    };
    tick();
}"""


class Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        path = Path(self.translate_path(self.path))
        self.server.sent.add(path / "index.html" if path.is_dir() else path)
        return super().send_head()

    def log_message(self, *arguments):
        pass


@click.command()
@click.option("--chromium", default="chromium", envvar="CHROMIUM", show_default=True)
@click.option("--rounds", default=5, show_default=True)
def main(chromium, rounds):
    """Exits with 1 if an answer is not the command's, or a figure is over its limit."""
    if not shutil.which(chromium):
        raise click.ClickException(f"{chromium} is missing: install it, or set CHROMIUM to its path")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q", "-d", folder / "site"], cwd=ROOT, check=True)
        inputs.write_log(folder / "job.log", 20 * 10**6)
        # In the order of one visit, each with the most seconds that are acceptable.
        steps = {
            "a paste, from a cold load": ((LOGS / "rank-killed.log").read_text(), 6),
            "a later paste": ((LOGS / "exception-on-rank-1.log").read_text(), 0.5),
            "a file of 20 MB": (folder / "job.log", None),
            "the first question": ("nccl is slow across nodes", None),
            "a later question": ("job hangs at the first step", 0.5),
        }
        commands = {
            title: Command([sys.executable, "-m", "kbfind", "--json", given], {}) for title, (given, _) in steps.items()
        }
        peers = in_turn(commands, rounds)
        browser = playwright.chromium.launch(executable_path=shutil.which(chromium))
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder / "site"))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        visits = [dict(visit(browser, server, steps, peers)) for _ in range(rounds)]
    click.echo(
        "| Input | Page, seconds | Limit | Command, seconds | Ratio | Longest frame, ms | Download, MB | Gzipped |"
    )
    click.echo("|---|--:|--:|--:|--:|--:|--:|--:|")
    is_over = False
    for title, (_, limit) in steps.items():
        seconds, frame, size, packed = map(median, zip(*(one[title] for one in visits), strict=True))
        is_over |= limit is not None and seconds > limit
        times = f"{seconds:.2f} | {limit or ''} | {peers[title].seconds:.2f} | {seconds / peers[title].seconds:.1f}"
        click.echo(f"| {title} | {times} | {frame:.0f} | {size:.1f} | {packed:.1f} |")
    sys.exit(is_over)


def visit(browser, server, steps, peers):
    """For each input: the seconds to its answer, the longest frame, and the megabytes that were sent, plain and gzipped."""
    with browser.new_context() as context:
        page, server.sent, start = context.new_page(), set(), time.perf_counter()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        page.evaluate(WATCH_FRAMES)
        for title, (given, _) in steps.items():
            if isinstance(given, Path):
                page.set_input_files("#kb-file", given)
            else:
                page.evaluate(PASTE, given)
            shown = page.wait_for_function("document.querySelector('#kb-result article')?.dataset.case").json_value()
            seconds, frame = time.perf_counter() - start, page.evaluate("longestFrame")
            if shown != (cause := json.loads(peers[title].output)["findings"][0]["id"]):
                raise click.ClickException(f"the page says {shown}, and the command {cause}")
            files = [path.read_bytes() for path in server.sent]
            yield title, (seconds, frame, *(sum(map(len, some)) / 1e6 for some in (files, map(gzip.compress, files))))
            page.wait_for_timeout(READING_MS)
            page.evaluate("longestFrame = 0")
            server.sent, start = set(), time.perf_counter()


if __name__ == "__main__":
    main(prog_name="benchmark.page")
