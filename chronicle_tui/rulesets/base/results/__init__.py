"""Result files: a whole Chronicle at once."""
