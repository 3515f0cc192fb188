"""Which reply answers which query."""

from collections.abc import Callable
from typing import Any

from bot.replies import locks, padlock, word, words
from bot.replies.reply import Reply
from bot.replies.scene import RenderContext
from core import LockDesign, LockStrength, LockWords, MakeAWord, OneHand, Padlock, Twins, Word
from core.engine.query import Query

_REPLIES: dict[type, Callable[[Any, Any, RenderContext], Reply]] = {
    Padlock: padlock.padlock,
    Twins: padlock.twins,
    MakeAWord: words.made,
    OneHand: words.typed,
    LockWords: words.dialled,
    LockStrength: locks.strength,
    LockDesign: locks.design,
    Word: word.word_card,
}


def reply_to(query: Query[Any], answer: object, scene: RenderContext) -> Reply:
    return _REPLIES[type(query)](query, answer, scene)
