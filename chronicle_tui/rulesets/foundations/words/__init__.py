"""The events and worlds of New Foundations, as sentences."""
