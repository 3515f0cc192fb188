"""Errors whose text is written for the person who caused them, and is safe to show."""


class WordbarrelError(Exception):
    """Something that its message explains: what went wrong, and what to do."""


class InputError(WordbarrelError):
    """What was typed or uploaded can't be used."""


class StorageError(WordbarrelError):
    """The state file can't be read or written. The text names paths, so it is for operators."""
