"""What several tests, or tests and benchmarks, share."""
