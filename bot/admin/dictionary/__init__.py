"""/dictionary"""

from bot.admin.dictionary.commands import setup

__all__ = ["setup"]
