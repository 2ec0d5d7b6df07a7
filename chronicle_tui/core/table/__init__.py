"""The table as hands have left it, and the table that the record wants."""
