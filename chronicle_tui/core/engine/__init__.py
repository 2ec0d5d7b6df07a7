"""A Chronicle in progress: its state, questions, decisions and events."""
