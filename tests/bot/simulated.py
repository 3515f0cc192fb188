"""A server with people in it, and short ways to read what the bot said."""

import logging
from datetime import datetime

import discord


def text_of(shown):
    """All the text of a reply or a message."""
    message = getattr(shown, "response", shown)
    parts = [message.content]
    for embed in message.embeds:
        fields = [f"{field.name}: {field.value}" for field in embed.fields]
        parts += [embed.title, embed.description, *fields, embed.footer.text]
    return "\n".join(filter(None, parts)).replace("\xa0", " ")


def buttons_of(shown):
    message = getattr(shown, "response", shown)
    message = getattr(message, "message", message)
    return {button.label: button for row in message.components for button in row.children}


def refusal(result):
    """The text of a private reply with nothing else in it."""
    assert result.acknowledged
    message = result.followups[-1] if result.followups else result.response
    assert message.ephemeral
    assert not message.embeds
    return message.content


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
        message = getattr(shown, "response", shown)
        result = await (by or self.member).click(getattr(message, "message", message), label=label)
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
        return self.bot.services.database

    @property
    def deferrals(self):
        calls = (call for call in self.env.http_requests if call.path.endswith("/callback"))
        return sum(call.json["type"] in (5, 6) for call in calls)

    def days_on(self, days):
        """A clock that is so far ahead of the simulator's."""
        time = datetime.fromisoformat(self.env.backend.now_iso()).timestamp() + days * 86_400
        return lambda: time

    async def post_old_reply(self, custom_id, **message):
        """A message in the style of the first release, with one button, labelled Old."""
        view = discord.ui.View().add_item(discord.ui.Button(label="Old", custom_id=custom_id))
        view.stop()
        await self.bot.get_partial_messageable(self.channel.id).send(view=view, **message)
        return self.channel.last_message

    async def restart(self):
        self.bot = await self._new_bot()
        await self.env.restart_bot(self.bot)

    def take_errors(self):
        errors = [record for record in self._caplog.records if record.levelno >= logging.ERROR]
        self.errors_taken = len(errors)
        return errors
