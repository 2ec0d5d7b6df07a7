"""Hands that read the instructions' very words, and do only what they say."""

import re

from chronicle_tui.core.pieces.cards import EDIFICES, RUIN_OF, SITES, SUIT, VISIONS, piece
from chronicle_tui.core.pieces.terms import Board, Oath, Suit
from tests.support.box import Spot

SENTENCES = []


def follow(box, instructions):
    for line in instructions:
        understood = [(do, m) for pattern, do in SENTENCES if (m := re.match(pattern, line))]
        assert len(understood) == 1, f"hands can't follow: {line}"
        do, match = understood[0]
        do(box, *match.groups())


def reads(pattern):
    return lambda do: SENTENCES.append((pattern, do))


PLACES = {
    f"{end} {region}": slot
    for region, ends in (
        ("Cradle", {"top": 1, "bottom": 2}),
        ("Provinces", {"top": 3, "middle": 4, "bottom": 5}),
        ("Hinterland", {"top": 6, "middle": 7, "bottom": 8}),
    )
    for end, slot in ends.items()
}


def slot_of(box, phrase):
    """Where hands find "the Mine", "the top Cradle site" or "the top of the Cradle"."""
    words = phrase.removeprefix("the ").removesuffix(" site").replace(" of the ", " ")
    if words == "site you set aside":
        return "aside"
    named = (
        n for n, spot in box.map.items() if spot.faceup and spot.name in (words, f"The {words}")
    )
    return PLACES.get(words) or next(named)


def slots_of(box, phrases):
    return [slot_of(box, phrase) for phrase in re.split(", | and ", phrases)]


def move(card, source, target):
    source.remove(card)
    target.insert(0, card)


@reads(r"Leave |Lay each site's cards|Put the Grand|Sort the Dispossessed")
def _(box):
    """Nothing that the box keeps track of moves."""


@reads(r"\d+ too (?:many|few)\. |Look |Count the Dispossessed")
def _(box):
    """No card is lost, so the search finds none."""


@reads(r"(?:Keep|Swap in) the goal reference for the Oath of (.*)\.")
def _(box, oath):
    box.oath = Oath(oath.replace("the ", "The "))


@reads(r"Flip ([^.]*) to (Exile|Citizen)")
def _(box, names, side):
    boards = {board for board in Board if board in names}
    assert all((board in box.citizens) == (side == "Exile") for board in boards)
    box.citizens ^= boards


@reads(r"Build the (.*) at (.*)\. It comes from the Archive\. Put (.*) on the world deck")
def _(box, edifice, site, card):
    spot = box.map[slot_of(box, site)]
    if unnamed := re.fullmatch(r"the (\w+) denizen", card):
        card = box.pointed_at
        assert SUIT[card] == unnamed[1]
    on_map = {c for other in box.map.values() for c in other.cards}
    assert not on_map & {edifice, RUIN_OF[edifice]}
    move(card, spot.cards, box.deck)
    box.made_way = card
    spot.cards.append(edifice)


@reads(r"Flip the (.*) over to the (.*)\. It stands at (.*)\.")
def _(box, ruin, edifice, site):
    cards = box.map[slot_of(box, site)].cards
    cards[cards.index(ruin)] = edifice


@reads(r"Box all pawns, warbands")
def _(box):
    for spot in box.map.values():
        spot.ruler = None


@reads(r"Flip the (.*) to its ruin, and discard any denizens beside it\. It is at (.*)\.")
def _(box, edifice, site):
    spot = box.map[slot_of(box, site)]
    assert edifice in spot.cards
    box.discards += spot.denizens
    spot.cards = [RUIN_OF[edifice]]


@reads(r"Return the (.*) to the Archive\. It lies at (.*)\.")
def _(box, ruin, site):
    box.map[slot_of(box, site)].cards.remove(ruin)


@reads(r"Clear away (every site)?(?: but )?(.*)\. Denizens go to a discard pile, relics to the")
def _(box, all_but, sites):
    slots = slots_of(box, sites) if sites else []
    for slot in sorted(box.map.keys() - slots) if all_but else slots:
        spot = box.map.pop(slot)
        assert not set(spot.cards) & set(EDIFICES), "nothing was said about this edifice"
        box.discards += spot.cards
        box.relic_deck += spot.relics
        box.site_deck.append(spot.name)


@reads(r"Move (.*) to (the \w+ of the \w+)\. Its cards and relics go with it")
def _(box, site, place):
    assert slot_of(box, place) not in box.map, "that place is occupied"
    box.map[slot_of(box, place)] = box.map.pop(slot_of(box, site))


@reads(r"Set (.*) aside for now")
def _(box, site):
    assert "aside" not in box.map
    box.map["aside"] = box.map.pop(slot_of(box, site))


@reads(r"Shuffle the site deck, and deal (\d) sites? facedown\. One goes to each empty place")
def _(box, count):
    box.rng.shuffle(box.site_deck)
    empty = sorted(PLACES.values() - box.map.keys())
    assert len(empty) == int(count)
    box.map |= {slot: Spot(box.site_deck.pop()) for slot in empty}
    box.map = dict(sorted(box.map.items()))


@reads(r"Turn up (the \w+ \w+ site)\.")
def _(box, site):
    box.flipped.append(slot_of(box, site))
    box.map[slot_of(box, site)].faceup = True


@reads(r"Put (\d) (\w+) cards? from the Archive on the world deck\. Shuffle the \2 stack first")
def _(box, count, suit):
    box.rng.shuffle(box.archive)
    stack = [card for card in box.archive if SUIT[card] == suit]
    for n in range(int(count)):
        box.added.append(stack[n])
        move(stack[n], box.archive, box.deck)


@reads(r"Shuffle the largest suit")
def _(box):
    box.rng.shuffle(box.dispossessed)
    box.largest = max(Suit, key=[SUIT[card] for card in box.dispossessed].count)


@reads(r"Put 6 of that suit on the world deck\. If there are fewer, put them all")
def _(box):
    box.added = [card for card in box.dispossessed if SUIT[card] is box.largest][:6]
    for card in box.added:
        move(card, box.dispossessed, box.deck)


@reads(r"Return all other Dispossessed")
def _(box):
    box.archive, box.dispossessed = box.archive + box.dispossessed, []


@reads(r"Set all five Visions aside")
def _(box):
    box.visions += [card for card in box.deck if card in VISIONS]
    box.deck = [card for card in box.deck if card not in VISIONS]


@reads(r"Shuffle the discards and the losers' advisers")
def _(box):
    box.rng.shuffle(box.discards)


@reads(r"Put (\d) cards? from the pool with the Dispossessed")
def _(box, count):
    box.removed = [box.discards.pop() for _ in range(int(count))]
    box.dispossessed += box.removed


@reads(r"Shuffle the losers' relics into the relic deck")
def _(box):
    box.relic_deck += box.losers_relics
    box.rng.shuffle(box.relic_deck)


@reads(
    r"Top up (.*) to (?:(\d) relics?|the relics printed on it)\. Deal facedown from the (bottom)?"
)
def _(box, site, count, bottom):
    spot = box.map[slot_of(box, site)]
    while len(spot.relics) < int(count or SITES[spot.name].relics) and box.relic_deck:
        box.topped_up.append(box.relic_deck.pop(-1 if bottom else 0))
        spot.relics.append(box.topped_up[-1])


@reads(r"(Start a stack with|Stack on it) the (\w+), bottom site first")
def _(box, start, region):
    box.stack = [] if start.startswith("Start") else box.stack
    for slot in sorted((n for place, n in PLACES.items() if region in place), reverse=True):
        box.stack.insert(0, box.map.pop(slot))


@reads(r"Box the stack")
def _(box):
    """The next game deals it out again from the top, starting in the Cradle."""
    assert not box.map
    box.map = dict(enumerate(box.stack, 1))


@reads(r"Shuffle the winner's relics with the Reliquary's")
def _(box):
    box.relic_deck = box.winners_relics + box.reliquary + box.relic_deck


@reads(r"Shuffle together the world deck, the pool and the winner's advisers")
def _(box):
    box.deck += box.discards + box.advisers + box.facedown
    box.rng.shuffle(box.deck)
    box.rng.shuffle(box.visions)


@reads(r"Count them(, and the denizens in the map's stack)?: there should be (\d+)\.")
def _(box, with_the_map, count):
    on_map = sum(len(spot.denizens) for spot in box.map.values()) if with_the_map else 0
    assert len(box.deck) + on_map == int(count) or box.misrecorded


@reads(r"Shuffle (\d+) of them with (?:the other )?(\d) (?:random )?Visions\. This is the (\w+)")
def _(box, denizens, visions, name):
    pile = [box.deck.pop() for _ in range(int(denizens))]
    box.piles[name] = pile + [box.visions.pop() for _ in range(int(visions))]
    box.rng.shuffle(box.piles[name])


@reads(r"Stack the top pile on the middle pile, and both on the (?:other (\d+)|rest)")
def _(box, rest):
    assert rest is None or len(box.deck) == int(rest)
    box.deck = box.piles["top"] + box.piles["middle"] + box.deck
    box.game += 1


# Mending and putting back. `box.ended` is the map as play ended, which the group remembers.


def pile_of(box, name):
    return box.deck if name == "the world deck" else box.discards


def stood_at(box, spot):
    return next(each for each in box.ended.values() if each.name == spot.name).denizens


@reads(r"Put back the goal reference for the Oath of (.*)\.")
def _(box, oath):
    box.oath = Oath(oath.replace("the ", "The "))


@reads(r"Deal the stack back onto the mat")
def _(box):
    assert sorted(box.map) == sorted(PLACES.values())


@reads(r"Take the five Visions out of the world deck")
def _(box):
    box.visions = [card for card in box.deck if card in VISIONS]
    box.deck = [card for card in box.deck if card not in VISIONS]
    box.discards, box.advisers, box.facedown, box.added = [], [], [], []
    box.rng.shuffle(box.deck)
    box.game -= 1


@reads(r"Return (\d) (\w+) cards? from the world deck to the Archive\. .* them (at random|from)")
def _(box, count, suit, which):
    among = box.deck if which == "at random" else [c for c in box.deck[:12] if c in box.added]
    for card in box.rng.sample([card for card in among if SUIT.get(card) == suit], int(count)):
        move(card, box.deck, box.archive)
        box.added = [other for other in box.added if other != card]


@reads(r"Return the top (\d) cards of the world deck to the Archive")
def _(box, count):
    assert sorted(box.deck[: int(count)]) == sorted(box.added)
    for card in box.added:
        move(card, box.deck, box.archive)
    box.added = []


@reads(r"Return the (\d) cards you last put with the Dispossessed to the pool")
def _(box, count):
    box.discards += [box.dispossessed.pop() for _ in range(int(count))]


@reads(r"Take the winner's and the Reliquary's relics back off the relic deck")
def _(box):
    held = box.winners_relics + box.reliquary
    assert box.relic_deck[: len(held)] == held
    del box.relic_deck[: len(held)]
    box.losers_relics = []  # they are shuffled in for good


@reads(r"Return the relics that you dealt to sites to the relic deck")
def _(box):
    for spot in box.map.values():
        for relic in set(spot.relics) & set(box.topped_up):
            move(relic, spot.relics, box.relic_deck)


@reads(
    r"Return the (.*) to the Archive\. Fetch (.*) from the world deck, and put it back at (.*)\."
)
def _(box, edifice, card, site):
    spot = box.map[slot_of(box, site)]
    spot.cards.remove(edifice)
    move(box.made_way if card.endswith("that made way") else card, box.deck, spot.cards)


@reads(
    r"Take (.*) off the map, to the site deck\. Its denizens go to (.*), and its relics under the "
    r"relic deck\.(?: The (.*) goes to the Archive)?"
)
def _(box, site, pile, edifice):
    spot = box.map.pop(slot_of(box, site))
    assert set(spot.cards) & set(EDIFICES) == {edifice} - {None}
    pile_of(box, pile).extend(spot.denizens)
    box.relic_deck += spot.relics
    box.site_deck.append(spot.name)


@reads(r"Return (.*) to the site deck\. Any relics there go under the relic deck")
def _(box, sites):
    for slot in slots_of(box, sites):
        spot = box.map.pop(slot)
        assert not spot.cards
        box.relic_deck += spot.relics
        box.site_deck.append(spot.name)


@reads(r"Fetch (.*) from the site deck, to (.*)\. If it was dealt again, take it from there, and d")
def _(box, site, place):
    assert slot_of(box, place) not in box.map, "that place is occupied"
    if origin := re.fullmatch("the site that stood at (.*)", site):
        name = box.ended[slot_of(box, origin[1])].name
    else:
        name = next(name for name in SITES if site in (f"the {name}", f"t{name[1:]}"))
    box.map[slot_of(box, place)] = Spot(name, True, [], take_site(box, name))
    box.map = dict(sorted(box.map.items()))


def take_site(box, name):
    """From the site deck, or from where it was dealt again. Its relics come with it."""
    if name in box.site_deck:
        box.site_deck.remove(name)
        return []
    spot = next(spot for spot in box.map.values() if spot.name == name)
    relics, spot.relics = spot.relics, []
    spot.name = box.site_deck.pop(box.rng.randrange(len(box.site_deck)))
    return relics


@reads(r"Fetch the (.*) from the Archive, to (.*)\.")
def _(box, edifice, site):
    assert piece(edifice) not in [piece(card) for spot in box.map.values() for card in spot.cards]
    box.map[slot_of(box, site)].cards.append(edifice)


@reads(r"Put the denizens at (.*) in (.*)\.")
def _(box, site, pile):
    spot = box.map[slot_of(box, site)]
    for card in spot.denizens:
        move(card, spot.cards, pile_of(box, pile))


@reads(r"Fetch (.*) from (the discards|the pool|the world deck), to ([^.]*)\.(.*)")
def _(box, cards, pile, site, detail):
    spot, source = box.map[slot_of(box, site)], pile_of(box, pile)
    wanted = [card for card in re.split(", | and ", cards) if card in SUIT]
    wanted += [card for card in SUIT if " and " in card and card in cards]
    if "that stood there" in cards:
        wanted += [card for card in stood_at(box, spot) if card not in wanted]
    if "Leave out any that play took away" in detail:
        wanted = [card for card in wanted if card in stood_at(box, spot)]
    for card in wanted:
        fetch(box, card, source, spot, detail)


def fetch(box, card, source, spot, detail):
    if card in box.dispossessed and "swap it for a random card" in detail:
        due = [each for was in box.ended.values() for each in was.cards]
        other = box.rng.choice([each for each in source if each not in (*VISIONS, *due)])
        source.remove(other)
        box.dispossessed.append(other)
        source = box.dispossessed
    move(card, source, spot.cards)


@reads(r"Bring back any site that was turned up in play\. .* denizens from ([^.]*)\.(.*)")
def _(box, pile, detail):
    for slot, was in box.ended.items():
        if was.faceup and not box.map[slot].faceup:
            box.site_deck.append(box.map.pop(slot).name)
            box.map[slot] = Spot(was.name, True, [], take_site(box, was.name))
            for card in was.denizens:
                fetch(box, card, pile_of(box, pile), box.map[slot], detail)
    box.map = dict(sorted(box.map.items()))
