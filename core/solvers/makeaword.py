"""The words that some letters make."""

from collections import Counter
from dataclasses import KW_ONLY, dataclass
from typing import Literal, get_args

from core.dictionaries.dictionary import Dictionary
from core.engine.patterns import Pattern
from core.engine.query import Query, check_choice, words_between
from core.engine.racks import Rack
from core.engine.words import Sort, Words
from core.letters import capitals
from core.phrases import plural

Mode = Literal["reuse", "tiles", "anagram"]
MODES: tuple[Mode, ...] = get_args(Mode)
SORTS: tuple[Sort, ...] = get_args(Sort)
BLANK = "?"
RULES: dict[Mode, str] = {
    "reuse": "Each letter can be used any number of times.",
    "tiles": "Each letter can be used once.",
    "anagram": "Every letter is used exactly once.",
}


class MadeWords(Words):
    """`Words`, with the query as it was understood."""

    letters: str
    mode: Mode
    must: str

    @property
    def rule(self) -> str:
        blanks = self.letters.count(BLANK)
        stands = f" {plural(blanks, 'blank stands', 'blanks stand')} for one letter"
        return RULES[self.mode] + (f"{stands}{' each' * (blanks > 1)}." if blanks else "")

    @property
    def hint(self) -> str:
        """Why nothing can match, where that is plain."""
        missing = "".join(sorted(set(self.must) - set(self.letters)))
        if missing and BLANK not in self.letters:
            return f"must asks for {capitals(missing)}, which the letters lack. Add it to them."
        return ""


@dataclass(frozen=True)
class MakeAWord(Query[MadeWords]):
    letters: str
    _: KW_ONLY
    min: int | None = None
    max: int | None = None
    mode: Mode | None = None  # "tiles" with a blank, otherwise "reuse".
    must: str | None = None
    pattern: str | None = None
    sort: Sort = "length"

    def solve(self, dictionary: Dictionary) -> MadeWords:
        alphabet = dictionary.alphabet
        letters = alphabet.parse(self.letters, "your letters", symbols=BLANK)
        mode = self.mode or ("tiles" if BLANK in letters else "reuse")
        check_choice(mode, MODES, "mode")
        check_choice(self.sort, SORTS, "sort order")
        if self.sort == "score":
            dictionary.require_english("Tile scores", "the score sort")
        self._check_common(dictionary)
        must = alphabet.parse(self.must, "must") if self.must else ""
        rack = Rack(
            dictionary, letters.replace(BLANK, ""), letters.count(BLANK), reuse=mode == "reuse"
        )

        found = words_between(dictionary, self.min, self.max)
        if mode == "anagram":
            found = [(group, words) for group, words in found if group.length == len(letters)]
        if self.pattern:
            found = Pattern.parse(self.pattern, alphabet).narrow(found)
        for code, times in Counter(alphabet.encode(must)).items() if must else ():
            found = [(group, words & group.with_letter(code, times)) for group, words in found]
        found = rack.makes(found)
        answer = MadeWords(dictionary, found, common=self.common, order=self.sort, rack=rack)
        answer.letters, answer.mode, answer.must = letters, mode, must
        return answer
