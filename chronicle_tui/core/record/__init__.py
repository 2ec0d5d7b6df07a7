"""What is kept of finished games, and which of it is secret."""
