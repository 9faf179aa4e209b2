"""Logs: what a line says about itself. Nothing here knows a case."""
