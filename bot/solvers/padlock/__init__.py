"""/padlock"""

from bot.solvers.padlock.command import SOLVER

__all__ = ["SOLVER"]
