"""Looking a campaign over: damaged files, and counts that don't add up."""

from collections.abc import Iterator

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, owed_moves
from chronicle_tui.core.game import Game
from chronicle_tui.core.values import frozen
from chronicle_tui.history.hindsight import as_recorded
from chronicle_tui.storage import repair
from chronicle_tui.storage.damage import Conflict, Damage, Newer, NoGames, Placeholder
from chronicle_tui.storage.folder import DAMAGED, HEAD, Folder

NEW_SECRET = (
    "Where the app deals, a Chronicle that is under way or reopened then deals other cards."
)


@frozen
class Report:
    damage: list[Damage]
    counts: list[str]
    mendable: bool  # the latest world has duplicate or missing cards that we can put right
    owed: list[str]  # moves, to bring the table to the record

    @property
    def too_new(self) -> bool:
        return any(isinstance(damage, Newer) for damage in self.damage)

    @property
    def restorable(self) -> list[Damage]:
        """None of a campaign that a newer Chronicle has saved: its copies may be newer too."""
        return [] if self.too_new else [damage for damage in self.damage if damage.restorable]

    @property
    def only_conflicts(self) -> bool:
        return bool(self.damage) and all(isinstance(each, Conflict) for each in self.damage)


def check(folder: Folder) -> Report:
    folder = Folder(folder.path)  # an open campaign must not take what is read here for its own
    damage = list(repair.faults(folder))
    conflicts = list(repair.conflicts(folder))
    owed: list[str] = []
    try:
        if not damage:
            session = Session(Campaign(folder))
            conflicts, owed = session.campaign.conflicts, owed_moves.sentences(session)
    except Damage as fault:
        damage.append(fault)
    damage += conflicts
    try:
        entries, _ = Campaign.to_browse(folder).timeline(spoilers=True)
    except Damage:
        entries = []
    games = (as_recorded(entry.game) for entry in entries)
    counts = [f"Game {game.number}: {text}" for game in games for text in _problems(game)]
    counts += (
        does_not_follow(e.number + 1) for e in entries if e.changes and not e.changes.follows
    )
    dealing = None if damage else entries[-1].game.ruleset.dealing
    mendable = bool(dealing and dealing.mended(entries[-1].game.world)[1])
    return Report(damage, counts, mendable, owed)


def _problems(game: Game) -> Iterator[str]:
    return game.ruleset.box.problems(game.world)


def does_not_follow(number: int) -> str:
    return (
        f"Game {number} cannot follow from game {number - 1}: no Chronicle leads from the one "
        "world to the other. It may be another group's."
    )


def way_out(folder: Folder, damage: Damage) -> str:
    match damage:
        case Newer():
            return "It is left untouched."
        case NoGames():
            return "Put them back from a backup, or import an export."
        case Placeholder():
            return "Have the service download it. If it can't, delete the placeholder."
        case Conflict(merged=True):
            return "The next change to the campaign saves it so, as restoring does."
        case Conflict():
            return f"To use it, rename it {damage.save}. Otherwise restore, which sets it aside."
    if repair.good_copy(folder, damage):
        return "Its last good copy can be restored."
    if damage.file.name == HEAD:
        return f"It has no good copy: repair it by hand, or restore with a new secret. {NEW_SECRET}"
    return "It has no good copy: repair it by hand, or restore to go on without it."


def restore(folder: Folder) -> Iterator[str]:
    """Says what it has done, file by file."""
    restorable = check(folder).restorable
    for damage in restorable:
        if isinstance(damage, Conflict):
            continue
        if repair.restore(folder, damage):
            yield f"Restored the last good copy of {damage.file}."
        elif damage.file.name == HEAD:
            made = f'Made {damage.file} anew, with the name "{folder.id}" and a new secret.'
            yield f"{made} {NEW_SECRET}"
        else:
            yield f"Set aside {damage.file}, in the folder {DAMAGED}."
    if restorable:
        yield from _settle_conflicts(folder)


def _settle_conflicts(folder: Folder) -> Iterator[str]:
    """Nothing is set aside before what was typed in it is merged or kept."""
    if not repair.is_forked(folder, folder.names()):
        return
    folder.lock()
    campaign = Campaign(folder)
    campaign.flush()
    for conflict in campaign.conflicts:
        if conflict.merged:
            yield f"Merged {conflict.file}."
        else:
            repair.set_aside(folder, conflict.file)
            yield f"Set aside {conflict.file}, in the folder {DAMAGED}."
