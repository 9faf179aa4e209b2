"""Privacy: find what identifies a person or a cluster in text that is about to be shared, and replace it."""
