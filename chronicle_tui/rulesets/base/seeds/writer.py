"""Writing a world as a seed."""

from collections.abc import Iterable

from attrs import evolve

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.english import listed
from chronicle_tui.core.game import Game, Outcome
from chronicle_tui.core.oath.cards import SOME_SITE, Card, Cards, Kind
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.places import site_phrase
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Board
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets import PACKS
from chronicle_tui.rulesets.base.cards import SUIT, only
from chronicle_tui.rulesets.base.reconstruction import OFF_SITES, reconstructed, unknowns
from chronicle_tui.rulesets.base.seeds import layout as layout
from chronicle_tui.rulesets.base.seeds.reader import Reader
from chronicle_tui.rulesets.base.world import World, own

LONGEST = 255  # a length is one byte


def cannot_hold(world: World) -> tuple[str, str] | None:
    if world.packs:
        fault = f"A seed has no numbers for the cards of {listed(map(PACKS.get, world.packs))}."
        return fault, "cards of the base game stand in for those in play, suit for suit"
    crowded = [
        f"{site_phrase(slot, site.name if site.faceup else SOME_SITE)} in slot {slot} has {count}"
        for slot, site in world.sites()
        if (count := len(site.cards) + len(site.relics)) > layout.POSITIONS
    ]
    limit = "A seed holds three cards at a site, relics included"
    nearest = "the rest go to the bottom of their decks"
    return (f"{limit}, and {listed(crowded)}.", nearest) if crowded else None


def write_seed(name: str, game: Game, chance: Chance) -> tuple[str, list[str]]:
    """The nearest seed, and warnings about whatever it could not hold as it is."""
    if game.seed and _unchanged(game.seed.text, game):
        return game.seed.text, []
    warnings, recorded = [], own(game.world)
    if guesses := unknowns(recorded):
        warnings.append(
            f"This seed is a reconstruction: {guesses} unknown cards and sites were guessed. "
            "A census names them."
        )
    elif game.world.table_deals:
        warnings.append("The order of a table's decks isn't known, so they were shuffled afresh.")
    world, last = reconstructed(recorded, chance), game.previous
    if world.packs:
        warnings.append("A seed has only the base game's cards, so those stand in for a pack's.")
        world = _without_packs(world, chance)
    deck, relic_deck, sites = list(world.deck), list(world.relic_deck), ""
    for slot, site in world.sites():
        edifices_first = sorted(site.cards, key=lambda card: card in site.denizens)
        extra = (*edifices_first, *site.relics)[layout.POSITIONS :]
        cards, relics = without(site.cards, extra), without(site.relics, extra)
        relic_deck += only(Kind.RELIC, extra)
        deck += only(Kind.DENIZEN, extra)
        if extra:
            what = "relic" if extra == only(Kind.RELIC, extra) else "card"
            warnings.append(
                f"A seed holds three cards at a site, so a {what} from slot {slot} went to the "
                "bottom of its deck."
            )
        gap = f"{layout.EMPTY:02X}" * (layout.POSITIONS - len(cards) - len(relics))
        number = layout.ID_OF[site.name] + (0 if site.faceup else layout.FACEDOWN)
        sites += f"{number:02X}{_ids(cards)}{gap}{_ids(relics[::-1])}"
    if last.winner is None and world.game > 1:
        warnings.append("The last winner isn't recorded, so the seed names the Chancellor.")
    fields = (
        bytes(layout.NEWEST).hex(),
        f"{world.game:04X}",
        _text(name),
        _mask((Board.CHANCELLOR, *last.players), solo=_solo(last)),
        _mask(world.citizens),
        f"{layout.OATHS.index(world.oath):02X}",
        game.suit_digits if layout.sound_digits(game.suit_digits) else layout.NEW_SUIT_DIGITS,
        sites,
        *(_pile(pile) for pile in (deck, world.dispossessed, relic_deck[::-1])),
        _mask(last.citizens),
        _mask([last.winner or Board.CHANCELLOR]),
        _text(last.story.name(last.winner) or layout.NO_NAME),
    )
    return "".join(fields), warnings


def _without_packs(world: World, chance: Chance) -> World:
    """Each of their cards trades places with one from the Archive, of its suit if any is left."""
    spare = [card for card in chance.shuffled("nearest", world.archive) if card in layout.ID_OF]

    def swapped(cards: Cards, at_site: bool = False) -> Cards:
        kept = []
        for card in cards:
            if card in layout.ID_OF:
                kept.append(card)
            elif spare:
                spare.sort(key=lambda c: (at_site and c in OFF_SITES, SUIT[c] is not SUIT[card]))
                kept.append(spare.pop(0))
        return tuple(kept)

    sites = tuple(evolve(site, cards=swapped(site.cards, at_site=True)) for site in world.map)
    deck = swapped(world.deck)
    return evolve(world, map=sites, deck=deck, dispossessed=swapped(world.dispossessed), packs=())


def _unchanged(text: str, game: Game) -> bool:
    try:
        seed = Reader(text, 0).seed()
    except Refusal:
        return False
    then, now = seed.game.previous, game.previous
    # A save from before the Clockwork Prince had a seat has only the winner's name, as written.
    same_winner = now.story.name(now.winner) in (then.story.name(then.winner), seed.winner_name)
    same_winner &= now.story.recalled.winner in (None, then.winner)
    nobody_else = now.winner is Board.CHANCELLOR or not now.story.name(Board.CHANCELLOR)
    same_seat = _solo(now) == _solo(then) or (_solo(then) and nobody_else)
    return seed.game.world == game.world and same_winner and same_seat


def _solo(outcome: Outcome) -> bool:
    return outcome.story.name(Board.CHANCELLOR) == CLOCKWORK_PRINCE


def _ids(cards: Iterable[Card]) -> str:
    return "".join(f"{layout.ID_OF[card]:02X}" for card in cards)


def _pile(cards: Iterable[Card]) -> str:
    ids = _ids(cards)[: 2 * LONGEST]
    return f"{len(ids) // 2:02X}{ids}"


def _mask(boards: Iterable[Board], solo: bool = False) -> str:
    bits = sum(layout.BIT_OF[board] for board in set(boards))
    return f"{bits | layout.SOLO if solo else bits:02X}"


def _text(text: str) -> str:
    text = layout.first_units(text, LONGEST)
    return f"{layout.units(text):02X}{text}"
