"""Our own pictures, which the screens and the book share."""
