"""Make-A-Word for a whole day."""
