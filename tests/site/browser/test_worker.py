"""The engine in Pyodide answers as it does on a machine, though its scanner, its RapidFuzz and its Python differ."""

import json
import random

import pytest
from helpers import big_job
from helpers.paths import LOGS

from kbfind import diagnose
from kbfind.site.engine.in_page import shown

pytestmark = pytest.mark.slow

ASK_ALL = """async texts => {
    const { Engine } = await import("./engine.js");
    const engine = (window.engine ??= new Engine(() => {}));
    const answers = [];
    for (const text of JSON.parse(texts)) {
        const ask = (done) => engine.diagnose({ text, wantsSearch: true }, (reply) => (reply.answer ?? reply.error) && done(reply));
        answers.push(await new Promise(ask));
    }
    return JSON.stringify(answers);
}"""


@pytest.fixture(scope="module")
def ask_all(browser, site_url):
    page = browser.new_page()
    page.goto(f"{site_url}assets/paste/engine.js")  # any address of the site will do, and this one runs nothing
    yield lambda texts: json.loads(page.evaluate(ASK_ALL, json.dumps(texts)))
    page.close()


def examples(cases):
    return [example.log or example.ask or example.near_miss for case in cases for example in case.examples]


def damaged_examples(cases):
    sample = random.Random(0).sample(examples(cases), 200)
    return [text.replace("il", "i1").replace("m", "rn")[:-4] for text in sample]


def long_logs(cases):
    """Only in these does the scanner choose the lines that are read."""
    before = big_job.start_up(16) + big_job.steps(range(8), 16)
    faults = [*random.Random(0).sample(examples(cases), 150), *(path.read_text("utf-8") for path in LOGS.glob("*.log"))]
    floods = ["ERROR disk on fire\n" * 30_000, big_job.steps(range(100), 64) + big_job.timeouts(range(15))]
    return [before + fault for fault in (*faults, *floods, "caf\u00e9 \U0001f525 \ud83d " + big_job.out_of_memory(3))]


@pytest.mark.parametrize("inputs", [examples, damaged_examples, long_logs])
def test_the_answer_is_the_commands(ask_all, knowledge, inputs):
    texts = inputs(knowledge.cases.values())
    expected = ({"answer": shown(diagnose(text, knowledge=knowledge))} for text in texts)
    assert [
        text[-300:] for text, ours, theirs in zip(texts, ask_all(texts), expected, strict=True) if ours != theirs
    ] == []
