"""One interaction: its context, the guard around it, its reply and its limits."""
