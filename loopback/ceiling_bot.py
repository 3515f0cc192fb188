"""A bot that solves nothing, but sends fixed pages shaped like /makeaword's and /padlock's."""

import asyncio
import io
import logging
import os

import discord

from bot.interactions.delivery import view_of
from bot.interactions.replies import Button, Divider, File, Menu, Reply, card
from bot.solvers.ids import Choose, Switch
from core import Padlock, open_dictionary
from core.solvers.makeaword import GAMES

_ID = ("e=0", "16345785d8a0000", "", "makeaword&letters=aeinrstlo")
_LINES = [f"`{length:>2}` **translation** · **alterations**" for length in range(10, 1, -1)]
_GAMES = {str(number): game.name for number, game in enumerate(GAMES)}
_BUTTONS = ("All 98", "All 400, with reuse", "Meanings")


def main() -> None:
    bot = discord.Client(
        intents=discord.Intents.none(), allowed_mentions=discord.AllowedMentions.none()
    )
    tree = discord.app_commands.CommandTree(bot)

    picture = Padlock("pizza", make_lock=True).solve(asyncio.run(open_dictionary())).picture()

    def fixed_page(letters: str) -> Reply:
        buttons = [Button(label, Switch(at, *_ID)) for at, label in enumerate(_BUTTONS)]
        menu = Menu("Which game?", Choose(0, *_ID), _GAMES)
        return card(letters, *_LINES[3:], Divider(), *_LINES[:3], rows=[menu, buttons])

    @tree.command()
    async def page(interaction: discord.Interaction, letters: str) -> None:
        await interaction.response.send_message(view=view_of(fixed_page(letters)))

    @tree.command()
    async def pictured(interaction: discord.Interaction, letters: str) -> None:
        buttons = [Button(label, Switch(at, *_ID)) for at, label in enumerate(_BUTTONS)]
        shown = File("padlock.png", lambda: picture, "A padlock")
        reply = card(letters, _LINES[0], shown, *_LINES[1:3], rows=[buttons])
        file = discord.File(io.BytesIO(picture), shown.name)
        await interaction.response.send_message(view=view_of(reply), file=file)

    bot.run(os.environ["DISCORD_TOKEN"], log_level=logging.ERROR)


if __name__ == "__main__":
    main()
