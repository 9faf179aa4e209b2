"""The kbfind command, and the subcommands that only show what the API gives."""
