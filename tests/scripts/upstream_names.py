"""Record where each NCCL_, TORCH_, UCX_ and GLOO_ name in the cases stands upstream.

    python tests/scripts/upstream_names.py LABEL=FOLDER...

Searches each folder (a checkout, an unpacked wheel, saved output of `ucx_info -f`) for the names that are not yet in
kb/upstream-names.tsv, adds those that it finds, and lists the rest. Lint holds the cases to that file.
"""

import re
import sys
from pathlib import Path

from kbfind.authoring.lint.project_rules import UPSTREAM_NAMES, names_in, upstream_names
from kbfind.cases.folder import built_in_folder, load_cases

RECORD = built_in_folder() / UPSTREAM_NAMES
# NCCL declares most of its variables through a macro that adds the prefix.
NCCL_PARAM = re.compile(rb'NCCL_PARAM\(\w+,\s*"(\w+)"')


def names_under(folder):
    for path in sorted(folder.rglob("*")):
        if path.is_file() and ".git" not in path.parts:
            content = path.read_bytes()
            for prefix in (b"NCCL_", b"TORCH_", b"UCX_", b"GLOO_"):
                for found in re.finditer(prefix + rb"[A-Z0-9_]+", content):
                    if not re.match(rb"\w", content[found.start() - 1 : found.start()]):
                        yield found[0].decode(), path
            yield from ((f"NCCL_{name.decode()}", path) for name in NCCL_PARAM.findall(content))


def main(arguments):
    used = set().union(*map(names_in, load_cases(built_in_folder())))
    record = {name: place for name, place in upstream_names(built_in_folder()).items() if name in used}
    for label, _, folder in (argument.partition("=") for argument in arguments):
        for name, path in names_under(Path(folder)) if used - record.keys() else ():
            if name in used:
                record.setdefault(name, f"{label}: {path.relative_to(folder).as_posix()}")
    RECORD.write_text("".join(f"{name}\t{place}\n" for name, place in sorted(record.items())))
    if missing := sorted(used - record.keys()):
        sys.exit(f"not found upstream: {', '.join(missing)}")


if __name__ == "__main__":
    main(sys.argv[1:])
