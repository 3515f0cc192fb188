"""The rules of Make-A-Word. They are pure: time and chance are passed in."""
