"""What the list of campaigns is given."""

from pathlib import Path

from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.terms import Dealer
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets import DEFAULT, named
from chronicle_tui.storage.damage import Damage
from chronicle_tui.storage.library import Library, Summary
from chronicle_tui.storage.location import samples_folder


@frozen
class LibraryView:
    path: Path
    campaigns: tuple[Summary, ...]
    samples: tuple[Summary, ...]
    trouble: str = ""

    @classmethod
    def of(cls, library: Library) -> "LibraryView":
        shipped = tuple(sorted(Library(samples_folder()).summaries(), key=lambda each: each.name))
        try:
            return cls(library.path, tuple(library.summaries()), shipped)
        except (Refusal, OSError) as error:
            return cls(library.path, (), shipped, str(error))

    def world_of(self, chosen: Summary | None) -> Game | None:
        """Its latest game, or a new box's first. None if it is damaged."""
        # The list is on screen before any of this is needed.
        from chronicle_tui.core import view
        from chronicle_tui.core.chance import Chance

        if chosen is None:
            return view.game(
                Game(named(DEFAULT).box.new_box(Dealer.TABLE, Chance("", 0), ())), False
            )
        try:
            return (
                view.game(chosen.folder.game(chosen.game), spoilers=False) if chosen.game else None
            )
        except Damage:
            return None
