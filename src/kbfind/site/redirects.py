"""A page at each former id's address, which leads on to the case."""

from __future__ import annotations

from markupsafe import Markup

from kbfind.cases.ids import current_ids
from kbfind.site.catalogue import Catalogue

_PAGE = Markup("""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>{title}</title>
<link rel="canonical" href="{address}">
<link rel="icon" href="data:,">
<meta http-equiv="refresh" content="0; url={address}">
<p>This case is now <a href="{address}">{title}</a>.</p>
</html>
""")


def redirects(catalogue: Catalogue) -> dict[str, bytes]:
    return {
        f"cases/{former}/index.html": _PAGE.format(
            title=catalogue.cases[name].title, address="../" * (former.count("/") + 1) + f"{name}/"
        ).encode()
        for former, name in current_ids(catalogue.cases.values()).items()
    }
