"""The sentences that put pieces back. `box.ended` is the map as the group remembers it."""

import re
from collections import Counter

from chronicle_tui.core.oath.cards import VISIONS
from chronicle_tui.core.oath.terms import Board, Oath, Suit
from chronicle_tui.rulesets.base.cards import SITES, SUIT, piece
from tests.support.box import Spot
from tests.support.hands import follow, heap, loose_deck, move, reads, slot_of, slots_of

__all__ = ["follow"]


def stood_at(box, spot):
    return next(each for each in box.ended.values() if each.name == spot.name).denizens


@reads(r"Put back the goal reference for the Oath of (.*)\.")
def _(box, oath):
    box.oath = Oath(oath.replace("the ", "The "))


@reads(r"Deal the stack back onto the mat, from (.*) on\.")
def _(box, place):
    if box.boxed:
        box.map, box.boxed = {}, False
    dealt = dict(enumerate(box.stack, slot_of(box, place)))
    assert dealt and not dealt.keys() & box.map.keys()
    box.map, box.stack, box.laid = dict(sorted((box.map | dealt).items())), [], False


@reads(r"Take the five Visions out of the world deck")
def _(box):
    assert box.stacked and "cards" not in box.set_up
    set_visions_aside(box)
    box.game, box.stacked = box.game - 1, False


@reads(r"Put the piles back in the world deck, and set the five Visions aside")
def _(box):
    assert box.piles
    box.deck += [card for pile in box.piles.values() for card in pile]
    box.piles = {}
    set_visions_aside(box)


def set_visions_aside(box):
    box.visions += [card for card in box.deck if card in VISIONS]
    box.deck = [card for card in box.deck if card not in VISIONS]


@reads(r"Return (\d [^.]*) from the world deck to the Archive\. .* them (at random|from)(.*)")
def _(box, cards, which, more):
    for suit, count in counts_in(cards).items():
        among = loose_deck(box) if which == "at random" else on_top(box)
        pooled = [card for card in box.discards if SUIT[card] == suit and "from the pool" in more]
        for card in pooled[: max(0, count - sum(SUIT.get(each) == suit for each in among))]:
            move(card, box.discards, box.deck)
        for card in box.rng.sample([card for card in among if SUIT.get(card) == suit], count):
            move(card, box.deck, box.archive)
            box.added = [other for other in box.added if other != card]
    if which == "at random":  # nobody knows any longer which of them stay
        box.added = []


def on_top(box):
    assert sorted(box.deck[: len(box.added)]) == sorted(box.added), "the new cards are not on top"
    return box.deck[: len(box.added)]


@reads(r"Return the cards that healing added from the world deck to the (\w+)\. (.*)")
def _(box, pile, how):
    suited = [card for card in loose_deck(box) if SUIT.get(card) is box.largest]
    for card in box.rng.sample(suited, box.healed_with) if "at random" in how else on_top(box):
        move(card, box.deck, box.archive if pile == "Archive" else box.dispossessed)
    box.added = []


def counts_in(words):
    return Counter({Suit(suit): int(count) for count, suit in re.findall(r"(\d+) (\w+)", words)})


def all_but(box, kept_back):
    """The Archive, shuffled, less so many of each suit."""
    box.rng.shuffle(box.archive)
    stacks = {suit: [card for card in box.archive if SUIT[card] is suit] for suit in Suit}
    assert all(len(stacks[suit]) >= count for suit, count in kept_back.items())
    return [card for suit in Suit for card in stacks[suit][kept_back[suit] :]]


@reads(r"Put the Archive's surplus with the Dispossessed\. Shuffle each stack, and leave (.*?)\.")
def _(box, stacks):
    for card in all_but(box, counts_in(stacks)):
        move(card, box.archive, box.dispossessed)


@reads(
    r"Deal (?:(\d+)|as many) cards? from the Archive to the Dispossessed[^.]*\. (Keep back [^.]*)?"
)
def _(box, count, stacks):
    rest = all_but(box, counts_in(stacks or ""))
    for card in box.rng.sample(rest, int(count or box.were_dispossessed)):
        move(card, box.archive, box.dispossessed)


@reads(r"Keep apart the (\d) cards? you last put with the Dispossessed")
def _(box, count):
    box.apart = [box.dispossessed.pop() for _ in range(int(count))]


@reads(r"Put the \d cards? you kept apart back on the Dispossessed")
def _(box):
    box.dispossessed, box.apart = box.dispossessed + box.apart, None


@reads(r"Return the top (\d) cards? of the world deck to the Archive")
def _(box, count):
    assert len(box.added) == int(count)
    for card in on_top(box):
        move(card, box.deck, box.archive)
    box.added = []


@reads(r"Return the (\d) cards? you (last put with the Dispossessed|kept apart) to the pool")
def _(box, count, which):
    pile = box.apart if which == "kept apart" else box.dispossessed
    box.discards += [pile.pop() for _ in range(int(count))]


@reads(r"Put any advisers that (?:the )?(\w+) still has in the pool")
def _(box, board):
    box.discards += box.others.pop(Board(board), [])


@reads(r"Take the winner's and the Reliquary's relics back off the relic deck")
def _(box):
    assert box.relic_deck[: len(box.on_top)] == box.on_top and "reliquary" not in box.set_up
    box.relic_deck, box.on_top = box.relic_deck[len(box.on_top) :], []


@reads(r"Give (?:the )?(\w+) back any of their relics .* relics that (?:the )?(\w+) held into")
def _(box, winner, loser):
    assert not box.on_top
    box.give_back_relics(Board(winner))
    box.relic_deck += box.others_relics.pop(Board(loser))
    box.rng.shuffle(box.relic_deck)


@reads(r"Return the relics that you dealt to sites to the relic deck\. Look at (.*)\.")
def _(box, sites):
    for spot in (box.map[slot] for slot in slots_of(box, sites)):
        for relic in set(spot.relics) & set(box.topped_up):
            move(relic, spot.relics, box.relic_deck)


@reads(
    r"Return the (.*) to the Archive\. Fetch (.*) from the world deck, and put it back at "
    r"([^.]*)\.(.*)"
)
def _(box, edifice, card, site, detail):
    spot = box.map[slot_of(box, site)]
    spot.cards.remove(edifice)
    card = box.made_way if card.endswith("that made way") else box.misnamed.get(card, card)
    fetch(box, card, loose_deck(box), spot, detail)


@reads(r"Return (.*) to the site deck\.( Any relics there go under the relic deck)?")
def _(box, sites, relics):
    for slot in slots_of(box, sites):
        spot = box.map.pop(slot)
        assert not spot.cards and (relics or not spot.relics)
        box.relic_deck += spot.relics
        box.site_deck.append(spot.name)


@reads(r"Fetch (.*) from the site deck, to ([^.]*)\.( If it was dealt again, deal another)?")
def _(box, site, place, dealt_again):
    assert slot_of(box, place) not in box.map, "that place is occupied"
    if origin := re.fullmatch("the site that stood at (.*)", site):
        name = box.ended[slot_of(box, origin[1])].name
    else:
        name = next(name for name in SITES if site in (f"the {name}", f"t{name[1:]}"))
    assert dealt_again or name in box.site_deck
    box.map[slot_of(box, place)] = Spot(name, True, [], take_site(box, name))
    box.map = dict(sorted(box.map.items(), key=str))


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
        move(card, spot.cards, heap(box, pile))


@reads(r"Fetch (.*) from (the discards|the pool|the world deck), to ([^.]*)\.(.*)")
def _(box, cards, pile, site, detail):
    spot, source = box.map[slot_of(box, site)], heap(box, pile)
    wanted = [card for card in re.split(", | and ", cards) if card in SUIT]
    wanted += [card for card in SUIT if " and " in card and card in cards]
    if "that stood there" in cards:
        wanted += [card for card in stood_at(box, spot) if card not in wanted]
    if "Leave out any that play took away" in detail:
        wanted = [card for card in wanted if card in stood_at(box, spot)]
    for card in wanted:
        fetch(box, card, source, spot, detail)


def fetch(box, card, source, spot, detail):
    swaps = [box.dispossessed] if "If a card went to the Dispossessed, swap" in detail else []
    if "If one is in another pile, swap it for a random card from the world deck" in detail:
        swaps = [box.dispossessed, box.discards, box.archive]
    if pile := next((pile for pile in swaps if card in pile), None):
        fitting = [each for each in source if each not in VISIONS]
        if pile is box.archive:
            fitting = [each for each in fitting if SUIT[each] is SUIT[card]]
        other = box.rng.choice(fitting)
        source[source.index(other)], pile[pile.index(card)] = card, other
        box.removed = [other if each == card else each for each in box.removed]
    move(card, source, spot.cards)


@reads(
    r"Deal facedown sites to ([^.]*)\. If one there was turned up .* denizens from ([^.]*)\.(.*)"
)
def _(box, places, pile, detail):
    slots = slots_of(box, places)
    assert not box.map.keys() & slots
    for slot in sorted(slots, key=lambda slot: not box.ended[slot].faceup):
        if (was := box.ended[slot]).faceup:
            box.map[slot] = Spot(was.name, True, [], take_site(box, was.name))
            for card in was.denizens:
                fetch(box, card, heap(box, pile), box.map[slot], detail)
        else:
            box.map[slot] = Spot(box.site_deck.pop(box.rng.randrange(len(box.site_deck))))
    box.map = dict(sorted(box.map.items()))
