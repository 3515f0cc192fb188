"""The Discord front of `core`."""
