"""The card for one word."""

from bot.replies.reply import Reply, card, fitted
from bot.replies.scene import RenderContext, marked
from core import Word
from core.letters import capitals
from core.phrases import plural
from core.solvers.word import WordCard

_FIELD_ROOM = 600


def word_card(query: Word, word: WordCard, scene: RenderContext) -> Reply:
    name = scene.dictionary.name
    if word.withheld:
        return Reply("That word is hidden here, so I have nothing to say of it.")
    lines = [f"✅ In {name}: {word.standing}." if word.known else f"❌ Not in {name}."]
    if len(word.spellings) > 1:
        lines.append(f"Spelled {fitted(word.spellings, _FIELD_ROOM, ', ')}.")
    lines.append(f"[Look it up in Wiktionary]({word.link})")
    legend = scene.legend(query) if word.anagrams or word.twins or word.common is None else ""
    embed = card(capitals(word.word), lines, [*scene.source(query, word.hidden), legend])
    score = "only for English lists" if word.score is None else plural(word.score, "point")
    embed.add_field(name="Scrabble score", value=score)
    embed.add_field(name=f"Typing on {query.layout.upper()}", value=word.typing)
    related = {
        "Anagrams": [marked(match.word, match.common) for match in word.anagrams],
        "Padlock twins": [
            f"{marked(twin.word, twin.common)} at +{twin.shift}" for twin in word.twins
        ],
    }
    for label, items in related.items():
        value = scene.veiled(fitted(items, _FIELD_ROOM)) if items else "none"
        embed.add_field(name=label, value=value, inline=False)
    return Reply(embed=embed)
