"""Sentences about worlds and events, as plain text. They show whatever they are given."""
