"""Pictures as the bytes of a PNG or a GIF. Only this package imports Pillow."""
