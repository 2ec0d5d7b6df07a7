"""What a result file replies to each question, and by which key."""

from typing import NoReturn

from chronicle_tui.core.english import listed
from chronicle_tui.core.oath.cards import OATH_OF, Card, Cards, known
from chronicle_tui.core.oath.terms import Board, Boards, Numbers, Oath, Way, Ways
from chronicle_tui.core.questions import PickMany, PickOne, Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.foundations import LINEAGES, cards, setup, topics
from chronicle_tui.rulesets.foundations.answers import Row, Rows
from chronicle_tui.rulesets.foundations.cards import ALTERS, CATALOGUE, SUIT, Foundation, in_order
from chronicle_tui.rulesets.foundations.results.result import Build, Result
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.tasks import empire, score
from chronicle_tui.rulesets.foundations.world import End

HELD_CARD = {topic: card for card, topic in topics.HOLDER.items()}


def reply(state: State, result: Result, question: Question) -> tuple[str, object]:
    if card := HELD_CARD.get(question.topic):
        return f"special.{card}", _holder(state, result, card, question.default)
    offered = question.options if isinstance(question, PickOne | PickMany) else ()
    legal = [option.value for option in offered if not option.why_not]
    match question.topic:
        case topics.WINNER:
            return "winner", result.winner
        case topics.WAYS:
            return "won_by", _ways(result)
        case topics.VISION:
            return "vision", _vision(result)
        case topics.PLAYERS:
            return "players", result.players
        case topics.SAME_ROLES:
            return "chancellor", result.chancellor is None and result.citizens is None
        case topics.CHANCELLOR:
            return "chancellor", _chancellor(state, result)
        case topics.CITIZENS:
            return "citizens", _citizens(state, result, legal)
        case topics.FILLED:
            return "filled", question.default if result.filled is None else (result.filled,)
        case topics.RIVALS:
            return "rival_sites", _number("rival_sites", result.rival_sites, "Rival was active")
        case topics.ATLAS_END:
            return "atlas_end", result.atlas_end or _recorded_end(state)
        case topics.ENDS:
            return "explored", result.explored
        case topics.OATH_AT_END:
            return "oath_at_end", _oath_at_end(state, result)
        case topics.SITES:
            return "sites", _site_rows(result)
        case topics.LEGACIES:
            return "legacies", legacy_rows(result, result.players)
        case topics.ALTERED:
            return "altered", _altered(result, question.default)
        case topics.SPECIAL:
            return "special", _special(state, result, question.default)
        case topics.CHRONICLED:
            points = result.chronicler_points
            return "chronicler_points", tuple(points.get(board, 0) for board in state.players)
        case topics.WORLD_TASK:
            return "world_task", result.world_task
        case topics.BEACON_TASK:
            return "beacon_task", result.beacon_task
        case topics.OFFER:
            return "new_citizens", result.new_citizens
        case topics.WOKEN:
            return "legacies", ()  # the file has them as they are after waking
        case topics.KEPT:
            return "kept", result.kept
        case topics.SPARED:
            stayed = (card for site in result.sites.values() for card in site.stayed)
            return "sites", tuple(card for card in stayed if card in legal)
        case topics.BUILD:
            slots = [option.value for option in offered]
            return "build", result.build and _where(state, result.build, slots)
        case topics.EDIFICE if result.build:
            return "build.edifice", tuple(filter(None, [result.build.edifice]))
        case topics.BURIED if result.build:
            fits = _buried(legal[:-1], result.build.bury)
            return "build.bury", fits[0] if len(fits) == 1 else None
        case topics.DISCARDED:
            return "discarded", result.discarded
        case topics.RELIQUARY:
            return "reliquary", (result.reliquary,)
        case topics.SCORE:
            return "gifts" if result.gifts else "legacy_points", _score(state, result)
        case topics.ERA_OVER:
            return "era_over", bool(result.era_over)
        case topics.OATH:
            if result.oath is None and len(legal) > 1:
                _required("oath", f"one of {', '.join(legal)}")
            return "oath", result.oath or question.default
        case topics.LOYAL:
            why = "Oaths of Loyalty is active, and keeps up to three"
            return "loyal_advisers", _number("loyal_advisers", result.loyal_advisers, why)
        case topics.BRIGHT:
            return "from_dispossessed", result.from_dispossessed
        case topics.SUITS:
            return "suits", result.suits or _required(
                "suits", "three, for three, two and one cards"
            )
        case topics.SHORT:
            if result.short is None:
                _required("short", "the record doesn't know the stacks' sizes. Give true or false")
            return "short", result.short
        case topics.DRAWN if result.drawn is not None:
            return "drawn", (result.drawn,)
        case topics.TURNED_BACK:
            return "turned_back", result.turned_back
        case topics.CONSTELLATION:
            return "constellation", result.constellation
        case topics.COUNT if result.world_deck is not None:
            return "world_deck", (result.world_deck,)
    return question.topic.name, question.default


def _required(key: str, why: str) -> NoReturn:
    raise Refusal(f"{key} is required here: {why}.")


def _number(key: str, number: int | None, why: str) -> Numbers:
    return _required(key, why) if number is None else (number,)


def _ways(result: Result) -> Ways:
    # A Usurper who also meets a Vision won as Usurper.
    ways = {*result.won_by} - ({Way.VISION} if Way.USURPER in result.won_by else set())
    return tuple(way for way in Way if way in ways)


def _vision(result: Result) -> Card:
    visions = [card for card in dict.fromkeys(result.vision) if card in OATH_OF]
    if result.vision and not visions:
        raise Refusal(f"vision: nobody wins by {result.vision[0]}.")
    if len(visions) > 1:  # ruling: the winner picks one, and the oath shows which
        visions = [card for card in visions if OATH_OF[card] is result.oath]
    return visions[0] if visions else _required("vision", f"one of {', '.join(OATH_OF)}")


def _chancellor(state: State, result: Result) -> Board | None:
    if result.chancellor is not None:
        return next(iter(result.chancellor), None)
    opened = setup.opening(state.start, state.players)
    if len(opened.heirs) > 1:
        _required("chancellor", f"the seat was drawn among {listed(opened.heirs)}")
    if state.start.mapped or opened.chancellor:
        return opened.chancellor
    if Way.STABLE_REGIME in result.won_by:
        return result.winner
    _required("chancellor", 'the roles are not on record. Give a colour, or "none"')


def _citizens(state: State, result: Result, legal: list[Board]) -> Boards:
    if result.citizens is not None:
        return result.citizens
    opened = setup.opening(state.start, state.players)
    untold = not state.start.mapped and Way.SUCCESSOR in result.won_by
    return tuple(b for b in legal if b in opened.imperials or (untold and b is result.winner))


def _recorded_end(state: State) -> End:
    return state.start.filled_from or _required("atlas_end", '"recent" or "forgotten"')


def _oath_at_end(state: State, result: Result) -> Oath | None:
    if result.oath_at_end is None:
        changers = state.world.catalogue.flagged("changes-oath")
        barred = result.oath is state.world.oath and not state.forcing_vision
        if barred or any(card in changers for _, card in result.placed()):
            why = "a card may have changed the oath, and the winner can't vow the last one"
            _required("oath_at_end", why)
    return None if result.oath_at_end is state.world.oath else result.oath_at_end


def _site_rows(result: Result) -> Rows:
    return tuple(
        Row(slot, (*filter(known, [site.name or "?"]), *(site.cards or ())), site.cards is not None)
        for slot, site in sorted(result.sites.items())
    )


def legacy_rows(result: Result, among: Boards) -> Rows:
    told = (board for board in LINEAGES if board in among and board in result.legacies)
    return tuple(Row(LINEAGES.index(board) + 1, result.legacies[board]) for board in told)


def _altered(result: Result, likely: tuple[Foundation, ...]) -> tuple[Foundation, ...]:
    named = (ALTERS.get(card) for active in result.legacies.values() for card in active)
    altered = {*likely, *named} if result.altered is None else {*result.altered}
    return in_order(altered)


def _special(state: State, result: Result, named: Cards) -> Cards:
    acts: dict[Card, Board | bool] = dict.fromkeys(named, True)
    if not result.chronicler_points:  # its holder need not use it
        acts.pop(cards.CHRONICLER, None)
    if cards.BLASTED_PASTURES not in result.special:
        acts[cards.BLASTED_PASTURES] = _pastures_act(state, result, named)
    return tuple(card for card, said in (acts | dict(result.special)).items() if said)


def _pastures_act(state: State, result: Result, named: Cards) -> bool:
    """They do at a site that is not the winner's, which a site that is left is taken to be."""
    slot = next((n for n, site in state.world.sites() if cards.BLASTED_PASTURES in site.cards), 0)
    iron_hand = cards.IRON_HAND in named or result.special.get(cards.IRON_HAND)
    if slot and (iron_hand or (slot in result.kept and result.new_citizens)):
        _required("special.blasted_pastures", "true if their site was not the winner's, or false")
    return bool(slot) and slot not in result.kept


def _holder(state: State, result: Result, card: Card, likely: Board | None) -> Board | None:
    if isinstance(said := result.special.get(card), Board):
        return said
    if named := state.world.box.holder(card, state.players):
        return named if said else likely
    if said is None and card in cards.KEEP_A_RELIC:
        return None
    raise Refusal(f"special.{card}: say whose it is, by a colour.")


def _where(state: State, build: Build, slots: list[int | None]) -> int:
    if build.slot not in slots:
        there = listed(map(str, filter(None, slots)))
        raise Refusal(f"build.slot: {empire.builder(state)} can build only at these: {there}.")
    site, any_suit = state.world.site(build.slot), empire.any_suit(state)
    suit = None if any_suit else SUIT.get(build.edifice or "")
    if suit and SUIT.get(build.bury or "", suit) is not suit:
        raise Refusal(f"build: the {build.edifice} takes the place of a card of its suit, {suit}.")
    fits = tuple(card for card in site.cards if not suit or SUIT.get(card, suit) is suit)
    if site.sure and site.cards and not _buried(list(fits), build.bury or "?Denizen"):
        wanted = build.bury if build.bury and known(build.bury) else "such card to bury"
        raise Refusal(f"build: slot {build.slot} has no {wanted}.")
    return build.slot


def _buried(there: list[Card], bury: Card | None) -> list[Card]:
    """The recorded cards that may be the one meant."""
    if bury is None:
        return there
    if bury in there:
        return [bury]
    if not known(bury):
        suit = SUIT.get(bury)
        return [card for card in there if not suit or SUIT.get(card, suit) is suit]
    sides = [card for card in there if CATALOGUE.piece(card) == CATALOGUE.piece(bury)]
    unnamed = [card for card in there if not known(card)]
    return (
        sides
        or [c for c in unnamed if SUIT.get(c) is SUIT[bury]]
        or [card for card in unnamed if card not in SUIT]
    )


def _score(state: State, result: Result) -> Numbers:
    told = {"legacy_points": result.legacy_points, "iron_hand_points": result.iron_hand_points}
    points: list[int] = []
    for board, (key, number) in zip(score.scorers(state), told.items(), strict=False):
        if number is None and board in result.legacies:
            number = score.legacy_points(state, board) if result.legacies[board] else 0
        why = f"the file doesn't have all that {board}'s legacies score by"
        points += _number(key, number, why)
    return (*points, *map(result.gifts.count, state.others))
