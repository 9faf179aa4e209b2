"""Give the same inputs to the site's worker in Chromium and to the Python engine."""

import base64
import io
import json
from typing import NamedTuple

from kbfind.diagnosis.diagnose import diagnose
from kbfind.errors import InputError
from kbfind.logs.sources import from_stream, from_text
from kbfind.reports.json_report import report_json

# Inputs and replies cross as one JSON text, as Playwright is slow to carry nested values.
START = """inputs => {
    window.worker ??= new Worker("worker.js", {type: "module"});
    window.broken ??= new Promise((resolve) => {
        worker.onerror = (event) => resolve(new Error(event.message ?? "the worker did not load"));
    });
    const ask = (message) => new Promise((resolve, reject) => {
        broken.then(reject);
        clearTimeout(window.patience);
        window.patience = setTimeout(() => reject(new Error(`no reply to input ${message.id}`)), 120_000);
        worker.onmessage = ({data}) => data.id === message.id && !("progress" in data) && resolve(data);
        worker.postMessage(message);
    });
    const fileOf = ([name, content]) => {
        const bytes = atob(content);
        return new File([new Uint8Array(bytes.length).map((_, at) => bytes.charCodeAt(at))], name);
    };
    window.replies = (async () => {
        const replies = [];
        for (const [id, input] of JSON.parse(inputs).entries()) {
            replies.push(await ask(typeof input === "string" ? {id, text: input} : {id, file: fileOf(input)}));
        }
        return JSON.stringify(replies);
    })();
}"""


class File(NamedTuple):
    content: bytes
    name: str = "job.log"


class Worker:
    """An input is pasted text or a File."""

    def __init__(self, page, site_url):
        self.page = page
        page.goto(f"{site_url}assets/engine/worker.js")  # any address of the site will do, and this one runs nothing

    def start(self, inputs):
        sent = [one if isinstance(one, str) else [one.name, base64.b64encode(one.content).decode()] for one in inputs]
        self.page.evaluate(START, json.dumps(sent))

    def replies(self):
        return json.loads(self.page.evaluate("replies"))

    def reply(self, one):
        self.start([one])
        return self.replies()[0]

    def call(self, module, function, calls):
        """The result of one of the script's functions for each list of arguments."""
        script = f"async calls => {{ const m = await import('./{module}'); return JSON.stringify(JSON.parse(calls).map(a => ({function})(...a))) }}"
        return json.loads(self.page.evaluate(script, json.dumps(calls)))


def differences(inputs, worker, knowledge):
    """For each named input whose two reports are not equal, the first place where they differ."""
    worker.start(inputs.values())
    expected = [commands_report(one, knowledge) for one in inputs.values()]  # while the browser works
    found = (
        (name, first_difference(report, reply.get("report") or refusal(reply["error"])))
        for name, report, reply in zip(inputs, expected, worker.replies(), strict=True)
    )
    return [f"{name}: {difference}" for name, difference in found if difference]


def refusal(error):
    return error["message"] if error["kind"] == "failed" else "refused"


def commands_report(one, knowledge):
    """What `kbfind --json` prints, with the fields that the worker adds."""
    source = from_text(one) if isinstance(one, str) else from_stream(io.BytesIO(one.content))._replace(name=one.name)
    try:
        report = diagnose([source], knowledge)
    except InputError:
        return "refused"
    printed = json.loads(report_json(report))
    for finding, shown in zip(report.findings, printed["findings"], strict=True):
        shown["case_role"] = finding.case.role
        add_spans(finding.evidence, shown["evidence"])
    add_spans(report.unexplained, printed["unexplained"])
    return {**printed, "leaders": [finding.case.id for finding in report.leaders], "question": report.question}


def add_spans(evidence, shown):
    for one, fields in zip(evidence, shown, strict=True):
        plain = fields["plain"] = one.line.plain
        fields["span"] = one.fit and [len(plain[:at].encode("utf-16-le")) // 2 for at in (one.fit.start, one.fit.end)]


def first_difference(command, page, path="report"):
    if command == page:
        return None
    if isinstance(command, dict) and isinstance(page, dict) and command.keys() == page.keys():
        return next(filter(None, (first_difference(command[key], page[key], f"{path}.{key}") for key in command)))
    if isinstance(command, list) and isinstance(page, list) and len(command) == len(page):
        pairs = enumerate(zip(command, page, strict=True))
        return next(filter(None, (first_difference(*pair, f"{path}[{index}]") for index, pair in pairs)))
    return f"{path} is {command!r:.300} in the command and {page!r:.300} in the page"
