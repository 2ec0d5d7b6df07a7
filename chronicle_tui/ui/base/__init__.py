"""The base game's own screens and widgets."""
