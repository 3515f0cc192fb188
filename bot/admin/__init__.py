"""Word lists, settings, help and /forgetme."""
