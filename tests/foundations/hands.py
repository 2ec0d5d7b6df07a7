"""Hands that read the very words of New Foundations' moves, and do only what they say."""

import re

from chronicle_tui.core.oath.terms import SLOTS, Board, Oath, Suit
from chronicle_tui.rulesets.foundations import LINEAGES
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, SUIT, Foundation
from tests.foundations.box import CHANCELLOR, CITIZEN, DIVIDER, EXILE, INTACT, RUINS, Spot
from tests.support.hands import PLACES

SENTENCES = []
FOLLOWED = set()  # the patterns, over a whole run
BOARD = f"({'|'.join(LINEAGES)})"


def follow(box, line):
    line = line.removeprefix("Set up again: ")
    understood = [(p, do, m) for p, do in SENTENCES if (m := p.match(line))]
    assert len(understood) == 1, f"hands can't follow: {line}"
    pattern, do, match = understood[0]
    FOLLOWED.add(pattern)
    do(box, *(Board(word) if word in LINEAGES else word for word in match.groups()))


def reads(pattern):
    """An @ stands for a lineage."""
    return lambda do: SENTENCES.append((re.compile(pattern.replace("@", BOARD)), do)) or do


def slots_of(box, phrases):
    """Where hands find "the Mines", "the top Cradle site" or "the top of the Cradle"."""
    assert "setup" not in box.remembered, "the next game is set up"
    named = {spot.name.removeprefix("The "): slot for slot, spot in box.map.items()}
    each = (p.removeprefix("the ").removesuffix(" site") for p in re.split(", | and ", phrases))
    return [named.get(words) or PLACES[words.replace(" of the ", " ")] for words in each]


def draw(pile, count):
    drawn = pile[:count]
    del pile[:count]
    return drawn


def under_its_deck(box, spot, card, denizens):
    spot.cards.remove(card)
    is_edifice = card in RUINS or card in INTACT
    (box.edifices if is_edifice else denizens).append(CATALOGUE.piece(card))
    return spot, card


def put_back(box, taken, words):
    for spot, card in taken:
        piece = CATALOGUE.piece(card)
        pile = next((p for p in (box.edifices, box.deck, box.discards) if piece in p), None)
        if pile is None:
            assert "take a random one" in words, f"{card} is nowhere to be found"
            pile = box.deck or box.discards
            spared = (box.favoured, box.hated, [card for card, _ in box.plans.values()])
            piece = other = box.rng.choice([c for c in pile if not any(c in s for s in spared)])
            box.plans = {n: (other if c == card else c, e) for n, (c, e) in box.plans.items()}
            for each in (box.favoured, box.hated):
                each |= {other} if card in each else set()
            card = other
        pile.remove(piece)
        spot.cards.append(card)


def pile_called(box, words):
    return box.deck if words == "the world deck" else box.discards


@reads(
    r"Everyone: show|Give each legacy of|Exiles: turn|Return any active|Take all warbands"
    r"|If you like, count|See whether the stacks|The era is|Put the five Visions|Put on each site"
    r"|Give each (?:bank|player)|Each player draws two leg|Lay four legacies|Read the setup power"
    r"|(?:\w+ takes [^.]*\. |The Chancellor takes the [PD][^.]*\. )?Put out the banners"
    r"|Build the world deck|Shuffle the five Visions|Leave the other slots|Box the|Store each lin"
    r"|Store the purple|Put the world deck and"
)
def _(box):
    """Nothing that the box keeps track of moves."""


# The setup


@reads(r"Shuffle each suit's denizens, and take ten of each as the world deck\. Two more of each")
def _(box):
    for stack in box.stacks.values():
        box.rng.shuffle(stack)
        box.deck += draw(stack, 10)
        box.dispossessed += draw(stack, 2)


@reads(r"Store each Homeland with a random edifice .* all 24 sites .* The Homelands: (.*)\.")
def _(box, homelands):
    box.rng.shuffle(box.edifices)
    for name in box.rng.sample(list(CATALOGUE.sites), 24):
        box.atlas.append(Spot(name, draw(box.edifices, name in homelands.split(", "))))


@reads(r"Put out the map and the Oath of ([^.]*)\.")
def _(box, oath):
    box.oath = Oath(oath.replace("the ", "The "))


@reads(r"Shuffle the relic deck\. Take the Visions out of the world deck, and shuffle it")
def _(box):
    box.remembered["setup"] = as_it_lies(box)
    box.rng.shuffle(box.relic_deck)
    box.rng.shuffle(box.deck)
    box.ends, box.end, box.rivals = [], None, 0


def as_it_lies(box):
    """Each pile with a copy of it, since hands remember piles as places."""
    holders = [vars(box), box.starting, box.advisers, box.relics, box.kept_relics, box.map]
    holders += [box.roles, *map(vars, box.sites)]
    piles = [pile for each in holders for pile in each.values() if isinstance(pile, list)]
    return [(each, each.copy()) for each in (*holders, *piles) if each is not box.pad]


@reads(r"Sit at random\. Each takes a lineage, all that is stored with it")
def _(box):
    box.players = box.seats
    for board in box.players:
        box.advisers[board] += draw(box.starting[board], 9)
        box.relics[board] += draw(box.kept_relics[board], 9)


@reads(r"Take the next game's setup back")
def _(box):
    oath, seats = box.oath, box.seats
    for pile, was in box.remembered.pop("setup", ()):
        pile.clear()
        pile.extend(was) if isinstance(pile, list) else pile.update(was)
    box.oath, box.seats = oath, seats


@reads(r"Pick a random first player[^.]*\. There is no Empire[^.]*\. (.*)")
def _(box, changes):
    if changes == "Discard the Reliquary, alter I, and turn V normal. Everyone is an Exile.":
        box.discarded_relics += draw(box.reliquary, 99)
        box.altered = (box.altered | {Foundation.MAPS}) - {Foundation.FAVOR}
        box.roles = dict.fromkeys(LINEAGES, EXILE)


@reads(r"(?:One of )?(.*?)(?:, at random,)? takes over as Chancellor\. .* @ becomes a Citizen")
def _(box, heirs, absent):
    heir = box.rng.choice([board for board in LINEAGES if board in heirs])
    assert box.roles[heir] == CITIZEN and box.chancellor is absent and absent not in box.players
    box.roles |= {heir: CHANCELLOR, absent: CITIZEN}


@reads(r"(?:@|The Chancellor) takes the Grand Scepter and the end die(, and one relic of the Rel)?")
def _(box, board, relic):
    assert box.chancellor in box.players and board in (None, box.chancellor)
    assert relic or not box.reliquary
    box.relics[box.chancellor] += draw(box.reliquary, 1)


@reads(r"Lay the (\d )?kept sites? from the top of the Cradle\. (.*)")
def _(box, count, how):
    box.map |= dict(enumerate(draw(box.atlas, box.atlas.index(DIVIDER)), 1))
    assert sorted(box.map) == list(SLOTS[: int(count or 1)])
    for spot in box.map.values():
        spot.turn(intact="Turn ruins intact" in how)
        if "every relic slot filled" in how:
            box.fill_relics(spot, box.relic_deck)


@reads(r"Rival: @ may lay out up to three more sites.* from the Recent end\. Turn ruins intact")
def _(box, board):
    assert box.holder("Rival") is board and box.roles[board] == EXILE
    box.rivals = box.rng.randint(0, min(3, len(SLOTS) - len(box.map)))
    for _ in range(box.rivals):
        box.lay("Recent", intact=True)


@reads(r"(?:Fill|[\w ]+ fills) (?:all eight|the other) slots from (?:the )?(\w+) end of the Atlas")
def _(box, end):
    ends = ("Recent", "Forgotten")
    box.end = box.rng.choice(ends) if end == "one" else end
    while len(box.map) < len(SLOTS):
        box.ends.append(box.rng.choice(ends) if end == "either" else box.end)
        box.lay(box.ends[-1])


def check_draws(draws, words):
    said = {Board(board): int(n) for board, n in re.findall(rf"{BOARD} draws (\d)", words)}
    assert said == {board: n for board, n in draws.items() if n}


@reads(r"Each player with no starting adviser draws three denizens\. (.*)Deal two to each discard")
def _(box, figures):
    draws = {board: 3 * (not box.advisers[board]) for board in box.players}
    check_draws(draws, figures)
    for board, count in draws.items():
        box.advisers[board] += draw(box.deck, count)
    box.discards += draw(box.deck, 6)


@reads(r"Each player draws until they have three starting advisers.*?\. (.*)Spread the rest (.*)")
def _(box, figures, piles):
    draws = {board: max(0, 3 - len(box.advisers[board])) for board in box.players}
    check_draws(draws, figures)
    for board, count in draws.items():
        box.advisers[board] += draw(box.deck, count)
    assert sum(map(int, re.findall(r"\d+", piles))) in (0, len(box.deck))
    box.discards += draw(box.deck, 999)


@reads(r"Clockwise from .* each places their pawn")
def _(box):
    """Advisers come and go in play, so any three will do."""


@reads(r"Put the kept sites in the Atlas, in front of the divider.* top Cradle site is outermost")
def _(box):
    box.atlas[:0] = [box.map.pop(slot) for slot in sorted(box.map)]


# The Sun


@reads(r"Turn a foundation to its altered side if its legacy is active\. (.*)\. One in the box")
def _(box, pairs):
    active = {card for cards in box.active.values() for card in cards}
    pairs = (pair.split(" by ") for pair in pairs.split(", "))
    box.altered |= {Foundation(number) for number, legacy in pairs if legacy in active}


@reads(r"@ is the Chancellor, and takes the Grand Scepter")
def _(box, board):
    box.roles[board] = CHANCELLOR


@reads(r"@ is now a Citizen")
def _(box, board):
    assert box.roles[board] == CHANCELLOR
    box.roles[board] = CITIZEN


@reads(r"Make an Exile of ([^.]*)\.")
def _(box, boards):
    box.roles |= {board: EXILE for board in LINEAGES if board in boards}


@reads(r"@ (?:(?:gives the Grand Scepter back, and )?has their old role|is the Chancellor) again")
def _(box, board):
    box.roles[board] = box.ended_as[board]


@reads(r"@ turns up any newly dormant legacies")
def wake(box, board):
    woken = [card for card in box.asleep[board] if card != "Iron Hand"]  # its own text returns it
    box.asleep[board] = [card for card in box.asleep[board] if card not in woken]
    box.active[board] += woken
    box.remembered["woken", board] = woken


@reads(r"@ turns facedown the legacies that woke")
def sleep(box, board):
    for card in box.remembered.pop(("woken", board)):
        box.active[board].remove(card)
        box.asleep[board].append(card)


def shift(box, key, *moves):
    """Each move is some relics, where they are and where they go."""
    box.remembered[key] = [(list(relics), source, target) for relics, source, target in moves]
    for relics, source, target in box.remembered[key]:
        for relic in relics:
            source.remove(relic)
            target.append(relic)


def shift_back(box, key):
    for relics, source, target in reversed(box.remembered.pop(key)):
        for relic in relics:
            target.remove(relic)
            source.append(relic)


@reads(r"Put the Reliquary's relics with the discarded ones")
def _(box):
    shift(box, "old Reliquary", (box.reliquary, box.reliquary, box.discarded_relics))


@reads(r"Take the old Reliquary back")
def _(box):
    shift_back(box, "old Reliquary")


# The Throne


@reads(r"Reformer: @ may rearrange")
def _(box, board):
    """Two sites exchange a denizen that nobody has plans for."""
    planned = {card for card, _ in box.plans.values()} | box.favoured | box.hated
    free = [(s, c) for s in box.map.values() for c in s.denizens if c not in planned]
    box.remembered["reformed"] = swapped = free[:1] + free[1:][-1:]
    for (spot, card), (_, other) in zip(swapped, swapped[::-1], strict=True):
        spot.cards.remove(card)
        spot.cards.append(other)


@reads(r"@ puts back the denizens that Reformer moved")
def _(box, board):
    swapped = box.remembered.pop("reformed")
    if all(o in s.cards for (s, _), (_, o) in zip(swapped, swapped[::-1], strict=True)):
        for (spot, card), (_, other) in zip(swapped, swapped[::-1], strict=True):
            spot.cards.remove(other)
            spot.cards.append(card)


@reads(r"Blasted Pastures: bury every Nomad card at every site")
def _(box):
    nomads = [(s, c) for s in box.map.values() for c in s.cards if SUIT[c] is Suit.NOMAD]
    box.remembered["buried"] = [under_its_deck(box, *each, box.deck) for each in nomads]


@reads(r"Put the Nomad cards that the Blasted Pastures buried back(.*)")
def _(box, words):
    put_back(box, box.remembered.pop("buried"), words)


@reads(r"(Hiding Place|Heirloom): @ puts one relic away")
def _(box, card, board):
    if not box.relics[board]:  # the group says that they have one
        box.relics[board] += draw(box.relic_deck, 1)
    shift(box, card, (box.relics[board][:1], box.relics[board], box.kept_relics[board]))


@reads(r"@ takes back the relic put away by (?:the )?([^.]*)")
def _(box, board, card):
    shift_back(box, card)


@reads(r"@ is a Citizen, and turns up any newly dormant legacies")
def _(box, board):
    assert box.roles[board] == EXILE
    box.roles[board] = CITIZEN
    wake(box, board)


@reads(r"@ is an Exile again, and turns facedown the legacies that woke")
def _(box, board):
    box.roles[board] = EXILE
    sleep(box, board)


@reads(r"@ returns Iron Hand to the legacy deck")
def _(box, board):
    box.active[board].remove("Iron Hand")
    box.legacies.append("Iron Hand")


@reads(r"@ takes Iron Hand back")
def _(box, board):
    box.legacies.remove("Iron Hand")
    box.active[board].append("Iron Hand")


@reads(r"Move the denizens at (.*) to (any discard pile|the world deck)\. ?(.*)")
def _(box, sites, pile, detail):
    assert "Ruins go under the edifice deck" in detail
    powers = detail.replace("At a bandit site, ruins stay", "Hall of Bandits")
    for slot in slots_of(box, sites):
        spot = box.map[slot]
        going = [c for c in spot.cards if c not in INTACT and not box.stays(slot, c, powers)]
        if spot.name == "Ancient City" and "Skip the Ancient City" in detail:
            going = []
        box.remembered[slot] = [under_its_deck(box, spot, c, pile_called(box, pile)) for c in going]


@reads(r"Put back the denizens and ruins that were at ([^.]*)\.(.*)")
def _(box, place, words):
    put_back(box, box.remembered.pop(*slots_of(box, place)), words)


@reads(r"@ buries one card at (.*), and builds there\. The card goes under its own deck")
def _(box, board, site):
    (slot,) = slots_of(box, site)
    card, edifice = box.plans[slot]
    box.remembered["built"] = under_its_deck(box, box.map[slot], card, box.deck), edifice
    box.edifices.remove(edifice)
    box.map[slot].cards.append(edifice)


@reads(r"At (.*), return the new edifice to its deck, and put back the card buried\.(.*)")
def _(box, place, words):
    buried, edifice = box.remembered.pop("built")
    under_its_deck(box, box.map[slots_of(box, place)[0]], edifice, None)
    put_back(box, [buried], words)


@reads(r"Shuffle the edifice deck")
def _(box):
    box.rng.shuffle(box.edifices)


@reads(r"Revolutionary: @ may move denizens from Imperial sites to ([^.]*)\.")
def _(box, board, pile):
    spots = [box.map[slot] for slot in box.imperial_slots]
    going = [(spot, card) for spot in spots for card in spot.cards if card in box.hated]
    box.remembered["revolt"] = [under_its_deck(box, *e, pile_called(box, pile)) for e in going]


@reads(r"Put back the cards that Revolutionary discarded(.*)")
def _(box, words):
    put_back(box, box.remembered.pop("revolt"), words)


@reads(r"@ puts their relics in the Reliquary.* Above five, they pick which to discard.*")
def _(box, board):
    own, reliquary = box.relics[board], box.reliquary
    excess = (reliquary + own)[5:]
    shift(box, "Reliquary", (own, own, reliquary), (excess, reliquary, box.discarded_relics))


@reads(r"@ takes their relics back from the Reliquary")
def _(box, board):
    shift_back(box, "Reliquary")


@reads(r"Shuffle the discarded relics with the losers', and deal them into empty relic slots")
def _(box):
    pile = []
    shift(
        box,
        "gathered",
        *((held, held, pile) for held in (box.discarded_relics, *box.relics.values())),
    )
    spots = [box.map[slot] for slot in sorted(box.map)]
    box.remembered["dealt"] = [(box.fill_relics(spot, pile), pile, spot.relics) for spot in spots]
    shift(box, "left over", (pile, pile, box.relic_deck))


@reads(r"Gather the relics that were scattered, and give the losers theirs back")
def _(box):
    for key in ("left over", "dealt", "gathered"):
        shift_back(box, key)


@reads(r"Write the points on the pad: ([^.]*)\.")
def _(box, points):
    box.pad.append(points)


@reads(r"Strike out the points that were written: ([^.]*)\.")
def _(box, points):
    assert box.pad.pop() == points


@reads(r"Put out the Oath of (.*), in place of the old oath")
def _(box, oath):
    box.oath = Oath(oath.replace("the ", "The "))


@reads(r"Put the old oath back")
def _(box):
    box.oath = box.last_oath


# The World and the Beacon


@reads(r"Oaths of Loyalty: @ keeps (\d) faceup advisers? for the next game\.(.*)")
def _(box, board, count, words):
    pile = (box.deck or box.discards) if "take random ones" in words else box.advisers[board]
    box.remembered["loyal"] = draw(pile, int(count))
    box.starting[board] += box.remembered["loyal"]


@reads(r"@ shuffles the advisers kept by Oaths of Loyalty into the world deck")
def _(box, board):
    for card in box.remembered.pop("loyal"):
        box.starting[board].remove(card)
        box.deck.append(card)


@reads(r"Shuffle the discard piles with all other advisers, the winner's too")
def _(box):
    box.discards += [card for board in box.players for card in box.advisers.pop(board)]
    box.rng.shuffle(box.discards)


@reads(r"Deal nine of them, unseen, into three piles of three\. The rest join the world deck")
def _(box):
    box.deck[:0] = draw(box.discards, 999)
    box.piles = draw(box.deck, 9)


@reads(r"Deal nine from the world deck")
def _(box):
    box.piles = draw(box.deck, 9)


@reads(r"Shuffle all that lies out of the World's nine into the world deck")
def _(box):
    box.deck += draw(box.piles, 9)
    box.rng.shuffle(box.deck)


def keep_one(box, task, board, cards, what):
    box.remembered[task] = draw(cards, what == "keeps")
    box.starting[board] += box.remembered[task]
    box.deck += cards


@reads(r"@ turns two piles over, and saves one of those\. From it, \w+ (keeps|buries) one")
def _(box, board, what):
    assert len(box.piles) == 9
    keep_one(box, "World", board, draw(box.piles, 3), what)


@reads(r"@ lays out any starting adviser that the World gave them")
def _(box, board):
    for card in box.remembered.pop("World"):
        box.starting[board].remove(card)
        box.piles.append(card)


@reads(r"The other two piles are Dispossessed\. (Keep these six apart|Put them on top)")
def _(box, where):
    assert len(box.piles) == 6
    (box.six if "apart" in where else box.dispossessed)[:0] = draw(box.piles, 6)


def the_six(box):
    return draw(box.six or box.dispossessed, 6)


@reads(r"Lay out the six that the World Dispossessed\. They lie apart, or on top")
def _(box):
    box.piles += the_six(box)


@reads(r"Sort the Dispossessed back into the suit stacks, all but this Chronicle's six")
def _(box):
    box.six = the_six(box)
    for card in draw(box.dispossessed, 999):
        box.stacks[SUIT[card]].append(card)


@reads(r"Draw (.*) at random from the stacks\.( A stack that is still short gives what it has)?")
def _(box, cards, may_be_short):
    for count, suit in re.findall(r"(\d) (\w+)", cards):
        stack = box.stacks[Suit(suit)]
        assert may_be_short or len(stack) >= int(count)
        box.rng.shuffle(stack)
        box.remembered[suit] = len(stack[: int(count)])
        box.drawn += draw(stack, int(count))


def take_from_the_drawn(box, words, count, suit=None):
    if "take random ones" in words:
        box.deck += draw(box.drawn, 6)
        box.rng.shuffle(box.deck)
    pile = box.deck if "take random ones" in words else box.drawn
    taken = [card for card in pile if suit in (None, SUIT[card])][:count]
    assert len(taken) == count
    pile[:] = [card for card in pile if card not in taken]
    return taken


@reads(r"Return (\d) (\w+) to its stack(, or as many as it gave)?\.(.*)")
def _(box, count, suit, fewer, words):
    gave = box.remembered.pop(suit)
    box.stacks[Suit(suit)] += take_from_the_drawn(box, words, gave if fewer else int(count), suit)


@reads(r"The Bright Beacon: @ picks any six of the Dispossessed")
def _(box, board):
    for _ in range(6):
        pile = box.dispossessed or box.six
        box.drawn.append(pile.pop())


@reads(r"Return six to the Dispossessed\.(.*)")
def _(box, words):
    box.dispossessed[:0] = draw(box.six, 6)
    box.dispossessed += take_from_the_drawn(box, words, 6)


@reads(r"@ looks at the (\w+), and (keeps|buries) one.* The World's six go on top")
def look_at(box, board, count, what):
    assert len(box.drawn) == int(count.replace("six", "6"))
    keep_one(box, "Beacon", board, draw(box.drawn, 6), what)
    box.dispossessed[:0] = draw(box.six, 6)


@reads(r"@ has no card to keep")
def _(box, board):
    look_at(box, board, "0", "buries")


@reads(r"Shuffle any cards just drawn into the world deck\. @ draws (\w+) from it, and (\w+) one")
def _(box, board, count, what):
    box.drawn = take_from_the_drawn(box, "take random ones", int(count.replace("six", "6")))
    look_at(box, board, count, what)


@reads(r"@ shuffles any starting adviser that the Beacon gave them into the world deck")
def _(box, board):
    for card in box.remembered.pop("Beacon"):
        box.starting[board].remove(card)
        box.deck.append(card)
    box.rng.shuffle(box.deck)


@reads(r"Turn foundation (\w+) back")
def _(box, number):
    box.altered.remove(Foundation(number))


@reads(r"Turn foundation (\w+) to its altered side again")
def _(box, number):
    box.altered.add(Foundation(number))


# The Stars


@reads(r"Put the other sites into the Recent end .* in this order: (.*)\. Then move")
def _(box, slots):
    for slot in map(int, slots.split(", ")):
        box.atlas.insert(0, box.map.pop(slot))
    box.atlas.remove(DIVIDER)
    box.atlas.insert(0, DIVIDER)


@reads(
    r"Take the first (?:\d sites|site) past the Atlas's divider, and lay them in order at (.*)\."
)
def _(box, places):
    for slot in slots_of(box, places):
        assert slot not in box.map, "that place is occupied"
        box.map[slot] = box.atlas.pop(box.atlas.index(DIVIDER) + 1)


@reads(r"Leave the kept sites where they are")
def _(box):
    assert sorted(box.map) == list(SLOTS[: len(box.map)])


@reads(r"Close up the kept sites from the top of the Cradle, in the same order")
def _(box):
    box.map = dict(enumerate((box.map[slot] for slot in sorted(box.map)), 1))


@reads(r"Lay the kept sites in order at ([^.]*)\. If they are packed, they stand in front")
def _(box, places):
    spots = [box.map[slot] for slot in sorted(box.map)] + draw(box.atlas, box.atlas.index(DIVIDER))
    box.map = dict(zip(slots_of(box, places), spots, strict=True))
