"""A table whose cursor is a row."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from textual.binding import Binding
from textual.content import Content
from textual.widgets import DataTable


class Rows(DataTable[Content]):
    BINDINGS = [
        Binding("home", "scroll_top", "First", show=False),
        Binding("end", "scroll_bottom", "Last", show=False),
    ]

    def __init__(self, *headings: str) -> None:
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable")
        self.headings = headings

    def on_mount(self) -> None:
        for heading in self.headings:
            self.add_column(Text(heading), width=len(heading))

    def extend(self, rows: Iterable[Sequence[Content]]) -> None:
        """DataTable can draw Content but not measure it, so the columns are widened here."""
        for cells in rows:
            for column, cell in zip(self.ordered_columns, cells, strict=True):
                column.width = max(column.width, cell.cell_length)
            self.add_row(*cells)
