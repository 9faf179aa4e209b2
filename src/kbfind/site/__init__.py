"""The web site: a MkDocs plugin that turns the cases into pages."""
