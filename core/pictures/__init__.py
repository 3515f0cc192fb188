"""Pictures as PNG bytes. Only this package imports Pillow."""
