"""The picture of the table: the mat, its sites and cards, the oath, the boards and the piles."""
