"""The one gate through which anything is shown."""

import pytest
from attrs import frozen

from chronicle_tui.core import chronicle, view
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.cards import SOME_SITE
from chronicle_tui.core.oath.terms import Board, Oath
from chronicle_tui.history import timeline
from chronicle_tui.rulesets.base import RULESET, topics
from chronicle_tui.rulesets.base.answers import MapTold, Ruler
from chronicle_tui.rulesets.base.world import Site
from tests.support.campaigns import bundle, chronicles
from tests.support.secrets import SECRETS, hidden_names, leaks, on_show
from tests.support.worlds import WON, world


def test_an_event_that_the_gate_does_not_know_is_never_passed_on():
    @frozen
    class Peeked:
        card: str

    with pytest.raises(TypeError):
        view.events(RULESET, [Peeked("Tyrant")])


def test_no_value_of_a_shown_game_names_a_hidden_card():
    games = bundle(0, 11).games
    assert leaks(repr(timeline.shown(games, spoilers=False)), hidden_names(games)) == []
    assert leaks(repr(timeline.shown(games, spoilers=True)), hidden_names(games))


def test_no_value_of_a_preview_names_a_hidden_card():
    for states, _ in chronicles(1, 11):
        public = set()
        for state, decision in zip(states, states[-1].decisions, strict=False):
            public |= on_show(state.world.map)
            public |= set(decision.answer) if decision.topic is topics.SITE else set()
            if isinstance(decision.answer, MapTold):
                public |= {card for site in decision.answer.sites for card in site.cards}
            foreseen = view.preview(state, decision, spoilers=False)
            assert leaks(repr(foreseen), SECRETS - public) == []


def test_marking_a_facedown_site_does_not_show_it_before_the_answer_is_given():
    state = chronicle.begin(world(facedown=[2]), "secret")
    for decision in (*WON, Decision(topics.OATH, Oath.DEVOTION), Decision(topics.BOARDS, ())):
        state = chronicle.decide(state, decision).state
    marked = Decision(topics.WHOLE_MAP, MapTold((Ruler(2, Board.CHANCELLOR),)))
    foreseen = view.preview(state, marked, spoilers=False)
    assert foreseen.scene.map[1] == Site(SOME_SITE, faceup=True)
    assert foreseen.scene.rulers[1] is Board.CHANCELLOR
