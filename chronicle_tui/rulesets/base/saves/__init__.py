"""What a save must know of the base game."""
