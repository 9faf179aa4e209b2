"""Scanning: one pass over a job, in bounded memory."""
