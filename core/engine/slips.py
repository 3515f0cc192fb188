"""Find the word that someone meant, from one that they misspelt."""

from core.dictionaries.dictionary import Dictionary
from core.engine.racks import Rack
from core.engine.words import Words

MOST_SLIPS = 2
_MOST_OFFERED = 3


def words_meant(typed: str, dictionary: Dictionary) -> list[str]:
    """Find the everyday words that are the fewest slips from some folded letters, likeliest first.

    In a list that isn't English, any word will do.
    """
    # Two slips would turn a very short word into almost any other.
    most_slips = MOST_SLIPS if len(typed) > 2 * MOST_SLIPS else 1
    near_in_length = [
        (group, dictionary.offered(group, common=dictionary.english))
        for group in dictionary.index.groups.values()
        if abs(group.length - len(typed)) <= most_slips
    ]
    # A slip brings in one new letter at most, so a rack with blanks finds every candidate.
    candidates = Words(dictionary, Rack(dictionary, typed, most_slips).makes(near_in_length))
    fold = dictionary.alphabet.fold
    slips = {
        match.word: slips_between(typed, fold(match.word))
        for match in candidates.in_order("familiar")
    }
    fewest = min([*slips.values(), most_slips])
    nearest = [word for word in slips if slips[word] == fewest]
    # People seldom get a first letter wrong, and often double one or swap two.
    nearest.sort(key=lambda word: (fold(word)[0] != typed[0], set(fold(word)) != set(typed)))
    return nearest[:_MOST_OFFERED]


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
