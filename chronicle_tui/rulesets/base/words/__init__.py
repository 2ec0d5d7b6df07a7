"""The base game's events and worlds, as sentences."""
