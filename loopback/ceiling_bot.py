"""A bot that solves nothing, but builds and sends a fixed page shaped like /makeaword's."""

import logging
import os

import discord

from bot.interactions.replies import Button, Divider, Menu, card

_ID = "0:16345785d8a0000::makeaword&letters=aeinrstlo"
_LINES = [f"`{length:>2}` **translation** · **alterations**" for length in range(10, 1, -1)]
_LENGTHS = {str(length): f"{length} letters (100)" for length in range(11, 1, -1)}
_BUTTONS = ("All words", "Each letter once", "Everyday only", "Meanings", "Download")


def main() -> None:
    bot = discord.Client(
        intents=discord.Intents.none(), allowed_mentions=discord.AllowedMentions.none()
    )
    tree = discord.app_commands.CommandTree(bot)

    @tree.command()
    async def page(interaction: discord.Interaction, letters: str) -> None:
        buttons = [Button(label, f"{at}:{_ID}") for at, label in enumerate(_BUTTONS)]
        menu = Menu("Choose a length", f"length:{_ID}", _LENGTHS)
        reply = card(letters, "Anagrams: **relations**", Divider(), *_LINES, rows=[menu, buttons])
        await interaction.response.send_message(view=reply.view())

    bot.run(os.environ["DISCORD_TOKEN"], log_level=logging.ERROR)


if __name__ == "__main__":
    main()
