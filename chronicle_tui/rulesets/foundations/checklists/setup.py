"""Setting up a game of New Foundations. Hands read the cards, and our figures are hints."""

from collections.abc import Iterator
from typing import Any
from zlib import crc32

from chronicle_tui.core.english import listed, plural, the
from chronicle_tui.core.oath.cards import Cards, known
from chronicle_tui.core.oath.places import Tokens
from chronicle_tui.core.oath.terms import SLOTS, Board, Boards, Oath, Suit
from chronicle_tui.rulesets.foundations import box, cards, setup
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, SIDES, Foundation
from chronicle_tui.rulesets.foundations.checklists.move import (
    ATLAS,
    BOARDS,
    DECK,
    DISPOSSESSED,
    GOAL,
    RELIQUARY,
    STACKS,
    Move,
    move,
)
from chronicle_tui.rulesets.foundations.checklists.table import Job, Made
from chronicle_tui.rulesets.foundations.world import End, World
from chronicle_tui.words.labels import oath_name

BANNERS = {Oath.PEOPLE: "the People's Favor", Oath.DEVOTION: "the Darkest Secret"}
MANY_PLAYERS = 5
STARTING_ADVISERS = 3
LEAST_TO_STACK = 25  # denizens
LIKE_THE_WILDS = "bandits to capacity, edifices ruined, and every relic slot filled"


def setup_moves(world: World, seats: Boards) -> list[Move]:
    return list(_Setup(world, seats).moves())


class _Setup:
    def __init__(self, world: World, seats: Boards) -> None:
        self.world, self.seats, self.opened = world, seats, setup.opening(world, seats)
        self.laid = box.set_up(world, seats)
        self.kept = tuple(SLOTS[: len(world.kept)])
        self.others = tuple(SLOTS[len(world.kept) :])
        self.chancellor = self.opened.chancellor or "The Chancellor"
        self.imperial = self.opened.empire or not world.mapped  # as far as the record can say

    def part(self, short: str, text: str, detail: str = "", hint: str = "", **more: Any) -> Move:
        """It is owed again if its words change, but for the `hint`, which only follows names."""
        made = Made(Job.SET_UP, what=f"{short}: {crc32(f'{text}{detail}'.encode())}")
        return move(made, text, f"{detail}{hint}".strip(), short=short, **more)

    def side(self, foundation: Foundation) -> tuple[str, bool]:
        altered = foundation in self.opened.altered
        return f"{foundation}, {SIDES[foundation][altered]}", altered

    def moves(self) -> Iterator[Move]:
        if self.world.new:
            yield from self.new_box()
        yield self.part(
            "The map and the oath",
            f"Put out the map and the {oath_name(self.world.oath)}",
            "The round and Visions Drawn markers go on their first spaces.",
            put=GOAL,
        )
        yield self.part(
            "Shuffle the decks",
            "Shuffle the relic deck. Take the Visions out of the world deck, and shuffle it",
            at=DECK,
        )
        yield from self.people()
        yield from self.map()
        yield self.banks()
        yield from (self.legacies(), self.advisers(), self.banners(), self.deck())
        if special := self.special():
            text = f"Read the setup power of {listed(special)}"
            yield self.part(
                "Cards that act now", text, "Our numbers are from before any such card acts."
            )
        yield self.pawns()

    def new_box(self) -> Iterator[Move]:
        yield self.part(
            "Make the first world",
            "Shuffle each suit's denizens, and take ten of each as the world deck",
            "Two more of each suit are Dispossessed. The rest stay as six suit stacks.",
            take=STACKS,
            put=DECK + DISPOSSESSED,
        )
        homelands = ", ".join(CATALOGUE.flagged("homeland"))
        yield self.part(
            "Make the Atlas",
            "Store each Homeland with a random edifice of its suit, and put all 24 sites "
            "in the Atlas",
            f"Follow the box's booklet, which we have not seen. The Homelands: {homelands}.",
            put=ATLAS,
        )

    def people(self) -> Iterator[Move]:
        opened, world = self.opened, self.world
        imperials = [board for board in opened.imperials if board in opened.players]
        purple = f"They are purple for {listed(imperials)}. " if imperials and self.seats else ""
        yield self.part(
            "Seats and lineages",
            "Sit at random. Each takes a lineage, all that is stored with it, 1 favor, 1 "
            "secret and 3 warbands",
            f"{purple or 'An Imperial has purple warbands. ' * (not world.new)}Supply starts "
            "at the far left.",
            at=BOARDS,
        )
        if not world.mapped:
            text = "With a Chancellor at the table, they take the Scepter and one Reliquary relic"
            detail = (
                "With no Imperial: discard the Reliquary, alter I, turn V normal, and limit "
                "the Usurper."
            )
            yield self.part("The Empire", text, detail)
        elif opened.empire:
            yield from self.empire()
        else:
            first = "Pick a random first player, and put the Usurper Limiter on round 4"
            changes = "There is no Empire: leave out the Scepter and the end die. "
            if world.new:
                changes += "The rulebook advises ignoring powers that make a Citizen."
            else:
                changes += (
                    "Discard the Reliquary, alter I, and turn V normal. Everyone is an Exile."
                )
            yield self.part("No Empire", first, changes)

    def empire(self) -> Iterator[Move]:
        opened, absent = self.opened, self.world.chancellor
        if absent not in opened.heirs:
            who = opened.chancellor or f"One of {listed(opened.heirs)}, at random,"
            detail = f"Our ruling: {absent} becomes a Citizen." if absent else ""
            yield self.part(
                "A new Chancellor", f"{who} takes over as Chancellor", detail, at=BOARDS
            )
        relic = (
            "" if self.world.box.reliquary == 0 else ", and one relic of the Reliquary, facedown"
        )
        yield self.part(
            "The Chancellor",
            f"{self.chancellor} takes the Grand Scepter and the end die{relic}",
            "They pick the relic." * bool(relic)
            if self.seats
            else "If they don't play, a random Citizen takes over, or else there is no Empire.",
            take=RELIQUARY,
        )

    def map(self) -> Iterator[Move]:
        opened, world = self.opened, self.world
        if self.kept or not world.mapped:
            yield self.kept_sites()
        if opened.rival and self.others:
            yield self.part(
                "Rival's sites",
                f"Rival: {opened.rival} may lay out up to three more sites, with one "
                "warband on each",
                "Our ruling: from the Recent end. Turn ruins intact, and refill no relic slot.",
                take=ATLAS,
            )
        name, altered = self.side(Foundation.MAPS)
        named = any(map(known, (card for each in world.box.lineages for card in each.active)))
        unknown = not (named or world.rival or world.new)
        rival = " An Exile with Rival may lay out sites first." * unknown
        if altered and self.others:
            text = "Leave the other slots empty, to be explored"
            yield self.part(name, text, hint=rival, at=self.others)
        elif self.others:
            crafter = world.box.holder(cards.WORLD_CRAFTER, opened.players)
            end = End.RECENT if world.new else world.filled_from
            source = f"the {end} end" if end in (End.RECENT, End.FORGOTTEN) else "one end"
            source = "either end" if end is End.MIXED or (crafter and not end) else source
            who = "Fill" if world.new else f"{crafter or self.chancellor} fills"
            which = "the other slots" if self.kept or not world.mapped else "all eight slots"
            text = f"{who} {which} from {source} of the Atlas, in map order"
            yield self.part(
                name,
                text,
                f"Outermost first. They get {LIKE_THE_WILDS}.",
                rival,
                take=ATLAS,
                put=self.others,
            )
        printed = ((n, CATALOGUE.sites[s.name]) for n, s in self.laid.sites() if known(s.name))
        tokens = tuple(Tokens(n, 0, site.favor, site.secrets) for n, site in printed)
        yield self.part(
            "The sites' tokens",
            "Put on each site the favor and secrets that its card shows",
            hint="The picture has them as fans have listed them."
            * any(t.favor or t.secrets for t in tokens),
            tokens=tokens,
        )

    def kept_sites(self) -> Move:
        opened, sites = self.opened, self.world.kept
        warband = (
            f"one warband of {opened.keeper}'s, by Iron Hand"
            if opened.keeper
            else "one purple warband"
        )
        named = ""
        if self.imperial:
            ruins = [card for site in sites for card in site.cards if card in CATALOGUE.intact_of]
            named = "".join(
                f" The {ruin} is now {the(CATALOGUE.intact_of[ruin])}." for ruin in ruins
            )
            detail = f"Each gets {warband}. Turn ruins intact, and refill no relic slot."
        else:
            held = f", but {warband} in place of the bandits" * bool(opened.keeper)
            detail = f"They get {LIKE_THE_WILDS}{held}."
        which = plural(len(sites), "kept site").removeprefix("1 ") if sites else "kept sites"
        return self.part(
            "The kept sites",
            f"Lay the {which} from the top of the Cradle",
            f"If packed, they stand before the Atlas's divider. {detail}",
            named,
            put=self.kept,
            tokens=tuple(
                Tokens(slot, 1) for slot in self.kept if opened.empire and not opened.keeper
            ),
        )

    def banks(self) -> Move:
        name, altered = self.side(Foundation.TRIBES)
        base = 0 if altered else 4 if len(self.seats) >= MANY_PLAYERS else 3
        more = "1 for each denizen or edifice of its suit on the map"
        if altered:
            text = f"Give each player 5 more favor. Each bank gets only {more}"
        else:
            amount = f"{base} favor" if self.seats else "3 favor, or 4 with five or more players"
            text = f"Give each bank {amount}, and {more}"
        there = self.laid.on_map
        exact = all(site.sure for site in self.laid.map) and all(c in cards.SUIT for c in there)
        exact &= not (self.opened.rival and self.others)  # Rival's sites may bring cards
        counts = CATALOGUE.by_suit(there)
        figures = ", ".join(
            f"{suit} {base + counts[suit]}" for suit in sorted(Suit, key=lambda s: -counts[s])
        )
        return self.part(
            name, text, hint=f"That is {figures}." if exact and (self.seats or altered) else ""
        )

    def legacies(self) -> Move:
        name, altered = self.side(Foundation.AMBITIONS)
        if altered:
            return self.part(name, "Lay four legacies faceup in a public row")
        return self.part(
            name, "Each player draws two legacies, and keeps one dormant", "Return the other."
        )

    def draws(self) -> dict[Board, int] | None:
        """How many denizens each player takes from the deck, if the record can say."""
        held = {board: self.world.box.lineage(board).advisers for board in self.seats}
        if not held or None in held.values():
            return None
        if Foundation.FELLOWSHIP in self.opened.altered:
            return {board: max(0, STARTING_ADVISERS - (n or 0)) for board, n in held.items()}
        return {board: 0 if n else STARTING_ADVISERS for board, n in held.items()}

    def advisers(self) -> Move:
        (name, altered), draws, deck = (
            self.side(Foundation.FELLOWSHIP),
            self.draws(),
            self.world.deck,
        )
        drawing = ", ".join(f"{board} draws {n}" for board, n in (draws or {}).items() if n)
        if not altered:
            text = "Each player with no starting adviser draws three denizens"
            return self.part(
                name, text, f"{drawing and f'{drawing}. '}Deal two to each discard pile.", take=DECK
            )
        piles = ""
        if draws and deck is not None:
            each, extra = divmod(max(0, deck - sum(draws.values())), 3)
            piles = f": {listed(each + (n < extra) for n in range(3))}"
        return self.part(
            name,
            "Each player draws until they have three starting advisers, and keeps them all",
            f"{drawing and f'{drawing}. '}Spread the rest over the discard piles, Cradle first",
            f"{piles}.",
            take=DECK,
        )

    def banners(self) -> Move:
        favor, secret = (
            SIDES[each][each in self.opened.altered]
            for each in (Foundation.FAVOR, Foundation.SECRET)
        )
        marker = " Put out the Festival's marker." * (Foundation.SECRET in self.opened.altered)
        banner = BANNERS.get(self.world.oath) if self.imperial else None
        holder = f"{self.chancellor} takes {banner}. " if banner else ""
        return self.part(
            "V and VI, the banners",
            f"{holder}Put out the banners as the {favor} and the {secret}, with one token each",
            f"Whoever meets the oath takes the Oathkeeper title.{marker}",
        )

    def deck(self) -> Move:
        if Foundation.FELLOWSHIP in self.opened.altered:
            return self.part(
                "The world deck", "Shuffle the five Visions: they are the world deck", put=DECK
            )
        return self.part(
            "The world deck",
            "Build the world deck: 10 denizens shuffled with 2 Visions, over 15 with 3, "
            "over the rest",
            f"With fewer than {LEAST_TO_STACK} denizens, shuffle everything together.",
            put=DECK,
        )

    def special(self) -> Cards:
        active = [
            card for board in self.opened.players for card in self.world.box.lineage(board).active
        ]
        told_of = (cards.IRON_HAND, cards.RIVAL, cards.WORLD_CRAFTER)
        there = (*active, *self.laid.on_map)
        return tuple(c for c in there if c in CATALOGUE.flagged("setup") and c not in told_of)

    def pawns(self) -> Move:
        opened = self.opened
        where = (
            "An Imperial starts on any Imperial site, an Exile on the last one or any bandit site"
        )
        if opened.keeper or not self.imperial:
            where = "It may start on any site"
        if opened.rival and where.startswith("An Imperial"):
            where += f", and {opened.rival} also on Rival's"
        keeps = "Whoever drew three keeps one, and discards two to the next region out. "
        return self.part(
            "Pawns and advisers",
            f"Clockwise from {'the Chancellor' if self.imperial else 'the first player'}, "
            "each places their pawn",
            f"{where}. {keeps * (Foundation.FELLOWSHIP not in opened.altered)}Relics and "
            "advisers may be turned up, unless site-only.",
        )
