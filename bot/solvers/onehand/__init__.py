"""/onehand"""

from bot.solvers.onehand.command import SOLVER

__all__ = ["SOLVER"]
