"""/makeaword"""

from bot.solvers.makeaword.command import SOLVER

__all__ = ["SOLVER"]
