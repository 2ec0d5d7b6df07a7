"""Whatever two laptops do to a campaign, what was typed is in the record or kept beside it.

`STORIES=150 pytest -s tests/storage/test_nothing_is_lost.py` takes a few minutes, and counts.
"""

import itertools
import os
import shutil
import tempfile
from collections import Counter
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from attrs import define, evolve, field
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from chronicle_tui.campaigns import checks
from chronicle_tui.campaigns.session import Session, owed_moves, undo_redo
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Player, Story
from chronicle_tui.core.oath.terms import Board, Dealer, Oath
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import topics
from chronicle_tui.storage.kept import Cause
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.records import Head, typed_in
from chronicle_tui.words.labels import topic_label
from tests.support import laptop
from tests.support.laptop import undo_to
from tests.support.secrets import snapshot

LONG = int(os.environ.get("STORIES", 0))
COUNTS = Counter()
PARTS = ("note", "title", Board.CHANCELLOR, Board.RED)
CORRECTIONS = [
    *(Decision(topics.CURRENT_OATH, oath) for oath in (Oath.DEVOTION, Oath.PROTECTION)),
    *(Decision(topics.DEALER, dealer) for dealer in Dealer),
    Decision(topics.TRACKING, True),
    Decision(topics.CITIZENS, (Board.BLUE,)),
    Decision(topics.IN_DECK, ("Tyrant",)),
    Decision(topics.IN_DISPOSSESSED, ("Wolves",)),
    Decision(topics.SITE, ("Elders",), 1),
]
picks = st.integers(0, 11)


def with_part(story, part, text):
    if not isinstance(part, Board):
        return evolve(story, **{part: text})
    others = (player for player in story.names if player.board is not part)
    return evolve(story, names=(*others, Player(part, text)))


def part_of(story, part):
    return story.name(part) if isinstance(part, Board) else getattr(story, part)


@define
class Laptop:
    """A campaign, and what its users believe that it holds."""

    session: Session
    words: set = field(factory=set)  # of (game, part, text)
    corrections: set = field(factory=set)  # of (game, decision)
    ever: set = field(factory=set)  # every text, whatever has replaced it
    reopened: dict = field(factory=dict)  # each game as it was taken back, with the one before

    def forget(self, game, part):
        self.words = {each for each in self.words if each[:2] != (game, part)}

    def hear(self, warnings):
        """A warning excuses only what it names."""
        told = " ".join(warnings)
        excused = {each for each in self.words if each[2] in told}
        if "note that was written for this game is replaced" in told:
            excused |= {
                each for each in self.words if each[:2] == (self.session.number - 1, "note")
            }
        dropped = {
            (game, decision)
            for game, decision in self.corrections
            for warning in warnings
            if "corrections" in warning and f"game {game}" in warning.lower()
            if topic_label(*decision.key) in warning or "undone game" in warning
        }
        self.words, self.corrections = self.words - excused, self.corrections - dropped
        COUNTS["told of"] += len(excused) + len(dropped)


class TwoLaptops(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.library = Library(Path(tempfile.mkdtemp()))
        self.texts = (f"typed {n:04}" for n in itertools.count())
        COUNTS["histories"] += 1

    @initialize(dealer=st.sampled_from(Dealer), games=st.integers(1, 2))
    def start(self, dealer, games):
        box = evolve(from_new_box("Ours", Dealer.TABLE), campaign=Head("Ours", "secret"))
        session = laptop.opened(self.library.create(box))
        if dealer is Dealer.APP:
            seed = laptop.exported(session, "seed")
            first = laptop.arrivals_of(seed).games[1]
            session = laptop.opened(self.library.create(evolve(box, games=(first,))))
        for _ in range(games):
            laptop.finish(session)
        self.here = Laptop(session)
        self.there = Laptop(laptop.imported(self.library, laptop.exported(session)))
        for part in ("note", "title"):  # so that there is something to lose from the first step
            self.change_laptops()
            self.write(0, part)
            self.write(1, part)
        self.correct(Decision(topics.CITIZENS, (Board.WHITE,)))

    def teardown(self):
        for each in (getattr(self, "here", None), getattr(self, "there", None)):
            if each:
                each.session.campaign.folder.unlock()
        shutil.rmtree(self.library.path)

    @property
    def session(self):
        return self.here.session

    @contextmanager
    def doing(self, name):
        """A refusal changes nothing, and a Chronicle done again gives back the same game."""
        session, campaign = self.session, self.session.campaign
        before, game = snapshot(campaign.folder.path), session.game
        try:
            yield
        except Refusal:
            assert snapshot(campaign.folder.path) | {campaign.folder.path / ".lock": b""} == before
            COUNTS["refused"] += 1
            return
        COUNTS[name] += 1
        if session.number < game.number:
            self.here.reopened[game.number] = game, session.game.world
        elif session.number > game.number and not name.startswith("import"):
            self.here.hear(session.warnings)
            was, start = self.here.reopened.pop(session.number, (None, None))
            now = session.game
            same_start = start == campaign.game(game.number).world
            alike = same_start and was.chronicle.decisions == now.chronicle.decisions
            if alike and was.chronicle.lost == now.chronicle.lost:
                assert (now.world, now.corrections) == (was.world, was.corrections)
                COUNTS["came back the same"] += 1
        elif name.startswith("import"):
            self.here.reopened.clear()

    # Answers and corrections

    @rule(picks=st.lists(picks, min_size=1, max_size=5))
    def answer(self, picks):
        for pick in picks:
            with self.doing("answer"):
                laptop.answer(self.session, pick)

    @rule()
    def finish(self):
        with self.doing("finish"):
            laptop.finish(self.session)

    @rule(decision=st.sampled_from(CORRECTIONS))
    def correct(self, decision):
        with self.doing("correct"):
            world = self.session.game.world
            self.session.decide(decision)
            if self.session.game.world != world:
                self.here.corrections.add((self.session.number, decision))

    @rule(back=st.integers(0, 2), part=st.sampled_from(PARTS))
    def write(self, back, part):
        session, text = self.session, next(self.texts)
        number = session.campaign.numbers[::-1][back % len(session.campaign.numbers)]
        with self.doing("write"):
            session.edit_story(number, with_part(session.story(number), part, text))
            self.here.forget(number, part)
            self.here.ever.add(text)
            self.here.words.add((number, part, text))

    @rule(pick=picks, keys=st.sets(st.sampled_from(["note", "winner_name"])))
    def apply(self, pick, keys):
        session = self.session
        oath = [oath for oath in Oath if oath is not session.game.world.oath][pick % 3]
        words = {key: next(self.texts) for key in sorted(keys)}
        text = f'winner = "Chancellor"\nwon_by = "stable regime"\noath = "{oath}"\nsuit = "Order"\n'
        text += "discards = []\n" + "".join(f'{key} = "{each}"\n' for key, each in words.items())
        with self.doing("apply"):
            session.apply(text)
            self.here.ever.update(words.values())

    # Back and forth

    @rule(step=st.none() | st.integers(0, 8))
    def undo(self, step):
        with self.doing("undo"):
            if step is None:
                undo_redo.undo(self.session)
            else:
                undo_to(self.session, step)
            owed_moves.already_matches(self.session)

    @rule()
    def reopen(self):
        with self.doing("reopen"):
            undo_redo.take_back_chronicle(self.session)

    @rule(step=st.integers(0, 8))
    def go_back_and_on(self, step):
        self.undo(step)
        self.finish()

    @rule()
    def redo(self):
        with self.doing("redo"):
            undo_redo.redo(self.session)

    @rule()
    def redo_chronicle(self):
        with self.doing("redo a Chronicle"):
            undo_redo.redo_chronicle(self.session)

    # Between laptops

    @rule()
    def change_laptops(self):
        self.here, self.there = self.there, self.here

    @rule()
    def import_their_export(self):
        with self.doing("import an export"):
            warnings = laptop.import_into(self.session, laptop.exported(self.there.session))
            self.here.words |= self.there.words
            self.here.ever |= self.there.ever
            self.here.corrections |= self.there.corrections
            self.here.hear(warnings)

    @rule(back=st.integers(0, 1))
    def import_their_seed(self, back):
        theirs = self.there.session
        with self.doing("import a seed"):
            seed = laptop.exported(theirs, "seed", theirs.number - back)
            self.here.hear(laptop.import_into(self.session, seed))

    @rule(games=st.integers(1, 2))
    def import_the_next_seed(self, games):
        elsewhere = laptop.opened(self.library.create(self.session.campaign.bundle()))
        for _ in range(games):
            laptop.finish(elsewhere)
        elsewhere.campaign.folder.unlock()
        with self.doing("import the next seed"):
            self.here.hear(laptop.import_into(self.session, laptop.exported(elsewhere, "seed")))

    @rule(back=st.integers(0, 2))
    def fork(self, back):
        """The fork takes the other laptop's place, with all that came before its first game."""
        campaign = self.session.campaign
        number = campaign.numbers[::-1][back % len(campaign.numbers)]
        self.there.session.campaign.folder.unlock()
        self.there = Laptop(
            laptop.opened(self.library.create(campaign.fork(number, "Ours"))),
            {
                each
                for each in self.here.words
                if each[0] < number and each[0] + 1 in campaign.numbers
            },
            {
                each
                for each in self.here.corrections
                if each[0] <= number and each[0] in campaign.numbers
            },
        )
        self.all_is_there(self.there)
        COUNTS["fork"] += 1

    @rule()
    def check(self):
        with self.doing("check"):
            assert checks.check(self.session.campaign.folder).damage == []

    @rule()
    def restart(self):
        self.here.session = laptop.restarted(self.session)
        COUNTS["restart"] += 1

    @invariant()
    def nothing_is_lost(self):
        self.all_is_there(self.here)

    def all_is_there(self, one):
        saved = laptop.on_disk(one.session)
        campaign = saved.campaign
        assert not one.session.campaign.unsaved
        assert (saved.state, saved.journal) == (one.session.state, one.session.journal)
        whole = campaign.bundle()
        stories = {game.number - 1: game.previous.story for game in whole.games}
        stories |= {journal.game: journal.story for journal in whole.journals}
        for game, part, text in one.words:
            assert text in part_of(stories.get(game, Story()), part)
        all_told = repr((stories, [each.story for each in whole.kept]))
        assert [text for text in one.ever if text not in all_told] == []
        kept = (
            each for save in (*whole.games, *whole.journals) for each in typed_in(save, Cause.UNDO)
        )
        parked = (each.decision for save in (*whole.games, *whole.journals) for each in save.parked)
        made = {*parked, *(each for version in (*kept, *whole.kept) for each in version.answers)}
        assert [decision for _, decision in one.corrections if decision not in made] == []
        COUNTS["found again"] += len(one.words) + len(one.corrections)


@pytest.mark.slow
@pytest.mark.usefixtures("remembering")
def test_what_was_typed_is_still_there_or_the_user_was_told():
    run = settings(
        max_examples=LONG or 4, stateful_step_count=60 if LONG else 25, phases=[Phase.generate]
    )  # shrinking takes many minutes
    run_state_machine_as_test(TwoLaptops, settings=run)
    print(dict(COUNTS))
    assert COUNTS["found again"]


@pytest.mark.slow
@pytest.mark.usefixtures("remembering")
@pytest.mark.parametrize("dealer", Dealer)
def test_a_tour_of_the_operations_that_a_short_random_run_may_miss(dealer):
    machine = TwoLaptops()
    machine.start(dealer, games=2)
    for act in (
        machine.import_their_export,
        partial(machine.go_back_and_on, step=3),
        machine.reopen,
        machine.reopen,
        machine.restart,
        machine.redo_chronicle,
        partial(machine.apply, pick=1, keys={"winner_name"}),
        machine.check,
        partial(machine.import_the_next_seed, games=1),
        partial(machine.fork, back=1),
    ):
        act()
        machine.nothing_is_lost()
    machine.teardown()
