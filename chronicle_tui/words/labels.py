"""Names of things, as they appear in a sentence."""

from collections import Counter
from collections.abc import Iterable

from chronicle_tui.core.decisions import Decision, Topic
from chronicle_tui.core.english import listed, plural
from chronicle_tui.core.game import Game, Outcome, Story
from chronicle_tui.core.oath.cards import STAND_IN_KIND, STAND_IN_SUIT, Card, Catalogue, known
from chronicle_tui.core.oath.sites import Site
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Board, Oath, Way
from chronicle_tui.core.ruleset import Ruleset


def card_name(card: Card) -> str:
    return card if known(card) else f"unnamed {STAND_IN_SUIT.get(card) or STAND_IN_KIND[card]}"


def card_label(card: Card, catalogue: Catalogue) -> str:
    """With the word that says what its colour says."""
    if card in catalogue.intact_of:
        return f"{card} (ruin)"
    if not (known(card) and card in catalogue.suit):
        return card_name(card)
    return f"{card} ({catalogue.suit[card]}{' edifice' if card in catalogue.ruin_of else ''})"


def pile_label(cards: Iterable[Card]) -> str:
    """Named cards in order, then the unknown ones by count."""
    cards = tuple(cards)
    unknown = Counter(card for card in cards if not known(card))
    counted = (
        f"{count} {STAND_IN_SUIT[card]}"
        if card in STAND_IN_SUIT
        else plural(count, STAND_IN_KIND[card])
        for card, count in unknown.items()
    )
    return ", ".join((*filter(known, cards), *counted)) or "none"


def site_name(site: Site) -> str:
    if site.faceup:
        return card_name(site.name)
    return f"({site.name})" if known(site.name) else "facedown"


def slot_title(site: Site, mapped: bool, as_play_ended: bool = False) -> str:
    """Nobody need tell the Chronicle of a site that play turned up, unless it stays."""
    if not (site.faceup or mapped):
        return "not recorded"
    unseen = as_play_ended and not (site.faceup or known(site.name))
    return "began facedown" if unseen else site_name(site)


def site_contents(site: Site) -> list[str]:
    cards = (card_label(card, site.catalogue) for card in site.cards)
    return [*cards, *([pile_label(site.relics)] if site.relics else [])]


def slot_name(slot: int, name: Card) -> str:
    return f"slot {slot} ({name})" if known(name) else f"slot {slot}"


def oath_name(oath: Oath) -> str:
    return f"Oath of {oath.replace('The ', 'the ')}"


def slots(numbers: Iterable[int]) -> str:
    numbers = tuple(numbers)
    return f"{'slots' if len(numbers) > 1 else 'slot'} {listed(numbers)}"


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


def way_phrase(outcome: Outcome) -> str:
    """As "by the Vision of Faith", or nothing."""
    phrases = {
        Way.USURPER: "as the Usurper",
        Way.VISION: f"by the {outcome.vision}" if outcome.vision else "by a Vision",
        Way.SUCCESSOR: "as the Successor",
        Way.STABLE_REGIME: "by Stable Regime",
        Way.WAR_EXHAUSTION: "by War Exhaustion",
    }
    return listed((phrases[way] for way in outcome.ways), "")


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
    if not decision.topic.brief:
        return label
    return f"{label} ({listed(answer, 'nobody') if isinstance(answer, tuple) else answer})"


def in_sentence(name: str) -> str:
    """A person's name is left as it was typed. The solo opponent's is a title."""
    return f"the {name}" if name == CLOCKWORK_PRINCE else name


def goals(ruleset: Ruleset, oath: Oath) -> list[str]:
    keeper, successor = ruleset.goals[oath]
    return [f"The Oathkeeper {keeper}.", f"A Successor {successor}."]
