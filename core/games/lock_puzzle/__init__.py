"""A made lock with its barrels out of line, for other people to crack."""
