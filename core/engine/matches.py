"""Words of an answer, spelled out."""

from typing import NamedTuple

from core.engine.racks import Rack
from core.index import bits
from core.index.groups import LengthGroup


class Match(NamedTuple):
    """One word of an answer. What depends on the rack is worked out when it is read."""

    word: str  # In lower case, with its accents.
    length: int  # In letters as they match: straße has seven.
    common: bool
    rack: Rack

    def __repr__(self) -> str:
        return f"<Match {self.word!r}>"

    @property
    def score(self) -> int | None:
        """None in a list that isn't English."""
        return self.rack.score(self.word)

    @property
    def blanks(self) -> str:
        """The letters that blanks stand for."""
        return self.rack.blanks_for(self.word)

    @property
    def pangram(self) -> bool:
        """Whether it uses every letter, when letters can be reused."""
        return self.rack.is_pangram(self.word)


def spell(
    rack: Rack, group: LengthGroup, words: int, skip: int = 0, limit: int | None = None
) -> list[Match]:
    """Some words of one group: the common ones, then the rest."""
    matches: list[Match] = []
    length, width, spellings = group.length, group.width, group.spellings
    new = tuple.__new__  # Match(...) would double the time.
    everyday = words & group.flags.common
    for common in (True, False):
        part = everyday if common else words ^ everyday
        if skip and skip >= (count := part.bit_count()):
            skip -= count
        elif part:
            matches += [
                new(
                    Match,
                    (spellings[at * width : at * width + width].rstrip(), length, common, rack),
                )
                for at in bits.slots(part, group.size, skip, limit and limit - len(matches))
            ]
            if len(matches) == limit:
                break
            skip = 0
    return matches
