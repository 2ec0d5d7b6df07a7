"""Names of things, as they appear in a sentence."""

from collections import Counter
from collections.abc import Iterable

from chronicle_tui.core.decisions import Decision, Topic
from chronicle_tui.core.english import listed, plural
from chronicle_tui.core.game import Game, Outcome, Story
from chronicle_tui.core.oath.cards import Card, Kind, known
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Board, Oath, Suit, Way
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.cards import INTACT_OF, KIND, SUIT
from chronicle_tui.rulesets.base.scene import Counts
from chronicle_tui.rulesets.base.world import Site


def card_name(card: Card) -> str:
    if known(card):
        return card
    return f"unnamed {SUIT.get(card) or KIND[card]}"


def card_tag(card: Card) -> str:
    """The word that says what a card's colour says."""
    if card in INTACT_OF:
        return "ruin"
    if KIND.get(card) is Kind.EDIFICE:
        return f"{SUIT[card]} edifice"
    return SUIT.get(card, "") if known(card) else ""


def card_label(card: Card) -> str:
    return f"{card} ({card_tag(card)})" if card_tag(card) else card_name(card)


def pile_label(cards: Iterable[Card]) -> str:
    """Named cards in order, then the unknown ones by count."""
    cards = tuple(cards)
    unknown = Counter(card for card in cards if not known(card))
    counted = (
        f"{count} {SUIT[card]}" if card in SUIT else plural(count, KIND[card])
        for card, count in unknown.items()
    )
    return ", ".join((*filter(known, cards), *counted)) or "none"


def site_name(site: Site) -> str:
    if site.faceup:
        return card_name(site.name)
    return f"({site.name})" if known(site.name) else "facedown"


def site_contents(site: Site) -> list[str]:
    return [*map(card_label, site.cards), *([pile_label(site.relics)] if site.relics else [])]


def slot_name(slot: int, name: Card) -> str:
    return f"slot {slot} ({name})" if known(name) else f"slot {slot}"


def oath_name(oath: Oath) -> str:
    return f"Oath of {oath.replace('The ', 'the ')}"


def slots(numbers: Iterable[int]) -> str:
    numbers = tuple(numbers)
    return f"{'slots' if len(numbers) > 1 else 'slot'} {listed(numbers)}"


def archive_label(counts: Counts) -> str:
    if counts.archive_suits is None:
        return "its counts by suit are not known"
    return ", ".join(f"{n} {suit}" for suit, n in zip(Suit, counts.archive_suits, strict=True))


def player_name(story: Story, board: Board) -> str:
    """A name with its board, or the board alone."""
    return f"{story.name(board)} ({board})" if story.name(board) else board


def board_in_sentence(board: Board) -> str:
    return "the Chancellor" if board is Board.CHANCELLOR else board


def winner_name(outcome: Outcome) -> str:
    return player_name(outcome.story, outcome.winner) if outcome.winner else ""


def winner_in_sentence(outcome: Outcome) -> str:
    if outcome.winner is Board.CHANCELLOR and not outcome.story.name(outcome.winner):
        return "the Chancellor"
    return winner_name(outcome)


def ways_label(outcome: Outcome) -> str:
    vision = outcome.vision or "Vision"
    return listed((vision if way is Way.VISION else way.title() for way in outcome.ways), "")


def outcome_line(number: int, outcome: Outcome) -> str:
    how = ways_label(outcome)
    when = f" on {outcome.story.date}" if outcome.story.date else ""
    if not winner_name(outcome):
        return f"The winner of game {number} is not recorded."
    return f"{winner_name(outcome)} won game {number}{when}{f': {how}' if how else ''}."


def last_winner(game: Game) -> str:
    if game.number == 1:
        return "This is the first game of the campaign."
    return outcome_line(game.number - 1, game.previous)


def topic_label(topic: Topic, slot: int = 0) -> str:
    return f"{topic} in slot {slot}" if slot else topic.name


def about(decisions: Iterable[Decision]) -> str:
    return listed(dict.fromkeys(topic_label(*decision.key) for decision in decisions))


def decision_label(decision: Decision) -> str:
    """Card names are left out, since some of them are hidden."""
    label, answer = topic_label(*decision.key), decision.answer
    if decision.topic in (topics.WAYS, topics.OFFER):
        return f"{label} ({listed(answer, 'nobody')})"
    if decision.topic in (topics.WINNER, topics.OATH, topics.SUIT):
        return f"{label} ({answer})"
    return label


def in_sentence(name: str) -> str:
    """A person's name is left as it was typed. The solo opponent's is a title."""
    return f"the {name}" if name == CLOCKWORK_PRINCE else name
