"""A command's name in a reply becomes a mention, which can be tapped."""

import re
from collections.abc import Iterable

import discord
from discord import app_commands


class Mentions:
    """The ids that Discord gave the commands. Until they are known, names stay as they are."""

    def __init__(self) -> None:
        self._by_name: dict[str, str] = {}
        self._pattern: re.Pattern[str] | None = None

    def learn(self, commands: Iterable[app_commands.AppCommand]) -> None:
        for command in commands:
            if command.type is not discord.AppCommandType.chat_input:
                continue
            self._by_name[command.name] = command.mention
            for part in command.options:
                if isinstance(part, app_commands.AppCommandGroup):
                    self._by_name[part.qualified_name] = part.mention
                    self._by_name.pop(command.name, None)  # A group can't be run by itself.
        if self._by_name:
            names = "|".join(sorted(self._by_name, key=len, reverse=True))
            # What is in code or in quotation marks is an example, or somebody's own text.
            self._pattern = re.compile(rf"`[^`]*`|“[^”]*”|(?<![\w\\/<])/({names})(?![\w-])")

    def linked(self, text: str) -> str:
        """Turn each command that a text names into its mention."""
        if self._pattern is None or "/" not in text:
            return text
        return self._pattern.sub(lambda match: self._by_name.get(match[1], match[0]), text)
