"""A puzzle's public card, which is its only record of who has opened it."""

import asyncio
import hashlib
from dataclasses import dataclass, field, replace

import discord
from cachetools import TTLCache
from discord import ui

from bot.app import App
from bot.games.lock_puzzle.ids import GiveUp
from bot.games.lock_puzzle.parts import lines_of, picture_of, try_id
from bot.games.names import shown_name
from bot.interactions.context import Context
from bot.interactions.delivery import deliver
from bot.interactions.markup import plain, small
from bot.interactions.replies import PRIMARY, Button, Reply
from bot.runtime.clock import stopwatch
from core import LockPuzzle

MOST_LISTED = 5
_OPENED = "🔓 Opened by "
_TAG_LENGTH = 4
_TOKEN_SECONDS = 14 * 60  # An interaction can edit its message for 15 minutes.


@dataclass(frozen=True)
class Card:
    """What a puzzle's message says.

    `tags` marks the setter and each person who is listed, in a few characters that don't name them.
    The setter's is dashes if they are playing.
    """

    puzzle: LockPuzzle
    heading: list[str]  # Its first two lines, ready to show.
    opened: str = ""
    tags: str = "-" * _TAG_LENGTH

    @classmethod
    def new(cls, puzzle: LockPuzzle, setter: str, clue: str) -> "Card":
        whose = f"{shown_name(setter)}'s" if setter else "this"
        about = f"{len(puzzle.barrels)} barrels, one secret word or name."
        return cls(
            puzzle, [f"### Crack {whose} lock", f"{about} Clue: {plain(clue)}" if clue else about]
        )

    @classmethod
    def read(cls, message: discord.Message) -> "Card":
        items = ui.LayoutView.from_message(message).walk_children()
        _, button = [item for item in items if isinstance(item, ui.Button)]
        give_up = GiveUp.read(str(button.custom_id).removeprefix(f"{GiveUp.action}:"))
        lines = lines_of(message)
        opened = next((line for line in lines if line.startswith(_OPENED)), "")
        return cls(LockPuzzle.from_code(give_up.code), lines[:2], opened, give_up.tags)

    def reply(self) -> Reply:
        puzzle = self.puzzle
        barrels = puzzle.alphabet.capitals(" ".join(puzzle.barrels))
        parts = [
            *self.heading,
            picture_of(puzzle, puzzle.rows),
            small(f"Each barrel's letters: `{barrels}`"),
            self.opened,
        ]
        buttons = [
            Button("Try a word", try_id(puzzle), PRIMARY),
            Button("Give up", GiveUp(puzzle.code, self.tags)),
        ]
        return Reply(parts, [buttons])

    def not_listing(self, setter_id: int) -> "Card":
        """Keep someone who knows the secret off the card."""
        return replace(self, tags=self._tag_of(setter_id))

    def opened_by(self, user_id: int, name: str, tries: int) -> "Card":
        """Add a solver, unless they set it, are there already, or came too late."""
        if self.marks(user_id) or len(self.tags) > MOST_LISTED * _TAG_LENGTH:
            return self
        solver = f"{shown_name(name)} in {tries}"
        opened = f"{self.opened}, {solver}" if self.opened else _OPENED + solver
        return replace(self, opened=opened, tags=self.tags + self._tag_of(user_id))

    def marks(self, user_id: int) -> bool:
        """Whether someone is its setter, or is listed."""
        starts = range(0, len(self.tags), _TAG_LENGTH)
        return self._tag_of(user_id) in (self.tags[at : at + _TAG_LENGTH] for at in starts)

    def _tag_of(self, user_id: int) -> str:
        return hashlib.sha256(f"{self.puzzle.code} {user_id}".encode()).hexdigest()[:_TAG_LENGTH]


@dataclass
class _InPlay:
    """A card that people are trying. Clicks bring copies of it that may be out of date already."""

    card: Card | None = None
    interaction: discord.Interaction | None = None  # The latest that can edit it.
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Cards:
    """Adds solvers to cards, one at a time for each card."""

    def __init__(self, app: App) -> None:
        self._app = app
        app.hooks.on_forget.append(self.forget)
        self._in_play: TTLCache[int, _InPlay] = TTLCache(1000, _TOKEN_SECONDS, stopwatch)

    async def note_try_on(self, context: Context, message: discord.Message) -> None:
        """Acknowledge a try that began on a card, and keep it as the way to edit that card.

        Where Wordbarrel is only someone's own app, there is no other way.
        """
        await context.defer()
        in_play = self._in_play[message.id] = self._in_play.get(message.id) or _InPlay()
        in_play.card = in_play.card or Card.read(message)
        in_play.interaction = context.interaction

    async def forget(self, user_id: int, guild_ids: set[int]) -> None:
        """Drop the copies of cards that name a person, and the tokens of their clicks."""
        for card_id, in_play in list(self._in_play.items()):
            clicked = in_play.interaction and in_play.interaction.user.id == user_id
            if clicked or (in_play.card and in_play.card.marks(user_id)):
                self._in_play.pop(card_id, None)

    async def add_solver(self, context: Context, card_id: int, tries: int) -> None:
        """List someone on a card. It raises what Discord does if the card can't be reached."""
        in_play = self._in_play.setdefault(card_id, _InPlay())
        channel = self._app.client.get_partial_messageable(context.interaction.channel_id or 0)
        message = channel.get_partial_message(card_id)

        async def edit(view: ui.LayoutView, files: list[discord.File]) -> None:
            if in_play.interaction:
                await in_play.interaction.edit_original_response(view=view, attachments=files)
            else:
                no_pings = discord.AllowedMentions.none()  # This call ignores the default.
                await message.edit(view=view, attachments=files, allowed_mentions=no_pings)

        async with in_play.turn:
            before = in_play.card or Card.read(await message.fetch())
            after = before.opened_by(context.user_id, context.interaction.user.display_name, tries)
            if after != before:
                await deliver(after.reply(), self._app.mentions, edit)
            in_play.card = after
