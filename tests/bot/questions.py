"""Questions to put to the bot: each command's own examples, some awkward ones, and made-up ones."""

import string

from discord import AppCommandOptionType, app_commands

from bot.demo.lines import parse_line
from core import Find
from core.dictionaries import bundled
from core.engine.locks import PRESETS

# Each reaches a reply that no example in /help does.
AWKWARD = [
    "/padlock secret",
    "/padlock Anna",
    "/padlock Xu Wei",
    "/padlock Maria Guadalupe Hernandez Rodriguez",
    "/makeaword garden",
    "/makeaword qzx",
    "/onehand right layout:dvorak-right",
    "/onehand both row:bottom",
    "/onehand both pattern:?a?e??a?",
    "/word recieve",
    "/word Turkey",
    "/find japa?",
    "/find *ology",
]


def commands_of(bot):
    return [one for one in bot.tree.walk_commands() if isinstance(one, app_commands.Command)]


def is_solver(command):
    return command.get_parameter("common") is not None


def usual_questions(bot):
    """Every command's examples, or the bare command, and then the awkward ones."""
    lines = []
    for command in commands_of(bot):
        examples = list(command.extras["help"].examples)
        if not examples and not any(option.required for option in command.parameters):
            examples = [""]
        assert examples or not is_solver(command), f"/{command.name} needs an example in its Help"
        lines += [f"/{command.qualified_name} {options}" for options in examples]
    return [parse_line(line, commands_of(bot)) for line in lines + AWKWARD]


class Typist:
    """Makes up what people might type in a solver's options."""

    def __init__(self, english, chance):
        self._chance = chance
        self._words = [match.word for match in Find("???*", max=10, common=True).solve(english)]
        self._names = list(bundled.first_names().values())

    def question(self, command):
        """Fill a command's required options, and now and then one of the others."""
        return command.qualified_name, {
            option.name: self._value(command, option)
            for option in command.parameters
            if option.name != "dictionary" and (option.required or self._chance.random() < 0.12)
        }

    def _value(self, command, option):
        choice = self._chance.choice
        if option.choices:
            return choice(option.choices).value
        if option.type is AppCommandOptionType.boolean:
            return True
        if option.type is AppCommandOptionType.integer:
            return self._chance.randint(max(option.min_value, 3), min(option.max_value, 7))
        by_name = {
            "letters": [self._rack],
            "pattern": [self._pattern],
            "lock": [lambda: choice(list(PRESETS))],
            "layout": [lambda: choice(["colemak", "azerty", "dvorak-left"])],
            **dict.fromkeys(["must", "without", "board", "extra"], (lambda: choice("aeinrst"),)),
        }
        free_text = [self._word, self._name, self._misspelling, self._two_names, self._cipher]
        return choice(by_name.get(option.name, free_text))()

    def _word(self):
        return self._chance.choice(self._words)

    def _name(self):
        return self._chance.choice(self._names)

    def _two_names(self):
        return f"{self._name()} {self._name()}"

    def _misspelling(self):
        first, second, third, *rest = self._word()
        return "".join([first, third, second, *rest])

    def _cipher(self):
        letters, shift = string.ascii_lowercase, self._chance.randrange(1, 26)
        message = f"the {self._word()} {self._word()}"
        return message.translate(str.maketrans(letters, letters[shift:] + letters[:shift]))

    def _rack(self):
        tiles = self._word() + self._chance.choice(["", "", "?"])
        return "".join(self._chance.sample(tiles, len(tiles)))

    def _pattern(self):
        blanked = (self._chance.choice([letter, "?"]) for letter in self._word())
        return "".join(blanked) + self._chance.choice(["", "", "*"])
