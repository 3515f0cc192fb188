"""A discord.py bot that does no work: the most that any bot can manage on the loopback."""

import io
import logging
import os

import discord

FILE = os.urandom(15_000)  # The size of a padlock picture.


def main() -> None:
    bot = discord.Client(intents=discord.Intents.none())
    tree = discord.app_commands.CommandTree(bot)

    @tree.command()
    async def text(interaction: discord.Interaction) -> None:
        await interaction.response.send_message("pong")

    @tree.command()
    async def file(interaction: discord.Interaction) -> None:
        await interaction.response.send_message(file=discord.File(io.BytesIO(FILE), "a.png"))

    bot.run(os.environ["DISCORD_TOKEN"], log_level=logging.ERROR)


if __name__ == "__main__":
    main()
