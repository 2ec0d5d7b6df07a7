"""A Screen for the end of the game, and one for each of the eight steps."""
