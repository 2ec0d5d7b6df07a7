"""A player who answers the wizard truthfully, from what can be seen of a simulated box."""

from collections import Counter

from attrs import evolve

from chronicle_tui.core import chronicle, view
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.moves import level, moves
from chronicle_tui.core.oath.cards import SOME_DENIZEN, SOME_SITE, Kind, known
from chronicle_tui.core.oath.terms import Board, Suit, Way
from chronicle_tui.core.questions import Count, PickOne
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Draw, MapTold, Ruler, SiteTold
from chronicle_tui.rulesets.base.cards import EDIFICES, SUIT, descriptions, only, suit_only
from chronicle_tui.rulesets.base.steps import ruled_sites, s3_clean_up_map, whole_map
from tests.support.hands import follow


def instructions(state, decision):
    """On a table that is level with the record."""
    goal = view.goal(state, None, spoilers=False)
    working = view.at_work(goal, view.preview(state, decision, spoilers=False), state.step)
    return [each.line for each in moves(level(state.start.game, goal), working).actions]


class Player:
    def __init__(self, box, naming=1.0, skipping=0.0):
        """How often a card on the map is given its name, and how often the cards are skipped."""
        self.box, self.rng, self.naming, self.skipping = box, box.rng, naming, skipping

    def decisions(self, states):
        """`states()` gives the present state. Ends when the next Chronicle would begin."""
        game = states().world.game
        while states().world.game == game:
            yield self.answer(states())

    def answer(self, state):
        question = chronicle.ask(state)
        return self.carry_out(state, question.decision(self.say(state, question)))

    def carry_out(self, state, decision, ticked=0):
        """Do what the answer's instructions say, and add what doing so shows."""
        question = chronicle.ask(state)
        if question.acts and state.world.table_deals:
            follow(self.box, instructions(state, decision)[ticked:])
            if question.topic is topics.MAP:
                flipped = s3_clean_up_map.plan(state).flipped
                names = (self.box.map[slot].name for slot in flipped)
                return Decision(topics.MAP, tuple(self._name(name, SOME_SITE) for name in names))
        return decision

    def _name(self, card, *vaguer):
        return card if self.rng.random() < self.naming else self.rng.choice(vaguer)

    def say(self, state, question):
        box, rng = self.box, self.rng
        legal = [option.value for option in getattr(question, "options", ()) if not option.why_not]
        spots = box.map
        match question.topic:
            case topics.WINNER:
                return box.winner
            case topics.WAYS if box.winner is not Board.CHANCELLOR:
                legal = [
                    way for way in legal if (Way.SUCCESSOR in way) == (box.winner in box.citizens)
                ]
            case topics.PLAYERS:
                return tuple(box.players)
            case topics.CITIZENS | topics.BOARDS:
                return tuple(sorted(box.citizens))
            case topics.OFFER:
                return tuple(board for board in legal if rng.random() < 0.4)
            case topics.WHOLE_MAP:
                return self._table(state, question)
            case topics.MAP_CARDS:
                return self._with_cards(state, question.default, whole_map.untold(state))
            case topics.RULERS:
                return self._rulers()
            case topics.CROWN:
                return box.crown
            case topics.EMPTY:
                return self._empty()
            case topics.EDIFICES:
                return tuple(n for n, spot in spots.items() if set(spot.cards) & set(EDIFICES))
            case topics.EDIFICE:
                return next(card for card in spots[question.slot].cards if card in EDIFICES)
            case topics.SITE:
                return self.site(state, box.map[question.slot])
            case topics.BUILD:
                return self._build(legal)
            case topics.BUILD_SUIT:
                return SUIT[box.pointed_at]
            case topics.BEASTS:
                return tuple(n for n in legal if Suit.BEAST in map(SUIT.get, spots[n].cards))
            case topics.ADVISERS:
                return tuple(box.advisers)
            case topics.FACEDOWN_ADVISERS:
                return tuple(box.facedown)
            case topics.SUIT if box.taste in legal:
                return box.taste
            case topics.DRAW if isinstance(question, PickOne):
                suit, held = Suit(state.picked(topics.SUIT)), Counter(map(SUIT.get, box.archive))
                enough = held[suit] >= 3 and held[suit.next] >= 2 and held[suit.next.next] >= 1
                return Draw.ADD if enough else Draw.HEAL
            case topics.HEAL_SUIT if state.world.table_deals:
                return box.largest
            case topics.HEAL_COUNT:
                return (len(box.added),)
            case topics.ADDED:
                return tuple(box.added)
            case topics.UNDISTURBED:
                return True
            case topics.DECK_LEFT:
                return (box.deck_left,)
            case topics.REMOVE if isinstance(question, Count):
                return (min(6, len(box.discards)),)
            case topics.REMOVED:
                return tuple(box.removed)
            case topics.RELICS:
                return tuple(box.winners_relics)
            case topics.LOSERS_RELICS:
                return tuple(box.losers_relics)
        return rng.choice(legal) if isinstance(question, PickOne) else question.default

    def _rulers(self):
        return tuple(Ruler(slot, spot.ruler) for slot, spot in self.box.map.items() if spot.ruler)

    def _empty(self):
        return tuple(n for n, spot in self.box.map.items() if spot.faceup and not spot.ruler)

    def _table(self, state, question):
        skip = bool(self.skipping) and question.may_skip and self.rng.random() < self.skipping
        empty = self._empty() if self.box.crown else ()
        told = MapTold(self._rulers(), self.box.crown, empty, skip_cards=skip)
        if skip or state.step < 3:
            return told
        marked = chronicle.write_down(state, question.decision(told))
        return self._with_cards(state, told, ruled_sites.ruled_slots(marked))

    def _with_cards(self, state, told, slots):
        sites = (SiteTold(slot, self.site(state, self.box.map[slot])) for slot in slots)
        return evolve(told, sites=(*told.sites, *sites))

    def site(self, state, spot):
        # A Beast is always told as one, since the Temple may care.
        vague = {
            c: [suit_only(c)] + [SOME_DENIZEN] * (SUIT.get(c) is not Suit.BEAST) for c in spot.cards
        }
        cards = [c if c in EDIFICES else self._name(c, *vague[c]) for c in spot.cards]
        self.box.told |= dict(zip(spot.cards, cards, strict=True))
        named = self.rng.random() < self.naming or spot.name == "Drowned City"
        return (*cards, *[spot.name] * (named and state.world.table_deals))

    def _build(self, legal):
        """Point at a real card. If its edifice turns out to be taken, build nothing."""
        choice = self.rng.choice(legal)
        if choice is None or known(choice.card):
            return choice
        box = self.box
        told = getattr(box, "told", {})
        there = box.map[choice.slot].denizens
        fitting = [c for c in there if choice.card in (told.get(c), SOME_DENIZEN)]
        if not fitting:
            return None
        box.pointed_at = min(fitting, key=lambda card: told.get(card) != choice.card)
        on_map = [c for spot in box.map.values() for c in spot.cards if c in EDIFICES]
        taken = {SUIT[EDIFICES[EDIFICES.index(card) // 2 * 2]] for card in on_map}
        return None if SUIT[box.pointed_at] in taken else choice


def untrue_claims(record, truth):
    """Everything that a table's record says and the real world contradicts."""
    piles = {"deck": (record.deck, truth.deck)}
    if not record.tallied:
        piles = {"world": (record.denizens, truth.denizens)}
    if record.counted:
        piles |= {n: (getattr(record, n), getattr(truth, n)) for n in ("archive", "dispossessed")}
    for (slot, ours), real in zip(record.sites(), truth.map, strict=True):
        piles[f"site {slot}"] = ((ours.name,), (real.name,))
        cards = real.cards if record.tallied else only(Kind.EDIFICE, real.cards)
        piles[f"cards {slot}"] = (
            ours.cards if record.tallied else only(Kind.EDIFICE, ours.cards),
            cards,
        )
        if ours.name != SOME_SITE:
            piles[f"relics {slot}"] = (ours.relics, real.relics)
        if ours.faceup != real.faceup:
            yield f"side of slot {slot}"
    if all(site.name != SOME_SITE for site in record.map if site.faceup):
        piles["relic deck"] = (record.relic_deck, truth.relic_deck)
    for name, (claims, cards) in piles.items():
        unmatched = list(cards)
        for claim in sorted(claims, key=lambda c: (c.startswith("?"), c == SOME_DENIZEN)):
            match = next((card for card in unmatched if claim in descriptions(card)), None)
            if match is None:
                yield f"{name} has no {claim}"
            else:
                unmatched.remove(match)
        yield from (f"{name} lacks {card}" for card in unmatched)
    for fact in ("game", "oath", "citizens"):
        if getattr(record, fact) != getattr(truth, fact):
            yield fact
