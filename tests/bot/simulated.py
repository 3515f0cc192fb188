"""A server with people in it, and short ways to read what the bot said."""

import logging
import re
from datetime import datetime
from types import SimpleNamespace

import discord

from bot.interactions.delivery import view_of
from bot.interactions.replies import Button, line
from loopback.payloads import walk

MORE = "More…"


def message_of(shown):
    """The message that answered an interaction, or the message itself."""
    if hasattr(shown, "followups"):
        return shown.followups[-1] if shown.followups else shown.response
    return shown


def parts_of(shown):
    components = message_of(shown).components
    return list(walk([one if isinstance(one, dict) else one.to_dict() for one in components]))


def markup_of(shown):
    return "\n".join(part["content"] for part in parts_of(shown) if "content" in part)


def text_of(shown):
    """A reply's text, with plain spaces, and each command's mention as people see it."""
    return re.sub(r"<(/[\w -]+):\d+>", r"\1", markup_of(shown).replace("\xa0", " "))


def rows_in(text):
    """Each row's words, by the length that it is labelled with."""
    text = re.sub(r"\[(\w+)]\(.*?\)", r"\1", text)
    rows = re.findall(r"^` ?(\d+)` (.*)", text.replace("*", ""), re.MULTILINE)
    words = {int(length): re.sub(r" ?\+?\d.*", "", row) for length, row in rows}
    return {length: re.findall(r"\w+", row) for length, row in words.items()}


def words_in(text):
    return [word for row in rows_in(text).values() for word in row]


def buttons_of(shown):
    buttons = (part for part in parts_of(shown) if "label" in part)
    return {part["label"]: SimpleNamespace(**{"disabled": False} | part) for part in buttons}


def menus_of(shown):
    """Each menu's id and its values by label, by placeholder."""
    return {
        part["placeholder"]: (
            part["custom_id"],
            {one["label"]: one["value"] for one in part["options"]},
        )
        for part in parts_of(shown)
        if "options" in part
    }


def picture_of(shown):
    return next((part["items"][0] for part in parts_of(shown) if "items" in part), None)


def is_answer(shown):
    return parts_of(shown)[0]["type"] == discord.ComponentType.container.value


def refusal(result):
    """The text of a private reply with nothing else in it."""
    assert result.acknowledged
    assert message_of(result).ephemeral
    assert len(parts_of(result)) == 1
    return text_of(result)


async def file_of(result):
    [file] = message_of(result).attachments
    return (await file.read()).decode()


async def enter(person, shown, words, label="Enter words"):
    form = await person.click(message_of(shown), label=label)
    return await person.submit_modal(form, {"words": words})


class Place:
    """A server of its own: a manager, two members and a channel."""

    def __init__(self, env, name):
        self.guild = env.create_guild(name)
        self.channel = self.guild.create_text_channel("general")
        self.managers = self.guild.create_role(
            "managers", permissions=discord.Permissions(manage_guild=True)
        )
        self.manager = self.guild.add_member(
            env.create_user(f"{name}-manager"), roles=[self.managers]
        )
        self.member = self.guild.add_member(env.create_user(f"{name}-member"))
        self.other = self.guild.add_member(env.create_user(f"{name}-other"))

    async def ask(self, command, /, **options):
        result = await self.member.slash(self.channel, command, **options)
        assert result.acknowledged
        return result

    async def manage(self, command, /, **options):
        result = await self.manager.slash(self.channel, command, **options)
        assert result.acknowledged
        return result

    async def add_list(self, name, words, **options):
        file = ("words.txt", "\n".join(words).encode())
        return await self.manage("dictionary add", name=name, file=file, **options)

    async def click(self, shown, label, by=None):
        """Press a button, by way of More if it is behind that.

        A label that ends in a space stands for the last one that begins so.
        """
        if label.endswith(" "):
            *_, label = (one for one in buttons_of(shown) if one.startswith(label))
        if label not in buttons_of(shown) and MORE in buttons_of(shown):
            shown = await self.click(shown, MORE, by)
        result = await (by or self.member).click(message_of(shown), label=label)
        assert result.acknowledged
        return result

    async def choose(self, shown, start_of_label):
        """Pick from a menu, by way of More if it is behind that."""
        labels = (label for _, values in menus_of(shown).values() for label in values)
        if not any(label.startswith(start_of_label) for label in labels):
            shown = await self.click(shown, MORE)
        [(custom_id, value)] = [
            (custom_id, value)
            for custom_id, values in menus_of(shown).values()
            for label, value in values.items()
            if label.startswith(start_of_label)
        ]
        result = await self.member.select(message_of(shown), [value], custom_id=custom_id)
        assert result.acknowledged
        return result

    async def suggested(self, command, option, typed, **filled):
        choices = await self.manager.autocomplete(self.channel, command, option, typed, **filled)
        return [choice["value"] for choice in choices]


class Server(Place):
    def __init__(self, env, bot, new_bot, caplog):
        super().__init__(env, "home")
        self.env, self.bot, self.errors_taken = env, bot, 0
        self._new_bot, self._caplog = new_bot, caplog

    @property
    def database(self):
        return self.bot.app.services.database

    @property
    def deferrals(self):
        calls = (call for call in self.env.http_requests if call.path.endswith("/callback"))
        return sum(call.json["type"] in (5, 6) for call in calls)

    def days_on(self, days):
        """A clock that is so far ahead of the simulator's."""
        time = datetime.fromisoformat(self.env.backend.now_iso()).timestamp() + days * 86_400
        return lambda: time

    async def post_button(self, custom_id, channel=None):
        """A message with one button, which is labelled Press."""
        channel, view = (
            channel or self.channel,
            view_of(line("A reply", Button("Press", custom_id))),
        )
        await self.bot.get_partial_messageable(channel.id).send(view=view)
        return channel.last_message

    async def restart(self):
        self.bot = await self._new_bot()
        await self.env.restart_bot(self.bot)

    def take_errors(self):
        errors = [record for record in self._caplog.records if record.levelno >= logging.ERROR]
        self.errors_taken = len(errors)
        return errors
