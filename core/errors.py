"""Errors whose text is written for the person who caused them, and is safe to show."""


class WordbarrelError(Exception):
    """Any failure whose message says what went wrong, and what to do.

    >>> issubclass(InputError, WordbarrelError)
    True
    """


class InputError(WordbarrelError):
    """What was typed or uploaded can't be used. The message is safe to show to anyone.

    >>> Twins(1).solve(english)
    Traceback (most recent call last):
    core.errors.InputError: length must be from 2 to 64.
    """


class StorageError(WordbarrelError):
    """The state file can't be read or written. The message names paths, so it is for operators.

    >>> issubclass(StorageError, InputError)
    False
    """
