"""Where Wordbarrel keeps its files."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import platformdirs
from dotenv import dotenv_values

from core.errors import InputError


def environment() -> dict[str, str]:
    """The settings in `./.env`, overridden by the real environment. Empty ones count as unset."""
    try:
        from_file = dotenv_values(".env", encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise InputError(f"Can't read .env ({error}). Save it as readable UTF-8 text.") from None
    both = [*from_file.items(), *os.environ.items()]
    return {name: value.strip() for name, value in both if value and value.strip()}


def whole_number(variables: Mapping[str, str], name: str) -> int | None:
    """Read a setting that is a count, or give None if it is unset."""
    text = variables.get(name)
    if text is not None and not (text.isdecimal() and len(text) < 21 and int(text) >= 1):
        raise InputError(f"{name} must be a whole number, 1 or more. Mend it or unset it.")
    return None if text is None else int(text)


@dataclass(frozen=True)
class Home:
    """The folders that Wordbarrel keeps its files in.

    `data` holds the `state` file, and is to be backed up. `cache` can be deleted at any time.

    >>> home = Home.at("words")
    >>> home.state.name, home.cache.name
    ('state.db', 'cache')
    """

    data: Path
    cache: Path

    @classmethod
    def at(cls, folder: str | os.PathLike[str]) -> "Home":
        """Keep everything in one folder."""
        root = Path(folder).expanduser().absolute()
        return cls(root, root / "cache")

    @classmethod
    def from_environment(cls, variables: Mapping[str, str] = os.environ) -> "Home":
        """Follow WORDBARREL_HOME, or else use the platform's folders for data and caches."""
        if folder := variables.get("WORDBARREL_HOME"):
            return cls.at(folder)
        folders = platformdirs.PlatformDirs("wordbarrel", appauthor=False)
        return cls(folders.user_data_path, folders.user_cache_path)

    @property
    def state(self) -> Path:
        return self.data / "state.db"
