"""Each probe reads one subject, and yields facts by name."""
