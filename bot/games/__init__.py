"""One folder a game, beside the form, the names and the leaderboard that they share."""
