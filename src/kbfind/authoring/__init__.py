"""Writing cases: kbfind new drafts one, and kbfind lint checks it."""
