"""The rules: frozen values and pure transitions, with no files, clock or global randomness."""
