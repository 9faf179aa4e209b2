"""A visitor pastes or drops a log on the front page."""

import gzip
import random
from pathlib import Path

import big_job
import pytest
from keyboard import tab_to
from playwright.sync_api import expect

LOGS = Path(__file__).parents[1] / "logs"
OOM = "[rank7]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.96 GiB."


@pytest.fixture
def front(page, site_url):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(site_url)
    page.wait_for_selector("#kb-diagnose:enabled")
    return page


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.focus("#kb-log")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+v")


def drop(page, *paths):
    """Through the browser's own handling of a drag from the desktop."""
    session, box = page.context.new_cdp_session(page), page.locator("#kb-log").bounding_box()
    data = {"items": [], "files": [*map(str, paths)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": box["x"] + 9, "y": box["y"] + 9, "data": data})


def result(page, status):
    shown = page.wait_for_selector("#kb-result[data-status]")
    assert shown.get_attribute("data-status") == status, shown.inner_text()
    return page.locator("#kb-result")


def test_a_paste_shows_the_marked_cause_its_consequences_and_the_harmless_lines(front, answer):
    log = (LOGS / "exception-on-rank-1.log").read_text()
    paste(front, log)
    shown = result(front, "diagnosed")
    first, *rest = answer(log)["findings"]
    assert shown.locator("article").get_attribute("data-case") == first["id"]
    assert shown.locator("mark").first.inner_text().startswith("KeyError")
    assert f"Line {first['evidence'][0]['line']}, rank 1" in shown.locator("figcaption").first.inner_text()
    for heading, role in (("Follows from it", "consequence"), ("Harmless", "harmless")):
        titles = shown.locator("section", has=front.get_by_role("heading", name=heading)).locator("a")
        assert titles.all_text_contents() == [one["title"] for one in rest if one["role"] == role] != []


def test_the_example_leads_to_a_fix_to_copy_and_to_its_page(front, site_url):
    front.get_by_role("button", name="Try an example").click()
    shown = result(front, "diagnosed")
    shown.get_by_role("button", name="Copy").first.click()
    assert front.evaluate("navigator.clipboard.readText()") == shown.locator(".kb-run samp").first.inner_text()
    title = shown.locator("h2 a").inner_text()
    shown.locator("h2 a").click()
    expect(front).to_have_url(f"{site_url}cases/nccl/shm-too-small/")
    expect(front.locator("article h1").first).to_have_text(title)


@pytest.mark.parametrize(
    ("text", "status", "says"),
    [
        ("nccl is slow across nodes", "suggested", "Best match"),
        ("zebras eat marmalade", "inconclusive", "No case fits"),
        ("FluxError: the capacitor melted", "inconclusive", "Unexplained"),
        ((LOGS / "healthy.log").read_text(), "clean", "No line shows a failure"),
        ((LOGS / "restarts/recovered.log").read_text(), "clean", "in an earlier attempt"),
    ],
    ids=range(5),
)
def test_each_kind_of_answer(front, text, status, says):
    paste(front, text)
    assert says in result(front, status).text_content()


@pytest.mark.parametrize(
    ("log", "opening"),
    [
        (big_job.timeouts(rank for rank in range(16) if rank != 11), "15 ranks"),
        (big_job.timeouts([0, 1, 3]) + big_job.timeouts([2], collective="BROADCAST"), "Ranks 0, 1, 3"),
        (big_job.out_of_memory(3), "Only one rank"),
        ("".join(map(big_job.out_of_memory, range(8))), "Only one host"),
        ("".join(map(big_job.out_of_memory, (1, 2, 9))), "3 of 16"),
        ("".join(map(big_job.out_of_memory, range(16))), "All 16"),
    ],
    ids=range(6),
)
def test_hangs_and_reach_are_worded_as_the_command_words_them(front, kbfind, log, opening):
    log = big_job.start_up(16) + log
    paste(front, log)
    sentences = front.locator("#kb-result :is(.kb-hang li, article > p > strong)")
    expect(sentences.first).to_contain_text(opening, timeout=60_000)
    printed = " ".join(kbfind(stdin=log).stdout.split())
    assert [text for text in sentences.all_text_contents() if text not in printed] == []


@pytest.mark.parametrize("pack", [str.encode, lambda text: gzip.compress(text.encode("utf-16"))], ids=["plain", "gzip"])
def test_a_dropped_file(front, tmp_path, pack):
    (tmp_path / "job.out").write_bytes(pack(OOM))
    drop(front, tmp_path / "job.out")
    assert result(front, "diagnosed").locator("article").get_attribute("data-case") == "cuda/out-of-memory"
    expect(front.locator("#kb-status")).to_contain_text("job.out")


@pytest.mark.parametrize("kind", ["binary", "too big", "a folder", "two files"])
def test_what_the_page_cannot_read_points_to_the_command(front, tmp_path, kind):
    (tmp_path / "model.bin").write_bytes(random.Random(0).randbytes(5000))
    with (tmp_path / "huge.log").open("wb") as huge:
        huge.write(b"step 1\n" * 2000)
        huge.truncate(200 << 20)
    paths = {
        "binary": ["model.bin"],
        "too big": ["huge.log"],
        "a folder": ["."],
        "two files": ["model.bin", "huge.log"],
    }
    drop(front, *(tmp_path / name for name in paths[kind]))
    assert "kbfind" in result(front, "refused").get_by_role("alert").inner_text()
    paste(front, OOM)
    expect(front.locator("#kb-result")).to_have_attribute("data-status", "diagnosed", timeout=60_000)


def test_markup_in_a_log_stays_text(front):
    markup = "<img src=x onerror=alert(1)> **bold** {{ 7*7 }} [a](b) </samp><script>alert(2)</script>"
    paste(front, f"{OOM} {markup} \u202e\nFluxError: {markup}\nGloo: Unable to find address for: <b>eth9</b>;id")
    shown = result(front, "diagnosed")
    assert shown.text_content().count(markup) == 2
    assert "\u202e" not in shown.text_content()
    assert shown.locator("img, script, b").count() == 0


def test_the_log_is_in_no_request_and_no_address(front, site_url):
    sent = []
    front.context.on("request", lambda request: sent.append(request.url + (request.post_data or "")))
    paste(front, f"{OOM} secret-token")
    result(front, "diagnosed")
    stored = front.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")
    assert [text for text in (*sent, stored) if "secret" in text] == []
    assert front.url == site_url


def test_the_page_stays_alive_while_it_reads_a_20_mb_paste(front):
    log = big_job.steps(range(300), 256) + big_job.out_of_memory(77)
    assert len(log) > 20e6
    front.evaluate("""() => {
        window.framesWhileReading = 0;
        const tick = () => {
            framesWhileReading += document.getElementById("kb-status").textContent.startsWith("Reading");
            requestAnimationFrame(tick);
        };
        tick();
    }""")
    paste(front, log)
    assert "rank 77" in result(front, "diagnosed").locator("figcaption").first.inner_text()
    assert front.evaluate("framesWhileReading") > 1
    assert front.input_value("#kb-log") == ""


def test_a_new_input_replaces_one_that_is_still_being_read(front, tmp_path):
    (tmp_path / "long.log").write_text(big_job.steps(range(300), 256) + OOM)
    drop(front, tmp_path / "long.log")
    paste(front, "nccl is slow across nodes")
    expect(front.locator("#kb-result")).to_have_attribute("data-status", "suggested", timeout=60_000)


def test_the_keyboard_alone(front):
    # Listening takes effect a moment later, so it starts well before the key that opens the chooser.
    front.on("filechooser", lambda chooser: chooser.set_files(LOGS / "healthy.log"))
    tab_to(front, "#kb-log")
    front.keyboard.type("Unable to find interface for: [0.31.32.145]")
    front.keyboard.press("Control+Enter")
    result(front, "diagnosed")
    tab_to(front, ".kb-copy")
    front.keyboard.press("Enter")
    assert front.evaluate("navigator.clipboard.readText()") == "export GLOO_SOCKET_IFNAME=eth0"
    tab_to(front, "#kb-open")
    front.keyboard.press("Enter")
    expect(front.locator("#kb-result")).to_have_attribute("data-status", "clean", timeout=60_000)


def test_an_answer_fits_a_phone(front):
    front.set_viewport_size({"width": 360, "height": 740})
    paste(front, f"{'x' * 300} {OOM}\nFluxError: {'y' * 300}")
    expect(result(front, "diagnosed").locator("h2")).to_be_in_viewport()
    assert front.evaluate("document.documentElement.scrollWidth") <= 360
