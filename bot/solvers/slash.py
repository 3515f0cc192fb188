"""Build a solver's slash command from the options that its query declares.

discord.py learns a command's options from its callback's signature. So the callback here takes any
keywords, and is given the signature that it would have had if it were written out by hand:

    async def twins(interaction, *, length: Range[int, 2, 64] = None, lock: str = None, ...)

Discord sends only the options that were filled in, and the query's own defaults supply the rest.
"""

from functools import partial
from inspect import Parameter, Signature
from typing import Any

from discord import app_commands

from bot.app import Command
from bot.interactions import dictionaries
from bot.interactions.context import Context
from bot.interactions.guard import guarded, suggesting
from bot.interactions.options import suggest_dictionary
from bot.solvers.flow import Audience, reply_to, who_sees
from bot.solvers.solver import InDiscord, Solver
from core.engine.locks import PRESETS, presets_like
from core.engine.query import Declared, options_of


@suggesting
async def _suggest_lock(context: Context, typed: str) -> dict[str, str]:
    return {name: f"{name}: {PRESETS[name]}" for name in presets_like(typed)}


_DICTIONARY = Declared("dictionary", str, (), None, "The word list (default: this server's)", None)
_PRIVATE = Declared("private", bool, (), False, "Show the answer only to you", None)
_IN_EVERY_SOLVER = {
    "dictionary": InDiscord(suggest=suggest_dictionary),
    "lock": InDiscord(suggest=_suggest_lock),
}


def slash_command(solver: Solver[Any], name: str) -> Command:
    """Make a command with the query's own options, then dictionary, common and private."""
    declared = options_of(solver.kind)
    if unknown := solver.options.keys() - declared.keys():
        raise TypeError(f"{solver.kind.__name__} has no option {min(unknown)}")
    common, *own = declared.values()

    @guarded
    async def callback(context: Context, /, **given: Any) -> None:  # noqa: ANN401
        await answer_command(context, solver, given)

    parameters = [Parameter("interaction", Parameter.POSITIONAL_ONLY)]
    descriptions, suggestions, choices = {}, {}, {}
    for option in [*own, _DICTIONARY, common, _PRIVATE]:
        here = solver.options.get(option.name) or _IN_EVERY_SOLVER.get(option.name, InDiscord())
        if not here.offered:
            continue
        parameters.append(_parameter(option))
        descriptions[option.name] = here.description or option.description
        if here.suggest:
            suggestions[option.name] = here.suggest
        if values := here.choices or option.choices:
            choices[option.name] = [app_commands.Choice(name=one, value=one) for one in values]
    vars(callback)["__signature__"] = Signature(parameters)
    app_commands.describe(**descriptions)(callback)
    app_commands.autocomplete(**suggestions)(callback)
    app_commands.choices(**choices)(callback)
    return app_commands.Command(
        name=name, description=solver.kind.summary, callback=callback, extras=solver.help.extras
    )


def _parameter(option: Declared) -> Parameter:
    kind: Any = option.kind
    if option.bounds:
        kind = app_commands.Range[int, option.bounds[0], option.bounds[-1]]
    default = Parameter.empty if option.is_required else None
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=default, annotation=kind)


async def answer_command(context: Context, solver: Solver[Any], given: dict[str, Any]) -> None:
    """Answer with the options that were `given`. One that wasn't is None, or isn't there."""
    settings = await context.services.settings(context.guild_id)
    # First, since reading an option may be slow, and a deferral is public or private for good.
    in_private = bool(given.pop("private", None))
    context.private = who_sees(settings.answers, is_secret=in_private) is Audience.ASKER
    dictionary = given.pop("dictionary", None)
    select = partial(dictionaries.by_name, context.app, context.guild_id, dictionary)
    for name, here in solver.options.items():
        if here.read:
            given[name] = await here.read(context, given.get(name) or "") or given.get(name)
    query = solver.kind(**{name: value for name, value in given.items() if value is not None})
    view = solver.view(spoiler=settings.answers == "spoiler")
    rendered = await reply_to(context, query, select, view)
    audience = who_sees(settings.answers, is_secret=in_private or rendered.reply.is_secret)
    await context.send(rendered.reply, private=audience is Audience.ASKER)
