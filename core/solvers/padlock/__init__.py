"""The words that show elsewhere on a padlock's barrels when one word is in the gate."""

from core.solvers.padlock.answer import PadlockAnswer
from core.solvers.padlock.query import Padlock
from core.solvers.padlock.sightings import Sighting

__all__ = ["Padlock", "PadlockAnswer", "Sighting"]
