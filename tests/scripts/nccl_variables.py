"""Add the NCCL_ names that other projects' sources read to the list that doctor holds variables against.

    python tests/scripts/nccl_variables.py GIT_FOLDER...

Reads each repository's HEAD and, for NCCL's sake, the last tag of each release series. Names are only ever added.
"""

import re
import subprocess
import sys
from pathlib import Path

LIST = Path(__file__).parents[2] / "src/kbfind/doctor/nccl-variables.txt"
# A name in a string, in an assignment or alone on a line, or one that a macro gives the prefix to.
WHOLE = re.compile(
    r'"(NCCL_[A-Z0-9_]*[A-Z0-9])"|(?<![\w$])(NCCL_[A-Z0-9_]*[A-Z0-9])=|^(NCCL_[A-Z0-9_]+)$', re.MULTILINE
)
BY_MACRO = re.compile(r'\bNCCL_PARAM\(\s*\w+,\s*"(\w+)"')
BY_NEW_MACRO = re.compile(r"DEFINE_NCCL_PARAM\([^()]*?\b(NCCL_[A-Z0-9_]+)")
# Prose and comments hold slips of their own.
FILES = ("*.c", "*.cc", "*.cpp", "*.cu", "*.h", "*.hpp", "*env.rst", "*env-var*", "*.sh", "*.conf")


def git(folder, *arguments):
    return subprocess.run(["git", "-C", folder, *arguments], capture_output=True).stdout.decode(errors="replace")


def names_in(folder):
    tags = git(folder, "tag", "--list", "v2.*", "--sort=version:refname").split()
    for revision in ("HEAD", *{tag.rpartition(".")[0]: tag for tag in tags}.values()):
        text = git(folder, "grep", "-hI", "-A1", "--no-color", "NCCL_", revision, "--", *FILES)
        yield from ("".join(groups) for groups in WHOLE.findall(text))
        yield from (f"NCCL_{name}" for name in BY_MACRO.findall(text))
        yield from BY_NEW_MACRO.findall(text)


def main(folders):
    rows = LIST.read_text().splitlines()
    heading = [row for row in rows if row.startswith("#")]
    names = {row for row in rows if row not in heading}.union(*map(names_in, folders))
    LIST.write_text("".join(f"{row}\n" for row in (*heading, *sorted(names))))


if __name__ == "__main__":
    main(sys.argv[1:])
