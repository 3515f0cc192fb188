"""The state file: everything that users would miss. One module a subject."""
