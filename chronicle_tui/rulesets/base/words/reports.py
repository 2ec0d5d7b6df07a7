"""What happened, told afterwards."""

from collections.abc import Iterable, Iterator

from chronicle_tui.core.english import capital, listed, plural
from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.cards import Cards, known
from chronicle_tui.core.oath.terms import boards
from chronicle_tui.history.lives import life
from chronicle_tui.history.timeline import Entry, WorldChanges
from chronicle_tui.rulesets.base.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsAdded,
    CardsRemoved,
    DeckRebuilt,
    EdificeBuilt,
    Event,
    MapCleaned,
    OathVowed,
    Reason,
    RelicsCleaned,
    Remark,
    RuinRepaired,
    Tone,
    WorldPacked,
)
from chronicle_tui.words.labels import card_name, pile_label, player_name, slot_name, topic_label

__all__ = ["change_lines", "edifice_news", "entry_lines", "life", "remarks", "tell", "warnings"]


def tell(events: Iterable[Event]) -> list[str]:
    return [line for event in events for line in _tell(event)]


def _tell(event: Event) -> Iterator[str]:
    match event:
        case OathVowed(_, new, vision):
            yield f"The {vision} set the Oath of {new}." if vision else f"Vowed the Oath of {new}."
        case BoardsFlipped(offered=False):
            yield "No Exile won, so no board flipped."
        case BoardsFlipped(_, exiled, accepted):
            if exiled:
                yield f"{listed(exiled)} flipped to Exile."
            yield f"{listed(accepted, 'Nobody')} accepted Citizenship."
        case EdificeBuilt(_, edifice, denizen):
            yield f"Built {edifice} in place of {card_name(denizen)}."
        case RuinRepaired(_, edifice):
            yield f"Repaired {edifice}."
        case MapCleaned(fates, sites, flipped):
            kept = sorted((fate.to, fate.site.name) for fate in fates if fate.to)
            places = (f"{card_name(name)} in slot {to}" for to, name in kept)
            yield f"Kept {listed(places, 'no site')}."
            for fate in fates:
                if fate.reason is Reason.FALLS_TO_RUIN:
                    yield f"{fate.site.edifice} fell to ruin."
                if fate.reason is Reason.LOST_RUIN:
                    yield f"{fate.site.ruin} returned to the Archive."
                if fate.reason is Reason.TEMPLE:
                    yield f"The Forest Temple saved {card_name(fate.site.name)}."
            if lost := [fate.site.name for fate in fates if not fate.to]:
                named = [name for name in lost if known(name)]
                others = len(lost) - len(named)
                if others:
                    named.append(plural(others, "other" if named else "site"))
                yield f"To the site deck: {listed(named)}."
            if flipped:
                yield f"Flipped up {listed(slot_name(n, sites[n - 1].name) for n in flipped)}."
        case CardsAdded(_, cards):
            most_first = sorted(cards, key=cards.count, reverse=True)
            yield f"Added from the Archive: {pile_label(most_first)}."
        case ArchiveHealed(wanted, _, cards):
            yield f"The Archive was short for {wanted}, and healed."
            yield f"Added from the Dispossessed: {pile_label(cards)}."
        case CardsRemoved(cards):
            yield f"Removed to the Dispossessed: {pile_label(cards)}."
        case RelicsCleaned(sites):
            if due := [slot_name(site.slot, site.site) for site in sites]:
                yield f"Relics were checked and topped up at {listed(due)}."
            yield "The winner's relics and the Reliquary's went on top of the relic deck."
        case WorldPacked():
            yield "The world went back into the box."
        case DeckRebuilt(_, None):
            yield "The deck was rebuilt, with the five Visions."
        case DeckRebuilt(piles):
            yield f"The new deck has {plural(sum(piles), 'denizen')} and the five Visions."
        case Remark(tone, text):
            yield f"{capital(tone)}: {text}"


def warnings(events: Iterable[Event]) -> list[str]:
    return [e.text for e in events if isinstance(e, Remark) and e.tone is Tone.WARNING]


def change_lines(changes: WorldChanges) -> list[tuple[str, str]]:
    """A heading and its text, for each kind of change that took place."""
    if not changes.follows:
        return [("Changes", "unknown, since the next game's world cannot follow from this one")]

    def sites(names: Cards) -> str:
        unsure = dict.fromkeys(changes.unsure, " (or lost and dealt again)")
        named = [name + unsure.get(name, "") for name in names if known(name)]
        if unnamed := len(names) - len(named):
            named.append(plural(unnamed, "unnamed site"))
        return ", ".join(named)

    added = ", ".join(f"{count} {suit}" for suit, count in changes.added)
    lines = (
        ("Built", ", ".join(changes.built)),
        ("Repaired", ", ".join(changes.repaired)),
        ("Flipped", ", ".join(f"{name}, by itself in play" for name in changes.flipped)),
        ("Ruined", ", ".join(changes.ruined)),
        ("Cleared", ", ".join(changes.cleared)),
        ("Kept", sites(changes.kept) or ("no site" if changes.new else "not known")),
        ("Lost", sites(changes.lost)),
        ("New", sites(changes.new)),
        ("Archive", "healed" if changes.healed else ""),
        ("Added", added),
    )
    return [(heading, text) for heading, text in lines if text]


def edifice_news(changes: WorldChanges) -> str:
    headings = ("Built", "Repaired", "Ruined")
    return "; ".join(f"{h.lower()} {text}" for h, text in change_lines(changes) if h in headings)


def entry_lines(entry: Entry) -> list[tuple[str, str]]:
    """The facts of one game, to go beside its chapter."""
    after = entry.after
    if after is None or entry.changes is None:
        return []
    told = after.previous.story
    seated = boards((*after.previous.players, *(player.board for player in told.names)))
    before = listed(player_name(told, board) for board in entry.game.world.citizens)
    lines = [
        ("Players", ", ".join(player_name(told, b) for b in seated) if len(seated) > 1 else ""),
        *change_lines(entry.changes),
        ("Next oath", str(after.world.oath)),
        ("Citizens before", before if entry.game.world.mapped else "not recorded"),
        ("Citizens after", listed(player_name(told, board) for board in after.world.citizens)),
        *(("Noted", note) for note in remarks(after)),
    ]
    return [(heading, text) for heading, text in lines if text]


def remarks(game: Game) -> list[str]:
    """House rules, undos and corrections around the Chronicle that made this game."""
    notes = []
    if game.chronicle:
        bent = (
            e for e in game.chronicle.events if isinstance(e, Remark) and e.tone is not Tone.WARNING
        )
        notes += [*tell(bent), *game.chronicle.notes]
    if game.corrections:
        topics = dict.fromkeys(topic_label(*d.key) for d in game.corrections.decisions)
        notes.append(f"Corrected afterwards: {listed(topics)}.")
    return notes
