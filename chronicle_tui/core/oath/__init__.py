"""What is in the box, and what can be said of it without playing."""
