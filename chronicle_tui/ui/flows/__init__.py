"""Short conversations in dialogs, which any screen or the palette can start."""
