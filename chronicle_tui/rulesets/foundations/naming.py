"""Names that the table gives, for sites, their cards and legacies. The table is believed."""

from attrs import evolve

from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.english import capital
from chronicle_tui.core.oath.cards import SOME_SITE, Card, Kind, known
from chronicle_tui.core.oath.places import site_phrase
from chronicle_tui.core.oath.terms import Boards
from chronicle_tui.core.questions import NameCards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.foundations import LINEAGES, events, topics
from chronicle_tui.rulesets.foundations.answers import NameRows, Row, Rows
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, MOST_ACTIVE
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.world import UNKNOWN, Map


def site_label(state: State, slot: int) -> str:
    return capital(site_phrase(slot, state.world.site(slot).name))


def site_row(state: State, slot: int) -> NameCards:
    site = state.world.site(slot)
    return NameCards(
        topics.SITE,
        site_label(state, slot),
        state.world.catalogue,
        accepts=(Kind.DENIZEN, Kind.EDIFICE, Kind.SITE),
        unnamed=True,
        default=(*filter(known, [site.name]), *site.cards),
        slot=slot,
    )


def tell_site(state: State, row: Row) -> State:
    names = CATALOGUE.only(Kind.SITE, row.cards)
    if len(names) > 1:
        raise Refusal("A slot holds one site.")
    if names and known(names[0]):
        state = _name_site(state, row.number, names[0])
    if not row.whole:
        return state
    cards = tuple(card for card in row.cards if card not in names)
    pieces = {CATALOGUE.piece(card) for card in cards if known(card)}

    def without_them(sites: Map) -> Map:
        return tuple(
            evolve(site, cards=tuple(c for c in site.cards if CATALOGUE.piece(c) not in pieces))
            for site in sites
        )

    world = state.world
    state = state.with_world(map=without_them(world.map), atlas=without_them(world.atlas))
    site = state.world.site(row.number).holding(cards)
    state = state.with_site(row.number, site)
    if site.capacity is not None and len(cards) > site.capacity:
        state = state.warn(events.OVERFULL(len(cards), site.capacity, card=site.name))
    return state


def _name_site(state: State, slot: int, name: Card) -> State:
    world, here = state.world, state.world.site(slot)
    if here.name == name:
        return state
    elsewhere = next((site for site in (*world.map, *world.atlas) if site.name == name), None)
    if elsewhere or known(here.name):
        state = state.warn(events.OTHER_SITE(card=name))
    stored = elsewhere if elsewhere in world.atlas else None
    if not here.sure:  # what the record had here was another site's
        here = evolve(
            here, cards=stored.cards if stored else () if known(here.name) else here.cards
        )
    state = state.with_world(
        map=tuple(
            evolve(site, name=SOME_SITE) if site is elsewhere else site for site in world.map
        ),
        atlas=tuple(UNKNOWN if site is elsewhere else site for site in world.atlas),
    )
    return state.with_site(slot, evolve(here, name=name))


def legacy_rows(state: State, topic: Topic[Rows], prompt: str, among: Boards) -> NameRows:
    def record(state: State, rows: Rows) -> State:
        named = {card for row in rows for card in row.cards if known(card)}
        for each in state.world.box.lineages:
            left = tuple(card for card in each.active if card not in named)
            state = state.with_lineage(each.board, active=left)
        for row in rows:
            board = LINEAGES[row.number - 1]
            state = state.with_lineage(board, active=row.cards)
            if len(row.cards) > MOST_ACTIVE:
                state = state.warn(events.TOO_MANY_ACTIVE(board, len(row.cards)))
        return state

    rows = (
        NameCards(
            topics.ONE_LINEAGE,
            board,
            state.world.catalogue,
            accepts=(Kind.LEGACY,),
            unnamed=True,
            default=state.world.box.lineage(board).active,
            slot=LINEAGES.index(board) + 1,
        )
        for board in among
    )
    hint = "Names are optional. Never name one that is dormant."
    return NameRows(topic, prompt, tuple(rows), default=(), hint=hint, record=record)
