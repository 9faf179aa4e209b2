from kbfind.schemas import NAMES, path_of
from kbfind.schemas.generate import schema_text

for name in NAMES:
    path_of(name).write_text(schema_text(name), "utf-8")
