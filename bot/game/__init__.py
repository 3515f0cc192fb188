"""Running rounds of Make-A-Word. The rules are in `core.game`."""
