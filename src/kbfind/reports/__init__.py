"""The output forms of a report: the terminal, Markdown and the page. None knows more than the JSON."""
