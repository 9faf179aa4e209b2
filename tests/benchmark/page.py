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
from helpers.paths import ROOT
from playwright.sync_api import sync_playwright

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
    if not shutil.which(chromium):
        raise click.ClickException(f"{chromium} is missing: install it, or set CHROMIUM to its path")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q", "-d", folder / "site"], cwd=ROOT, check=True)
        inputs.write_log(folder / "job.log", 20 * 10**6)
        browser = playwright.chromium.launch(executable_path=shutil.which(chromium))
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder / "site"))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        click.echo("| Log | Page, seconds | Command, seconds | Ratio | Longest frame, ms | Download, MB | Gzipped |")
        click.echo("|---|--:|--:|--:|--:|--:|--:|")
        for title, log in (("the example", ROOT / "site/assets/paste/example.txt"), ("20 MB", folder / "job.log")):
            server.sent = set()
            peer = in_turn({title: Command([sys.executable, "-m", "kbfind", "--json", log], {})}, rounds)[title]
            cause = json.loads(peer.output)["findings"][0]["id"]
            visits = [visit(browser, f"http://127.0.0.1:{server.server_port}/", log, cause) for _ in range(rounds)]
            seconds, frame = map(median, zip(*visits, strict=True))
            files = [path.read_bytes() for path in server.sent]
            size, packed = (sum(map(len, some)) / 1e6 for some in (files, map(gzip.compress, files)))
            times = f"{seconds:.2f} | {peer.seconds:.2f} | {seconds / peer.seconds:.1f}"
            click.echo(f"| {title} | {times} | {frame:.0f} | {size:.1f} | {packed:.1f} |")


def visit(browser, address, log, cause):
    """The seconds from asking for the page, with an empty cache, to the answer; and the longest frame while it reads."""
    with browser.new_context() as context:
        page, start = context.new_page(), time.perf_counter()
        page.goto(address)
        page.evaluate(WATCH_FRAMES)
        page.set_input_files("#kb-file", log)
        shown = page.wait_for_selector("#kb-result article").get_attribute("data-case")
        seconds = time.perf_counter() - start
        if shown != cause:
            raise click.ClickException(f"the page says {shown}, and the command {cause}")
        return seconds, page.evaluate("longestFrame")


if __name__ == "__main__":
    main(prog_name="benchmark.page")
