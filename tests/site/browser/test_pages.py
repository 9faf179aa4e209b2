"""The real site's pages, as a visitor uses them."""

import random
import re
import shutil
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from helpers.keyboard import tab_to
from helpers.small_site import HOSTILE, HOSTILE_CASE, Html, build
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

LISTS = "browse components components/nccl symptoms symptoms/will-not-start harmless guides xids exit-codes variables".split()
RESULTS = ".md-search-result__link"

expect.set_options(timeout=60_000)


def search(page, text):
    """The addresses of the results. `fill` presses no key, like a paste with the mouse."""
    box = page.get_by_role("textbox", name="Search")
    box.fill("")
    expect(page.locator(RESULTS)).to_have_count(0)
    box.fill(text)
    page.wait_for_selector(RESULTS)
    return page.locator(RESULTS).evaluate_all("links => links.map(link => link.href)")


def test_no_link_is_dead_and_nothing_is_loaded_from_elsewhere(built_site, knowledge):
    top = "http://site/sub/"
    pages = {
        top + path.relative_to(built_site).as_posix().removesuffix("index.html"): Html(path.read_text("utf-8"))
        for path in built_site.rglob("index.html")
    }
    anchors = {address: {attributes.get("id") for _, attributes in page.tags} for address, page in pages.items()}
    linked = set()
    for address, page in pages.items():
        for tag, attributes in page.tags:
            link = attributes.get("href") or attributes.get("src")
            if link is None or (tag == "a" and urlsplit(link).scheme in ("http", "https")):
                continue
            target, _, anchor = urljoin(address, link).partition("#")
            assert target.startswith(top), (address, link)
            assert target in pages or (built_site / target.removeprefix(top)).is_file(), (address, link)
            assert not anchor or unquote(anchor) in anchors[target], (address, link)
            if "/components/" in address:
                linked.add(target)
    assert linked >= {f"{top}cases/{name}/" for name in knowledge.cases}
    for sheet in built_site.rglob("*.css"):
        assert not re.search(r"(url\(|@import )[\"']?(https?:)?//", sheet.read_text("utf-8")), sheet


@pytest.mark.parametrize(
    ("text", "case"),
    [
        ("[rank3]: RuntimeError: [enforce fail at gloo/transport/tcp/device.cc:212] ifa != nullptr. Unable to find interface for: [0.31.32.145]", "gloo/numeric-hostname"),
        ("node2:88:140 [0] include/shm.h:28 NCCL WARN Call to posix_fallocate failed : No space left on device", "nccl/shm-too-small"),
        ("E1225 api.py:1002] failed (exitcode: -11) local_rank: 2 (pid: 5465) of binary: /usr/bin/python3", "host/segfault"),
        ("NVRM: Xid (PCI:0000:3b:00): 137, pid=1", "xid/nvlink-privilege"),
        ("NCCL_IB_GID_INDEX", "infiniband/wrong-gid-index"),
        ("NCCL_IB_GID_IN", "infiniband/wrong-gid-index"),
        ("xid 79", "xid/fell-off-the-bus"),
        ("title:^ +mpirun -root~ *refuses", "mpi/run-as-root"),
    ],
)  # fmt: skip
def test_search_puts_the_case_first(page, site_url, text, case):
    page.goto(f"{site_url}browse/")
    assert search(page, text)[0] == f"{site_url}cases/{case}/"


def test_search_finds_the_cases_own_example_lines(page, site_url, knowledge):
    examples = [(case.id, example.log or "") for case in knowledge.cases.values() for example in case.examples]
    lines = [(name, log) for name, log in examples if len(log.splitlines()) == 1]
    page.goto(f"{site_url}browse/")
    for name, line in random.Random(0).sample(lines, 40):
        assert f"{site_url}cases/{name}/" in search(page, f"[rank3]: {line.strip()}")[:3], line


def test_search_finds_the_manual(page, site_url):
    page.goto(f"{site_url}browse/")
    assert search(page, "the case format")[0].startswith(f"{site_url}case-format/")


def test_the_index_loads_only_for_a_search_and_again_after_a_failure(page, site_url):
    asked = []

    def fail_once(route):
        asked.append(route.request.url)
        route.continue_() if asked[1:] else route.abort()

    page.context.route("**/assets/search/cases.json", fail_once)
    page.goto(f"{site_url}browse/", wait_until="networkidle")
    assert asked == []
    search(page, "xid 79")
    expect(page.locator(RESULTS)).to_contain_text("did not load")
    assert search(page, "xid 79")[0] == f"{site_url}cases/xid/fell-off-the-bus/"


def test_markup_in_a_case_shows_as_text_in_search(page, site_url, built_site, write_case, tmp_path):
    write_case("flux/hostile", **HOSTILE_CASE)
    folder = built_site / "hostile"
    try:
        assert build(tmp_path, "--site-dir", folder).returncode == 0
        page.goto(f"{site_url}hostile/cases/flux/hostile/")
        search(page, HOSTILE)
        result = page.locator(RESULTS).first
        assert result.text_content().count(HOSTILE) == 3
        assert result.locator("img").count() == 0
    finally:
        shutil.rmtree(folder)


@pytest.mark.parametrize("width", [1280, 390])
def test_the_keyboard_alone_gets_from_a_search_to_a_copied_fix(page, site_url, width):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(f"{site_url}browse/")
    if width < 1000:
        tab_to(page, "[for=__drawer]")
        page.keyboard.press("Enter")
        expect(page.locator("#__drawer")).to_be_checked()
        page.keyboard.press("Enter")
    page.keyboard.press("/")
    page.keyboard.insert_text("mpirun has detected an attempt to run as root")
    page.wait_for_selector(RESULTS)
    page.keyboard.press("Enter")
    page.wait_for_url(f"{site_url}cases/mpi/run-as-root/")
    tab_to(page, ".kb-fixes button")
    page.keyboard.press("Enter")
    assert page.evaluate("navigator.clipboard.readText()") == page.locator(".kb-fixes pre code").first.text_content()


def test_links_lead_from_the_overview_to_a_case_and_on_to_a_variable(page, site_url):
    page.goto(f"{site_url}browse/")
    article = page.locator("article")
    article.get_by_role("link", name="It will not start").click()
    article.get_by_role("link", name="NCCL uses the wrong RoCE GID index").click()
    page.wait_for_url(f"{site_url}cases/infiniband/wrong-gid-index/")
    article.get_by_role("link", name="NCCL_IB_GID_INDEX").first.click()
    expect(page.locator("tr:target")).to_contain_text("NCCL uses the wrong RoCE GID index")


def test_nothing_scrolls_sideways_on_a_phone(page, site_url, knowledge):
    widest = sorted(knowledge.cases.values(), key=lambda case: -max(map(len, repr(case).split())))[:5]
    page.set_viewport_size({"width": 360, "height": 800})
    for address in (*LISTS, *(f"cases/{case.id}" for case in widest)):
        page.goto(f"{site_url}{address}/")
        page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        assert page.evaluate("document.querySelector('article').scrollWidth") <= 360, address
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address


def test_the_colours_follow_the_system_until_the_toggle_is_used(page, site_url):
    body = page.locator("body")
    page.emulate_media(color_scheme="dark")
    page.goto(f"{site_url}browse/")
    expect(body).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_title("Switch to light").click()
    page.goto(f"{site_url}xids/")
    expect(body).to_have_css("background-color", "rgb(255, 255, 255)")
