"""Find the word that someone meant, from one that they misspelt."""

from core.dictionaries.dictionary import Dictionary
from core.engine.entries import find_entries
from core.engine.racks import Rack
from core.engine.words import Words
from core.index.groups import WordSets

MOST_SLIPS = 2
_MOST_OFFERED = 3


def words_meant(typed: str, dictionary: Dictionary) -> list[str]:
    """Find the everyday words and names that are fewest slips from some letters, likeliest first.

    If none is near, a rarer one will do, at one slip. In a list that isn't English, any will do.
    """
    # Two slips would turn a very short word into almost any other.
    most_slips = MOST_SLIPS if len(typed) > 2 * MOST_SLIPS else 1
    nearest = _nearest(typed, most_slips, dictionary, common=dictionary.english)
    if not nearest and dictionary.english and most_slips > 1:
        nearest = _nearest(typed, 1, dictionary, common=False)
    return nearest[:_MOST_OFFERED]


def _nearest(typed: str, most_slips: int, dictionary: Dictionary, *, common: bool) -> list[str]:
    words = _candidates(typed, most_slips, dictionary, common=common)
    folded = {word: dictionary.alphabet.fold(word) for word in words}
    slips = {word: slips_between(typed, folded[word]) for word in words}
    near = [word for word in words if 0 < slips[word] <= most_slips]
    fewest = min(map(slips.__getitem__, near), default=0)

    def unlikeliness(word: str) -> tuple[bool, int, bool]:
        """People seldom get a first letter wrong, and often double one or swap two."""
        return folded[word][0] != typed[0], slips[word], set(folded[word]) != set(typed)

    # The right letters in the wrong order, as in TOUNGE, are as likely as one slip.
    likely = (w for w in near if slips[w] == fewest or sorted(folded[w]) == sorted(typed))
    return sorted(likely, key=unlikeliness)


def _candidates(typed: str, most_slips: int, dictionary: Dictionary, *, common: bool) -> list[str]:
    """List the words that could be near enough, then the names, the best known first."""

    def could_be_near(word_sets: WordSets) -> WordSets:
        near = [pair for pair in word_sets if abs(pair[0].length - len(typed)) <= most_slips]
        # A slip brings in one new letter at most, so a rack with blanks finds every candidate.
        return Rack(dictionary, typed, most_slips).makes(near)

    groups = dictionary.index.groups.values()
    offered = [(group, dictionary.offered(group, common=common)) for group in groups]
    words = [match.word for match in Words(dictionary, could_be_near(offered), order="familiar")]
    entries = find_entries(dictionary, could_be_near, common=common).shown
    names = [one.text for one in entries if one.familiarity and one.text.istitle()]
    names = list(filter(str.isalpha, names))
    return words + [name for name in names if name.lower() not in words and dictionary.offers(name)]


def slips_between(typed: str, meant: str) -> int:
    """Count the letters that are wrong, missing or extra, and the neighbours that are swapped."""
    # table[i][j] is the count between the first i letters typed and the first j meant.
    table = [list(range(i, i + len(meant) + 1)) for i in range(len(typed) + 1)]
    for i, typed_letter in enumerate(typed, 1):
        for j, meant_letter in enumerate(meant, 1):
            table[i][j] = min(
                table[i - 1][j] + 1,
                table[i][j - 1] + 1,
                table[i - 1][j - 1] + (typed_letter != meant_letter),
            )
            if i > 1 and j > 1 and (typed[i - 2], typed_letter) == (meant_letter, meant[j - 2]):
                table[i][j] = min(table[i][j], table[i - 2][j - 2] + 1)
    return table[-1][-1]
