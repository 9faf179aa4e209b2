"""Families of inputs on which the page and the command must agree. Each gives pairs of a name and an input."""

import gzip
import json
import random
import re
import textwrap
from pathlib import Path

from big_job import out_of_memory, start_up, steps, timeouts
from test_saved_logs import FORMS
from two_engines import File

from kbfind.cases.template import template

TESTS = Path(__file__).parents[1]
REPORTS = TESTS.parents[1] / "shared" / "reports"


def per_line(change):
    return lambda text: "".join(f"{change(line)}\n" for line in text.splitlines()).encode()


def folded(line, width):
    return "\n".join(line[at : at + width] for at in range(0, len(line), width))


SAVED_FORMS = {
    **{name: form for name, form in FORMS.items() if name not in ("bzip2", "xz")},
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "two archives": lambda text: gzip.compress(text[:200].encode()) + gzip.compress(text[200:].encode()),
    "quoted": lambda text: json.dumps(text).encode(),
    "spelt colour": per_line(lambda line: f"#033[31m{line}#033[0m"),
    "docker": per_line(lambda line: json.dumps({"log": line, "stream": "stderr", "time": "2025-03-01T10:00:00Z"})),
    "fluentd": per_line(lambda line: json.dumps({"message": line, "level": "info", "kubernetes": {"pod_name": "w-0"}})),
    "srun": per_line(lambda line: f" 3: {line}"),
    "ray": per_line(lambda line: f"(Worker pid=71, ip=10.0.0.7) {line}"),
    "syslog": per_line(lambda line: f"Mar  1 10:00:00 node7.example python[71]: {line}"),
    "emoji": per_line(lambda line: f"\U0001f680 caf\u00e9\u00a0{line} \U0001f525"),
    "stray bytes": lambda text: text.encode().replace(b": ", b": \xe9\x81\xf0\x9f\xc3\xa9 "),
    "run together": lambda text: text.replace("\n", "[rank2]:").encode(),
    "folded": per_line(lambda line: folded(line, 80)),
    "word-wrapped": per_line(lambda line: textwrap.fill(line, 100)),
}


def mistyped(text, chance):
    def typo(word):
        at = chance.randrange(1, len(word[0]) - 2)
        start, a, b, end = word[0][:at], word[0][at], word[0][at + 1], word[0][at + 2 :]
        return start + chance.choice([b + a, b, a + a + b, f"{a} {b}", *[a + b] * 8]) + end

    return re.sub("[a-z]{5,}", typo, text)


DAMAGE = {
    "mistyped": mistyped,
    "screenshot": lambda text, _: text.replace("il", "i1").replace("m", "rn").replace("ou", "0u"),
    "cut": lambda text, chance: text.rstrip()[: -chance.randrange(3, 30)],
    "reworded": lambda text, _: re.sub(" (?:the|a|is) ", " ", text).replace(" to ", " to the "),
    "narrow": lambda text, chance: "\n".join(
        textwrap.fill(line, chance.randrange(40, 70)) for line in text.split("\n")
    ),
}


def examples_of(cases, *kinds):
    for case in cases:
        for number, example in enumerate(case.examples):
            for text in filter(None, (getattr(example, kind) for kind in kinds)):
                yield f"{case.id} example {number}", text


def reports():
    """The labelled reports, where they lie beside the checkout."""
    for path in sorted(REPORTS.glob("*.jsonl")):
        for number, line in enumerate(path.read_text("utf-8").split("\n"), 1):
            if line:
                yield f"{path.name}:{number}", json.loads(line)["text"]


def real_logs():
    for path in sorted(path for path in (TESTS / "logs").rglob("*") if path.is_file()):
        yield str(path.relative_to(TESTS)), path.read_text("utf-8")


def some(inputs, count):
    inputs = list(inputs)
    return random.Random(count).sample(inputs, min(count, len(inputs)))


def examples(cases):
    return examples_of(cases, "log", "ask", "near_miss")


def whole_logs(cases):
    for name, text in (*real_logs(), *reports()):
        yield name, text
        yield f"{name} as a file", File(text.encode())
        yield f"{name} after many lines", "loading\n" * 700 + text


def saved_forms(cases):
    logs = [*some(real_logs(), 8), *some(reports(), 8), *some(examples_of(cases, "log"), 16)]
    for index, (name, text) in enumerate(logs):
        for form, save in SAVED_FORMS.items():
            yield f"{name}, {form}", File(save("loading\n" * 700 * (index % 2) + text))


def damaged_text(cases):
    for seed, (kind, damage) in enumerate(DAMAGE.items()):
        chance = random.Random(seed)
        for name, text in some(examples_of(cases, "log"), 200 + seed):
            yield f"{name}, {kind}", damage(text, chance)


def values_in_commands(cases):
    """Each message with a field that lands in a command, and there a value that a shell must not obey."""
    values = ("$(reboot)", "it's", "a;b", "-rf", "a\x07b", "caf\u00e9", "$&<b>", "/a/b-1.so")
    for case in cases:
        commands = " ".join(step.run or "" for step in (*case.fix, case.check) if step)
        for shape in (template(message.text) for message in case.symptom.messages):
            for value in values if any(f"{{{name}}}" in commands for name in shape.fields) else ():
                parts = (one if isinstance(one, str) else "7" if one.kind == "number" else value for one in shape.parts)
                line = f"[rank0]: {''.join(parts)}"
                yield line, line


def questions(cases):
    chance = random.Random(0)
    for case in some(cases, 150):
        yield f"{case.id} by its title", case.title
        yield f"{case.id} mistyped", mistyped(f"why {case.symptom.summary}", chance)


def big_jobs(cases):
    before, after = start_up(16) + steps(range(4), 16), steps(range(4, 12), 16)
    for index, (name, text) in enumerate(some(examples_of(cases, "log"), 240)):
        fault = "".join(f"[rank5]: {line}\n" for line in text.splitlines()) if index % 2 else f"{text}\n"
        ends = {"timeouts": timeouts(set(range(16)) - {5}), "steps": after, "both": after + out_of_memory(3)}
        end = list(ends)[index % 3]
        yield f"{name}, then {end}", before + fault + ends[end]
    yield "one rank in another collective", before + timeouts(range(15)) + timeouts([15], 4099, "BROADCAST")
    yield "two groups", before + timeouts(range(8)) + timeouts(range(8, 16), 17)
    yield "no prefixes", re.sub(r"\[rank\d+\]:", "", before + timeouts(range(1, 16)))
    blocks = start_up(64) + steps(range(150), 64) + out_of_memory(9) + timeouts(range(10, 64))
    yield "several blocks", blocks
    yield "several blocks in a file", File(blocks.encode())
    yield (
        "several blocks in two archives",
        File(gzip.compress(blocks.encode()) + gzip.compress(out_of_memory(1).encode())),
    )


def odd_inputs(cases):
    cause = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.96 GiB.\n"
    words = ["".join(chr(103 + int(digit)) for digit in str(number)) for number in range(22_000)]
    yield "different errors", "".join(f"ERROR {word}\n" for word in words) + cause
    yield "copies of an error", "ERROR disk on fire\n" * 30_000
    yield "a huge line", "x" * ((1 << 20) - 40) + cause.strip() + "\U0001f525" * 9000
    yield "a traceback that is cut off", 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n'
    yield "half a character", f"\ud83d {cause}"
    for name in ("rank3.log", "node12.err.txt", "lora-rank8.log"):
        yield name, File(cause.encode(), name)
    for word in ("__proto__", "constructor", "toString"):
        yield f"{word} as a question", f"why {word} hangs"
        yield f"{word} as a key and a host", json.dumps({word: "x", "log": f"{word}:1:2 [0] NCCL WARN {word}"})
    chance = random.Random(0)
    for size in range(0, 300, 3):
        yield f"{size} random bytes", File(chance.randbytes(size))


FAMILIES = (examples, whole_logs, saved_forms, damaged_text, values_in_commands, questions, big_jobs, odd_inputs)
