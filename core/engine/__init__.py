"""What the solvers share: queries, racks, patterns, locks, keyboards and pages of words."""
