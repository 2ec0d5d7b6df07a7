"""Looking a campaign over: damaged files, and counts that don't add up."""

from attrs import frozen

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core.pieces.audit import mended, problems
from chronicle_tui.storage.folder import Damage, Folder


@frozen
class Report:
    damage: list[Damage]
    counts: list[str]
    mendable: bool  # the latest world has duplicate or missing cards that we can put right


def check(folder: Folder) -> Report:
    damage = list(folder.faults())
    try:
        if not damage:
            Session(Campaign(folder))
    except Damage as fault:
        damage.append(fault)
    try:
        entries, _ = Campaign.to_browse(folder).timeline(spoilers=True)
    except Damage:
        entries = []
    counts = [f"Game {e.game.number}: {text}" for e in entries for text in problems(e.game.world)]
    mendable = not damage and bool(mended(entries[-1].game.world)[1])
    return Report(damage, counts, mendable)


def way_out(folder: Folder, damage: Damage) -> str:
    if damage.too_new:
        return "It is left untouched."
    if folder.good_copy(damage):
        return "Its last good copy can be restored."
    return "It has no good copy: mend it by hand, or restore to go on without it."


def restore(folder: Folder) -> list[str]:
    lines = []
    for damage in check(folder).damage:
        done = "Restored the last good copy of" if folder.restore(damage) else "Set aside"
        lines.append(f"{done} {damage.file}.")
    return lines
