"""Inputs: files, archives and collectors' records in; lines of text out."""
