"""A player who answers the wizard truthfully, from what can be seen of a simulated box."""

from collections import Counter

from chronicle_tui.core import chronicle, view
from chronicle_tui.core.engine.decisions import Decision, Topic
from chronicle_tui.core.engine.questions import Form
from chronicle_tui.core.pieces.cards import EDIFICES, SOME_DENIZEN, SOME_SITE, SUIT, suit_only
from chronicle_tui.core.pieces.piles import descriptions
from chronicle_tui.core.pieces.terms import Board, Suit
from chronicle_tui.words.hands import instructions
from tests.support.hands import follow


class Player:
    def __init__(self, box, naming=1.0):
        """`naming` is how often a card on the map is given its name."""
        self.box, self.rng, self.naming = box, box.rng, naming

    def decisions(self, states):
        """`states()` gives the present state. Ends when the next Chronicle would begin."""
        game = states().world.game
        while states().world.game == game:
            yield self.answer(states())

    def answer(self, state):
        question = chronicle.ask(state)
        decision = Decision(question.topic, self._values(state, question), question.slot)
        if question.acts and state.world.table_deals:
            self.box.flipped = []
            events = view.preview(state, decision, spoilers=False).events
            follow(self.box, instructions(events, state.world.tracked))
            if question.topic is Topic.MAP:
                names = (self.box.map[slot].name for slot in self.box.flipped)
                return Decision(Topic.MAP, tuple(self._name(name, SOME_SITE) for name in names))
        return decision

    def _name(self, card, *vaguer):
        return card if self.rng.random() < self.naming else self.rng.choice(vaguer)

    def _values(self, state, question):
        box, rng = self.box, self.rng
        legal = [option.value for option in question.options if not option.why_not]
        spots = {str(slot): spot for slot, spot in box.map.items()}
        match question.topic:
            case Topic.WINNER:
                return (box.winner,)
            case Topic.WAYS if box.winner is not Board.CHANCELLOR:
                legal = [
                    way for way in legal if (way == "successor") == (box.winner in box.citizens)
                ]
            case Topic.PLAYERS:
                return tuple(box.players)
            case Topic.CITIZENS | Topic.BOARDS:
                return tuple(sorted(box.citizens))
            case Topic.OFFER:
                return tuple(board for board in legal if rng.random() < 0.4)
            case Topic.RULERS:
                return tuple(f"{slot}:{spot.ruler}" for slot, spot in spots.items() if spot.ruler)
            case Topic.CROWN:
                return (box.crown or "Nobody",)
            case Topic.EMPTY:
                return tuple(n for n, spot in spots.items() if spot.faceup and not spot.ruler)
            case Topic.EDIFICES:
                return tuple(n for n, spot in spots.items() if set(spot.cards) & set(EDIFICES))
            case Topic.EDIFICE:
                return tuple(set(box.map[question.slot].cards) & set(EDIFICES))
            case Topic.SITE:
                return self._site(state, box.map[question.slot])
            case Topic.BUILD:
                return (self._build(legal),)
            case Topic.BUILD_SUIT:
                return (SUIT[box.pointed_at],)
            case Topic.BEASTS:
                return tuple(n for n in legal if Suit.BEAST in map(SUIT.get, spots[n].cards))
            case Topic.ADVISERS:
                return tuple(box.advisers)
            case Topic.FACEDOWN_ADVISERS:
                return tuple(box.facedown)
            case Topic.SUIT if box.taste in legal:
                return (box.taste,)
            case Topic.DRAW if question.form is Form.ONE:
                suit, held = Suit(state.picked(Topic.SUIT)), Counter(map(SUIT.get, box.archive))
                enough = held[suit] >= 3 and held[suit.next] >= 2 and held[suit.next.next] >= 1
                return ("add" if enough else "heal",)
            case Topic.HEAL_SUIT if state.world.table_deals:
                return (box.largest,)
            case Topic.HEAL_COUNT:
                return (str(len(box.added)),)
            case Topic.ADDED:
                return tuple(box.added)
            case Topic.DECK_LEFT:
                return (str(box.deck_left),)
            case Topic.REMOVE if question.form is Form.NUMBERS:
                return (str(min(6, len(box.discards))),)
            case Topic.REMOVED:
                return tuple(box.removed)
            case Topic.RELICS:
                return tuple(box.winners_relics)
            case Topic.LOSERS_RELICS:
                return tuple(box.losers_relics)
        return (rng.choice(legal),) if question.form is Form.ONE else ()

    def _site(self, state, spot):
        # A Beast is always told as one, since the Temple may care.
        vague = {
            c: [suit_only(c)] + [SOME_DENIZEN] * (SUIT.get(c) is not Suit.BEAST) for c in spot.cards
        }
        self.box.told = getattr(self.box, "told", {})
        cards = [c if c in EDIFICES else self._name(c, *vague[c]) for c in spot.cards]
        self.box.told |= dict(zip(spot.cards, cards, strict=True))
        named = self.rng.random() < self.naming or spot.name == "Drowned City"
        return (*cards, *[spot.name] * (named and state.world.table_deals))

    def _build(self, legal):
        """Point at a real card. If its edifice turns out to be taken, build nothing."""
        choice = self.rng.choice(legal)
        slot, _, told = choice.partition(":")
        if not told.startswith("?"):
            return choice
        box = self.box
        box.pointed_at = next(c for c in box.map[int(slot)].cards if box.told[c] == told)
        on_map = [c for spot in box.map.values() for c in spot.cards if c in EDIFICES]
        taken = {SUIT[EDIFICES[EDIFICES.index(card) // 2 * 2]] for card in on_map}
        return "neither" if SUIT[box.pointed_at] in taken else choice


def untrue_claims(record, truth):
    """Everything that a table's record says and the real world contradicts."""
    piles = {"deck": (record.deck, truth.deck)}
    if record.counted:
        piles |= {n: (getattr(record, n), getattr(truth, n)) for n in ("archive", "dispossessed")}
    for (slot, ours), real in zip(record.sites(), truth.map, strict=True):
        piles[f"site {slot}"] = ((ours.name,), (real.name,))
        piles[f"cards {slot}"] = (ours.cards, real.cards)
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
