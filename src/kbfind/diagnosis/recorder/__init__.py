"""Compares the ranks' dumps from PyTorch's flight recorder."""
