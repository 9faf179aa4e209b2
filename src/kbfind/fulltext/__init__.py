"""The third tier: full-text search, for plain words."""
