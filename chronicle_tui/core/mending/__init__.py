"""Putting the record right: corrections, the census, and guessing what it lacks."""
