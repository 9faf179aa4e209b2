"""Reads the dumps of PyTorch's flight recorder, and compares the ranks."""
