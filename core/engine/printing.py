"""Write an answer's words for the command line: as JSON, and with marks for a terminal."""

from core.engine.answer import Fields
from core.engine.matches import Match
from core.engine.racks import BINGO_POINTS

_IN_JSON = ("word", "length", "common", "familiarity", "score", "blanks", "pangram", "bingo")


def as_json(match: Match) -> Fields:
    return {name: getattr(match, name) for name in _IN_JSON}


def blanks_shown(match: Match) -> str:
    """Say what a word's blanks stand for, unless that is the whole word again."""
    return match.rack.alphabet.capitals(match.blanks) if match.rack.letters else ""


def marked(match: Match) -> str:
    """Write a word with the marks that `legend_of` explains."""
    blanks = blanks_shown(match)
    marks = {f"+{blanks}": blanks, "*": match.common, "!": match.pangram, "$": match.bingo}
    return match.word + "".join(mark for mark, applies in marks.items() if applies)


def legend_of(page: list[Match]) -> list[str]:
    """Explain the marks that some words have."""
    marks = {
        "* everyday": any(match.common for match in page),
        "! uses every letter": any(match.pangram for match in page),
        f"$ bingo, +{BINGO_POINTS}": any(match.bingo for match in page),
        "+X blanks": any(map(blanks_shown, page)),
    }
    return [mark for mark, is_used in marks.items() if is_used]
