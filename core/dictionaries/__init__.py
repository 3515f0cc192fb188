"""Word lists: reading them, the bundled one, and the catalogue that loads them."""
