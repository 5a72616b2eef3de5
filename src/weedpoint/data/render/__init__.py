"""A rendered field with exact labels, for the demo and for tests."""
