"""kbfind lint: what a case must pass before it is merged."""
