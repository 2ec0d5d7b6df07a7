"""A campaign as a book, in HTML or Markdown, and the slip for the box."""
