"""One folder a game. Their rules are pure: time and chance are passed in."""
