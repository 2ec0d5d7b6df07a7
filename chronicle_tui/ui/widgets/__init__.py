"""Things to draw, as functions from a width to lines, and the few widgets that show them."""
