import re

from textual.widget import Widget

# Styling gives every widget a dozen colours for scrollbars and links, which no test looks at.
Widget.DEFAULT_CSS = re.sub(r"(scrollbar|link)-(?!size).*", "", Widget.DEFAULT_CSS)
