"""The chronicler's drafts are true, hold nothing hidden, and read as sentences."""

import os
import re
from functools import cache

import pytest
from attrs import evolve

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.game import Outcome, Recalled
from chronicle_tui.core.oath.terms import Board, Dealer, Way
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.history import chronicler, timeline
from chronicle_tui.history.chronicler.manuscript import phrases
from chronicle_tui.history.chronicler.pen import PEOPLE
from chronicle_tui.history.lives import life
from chronicle_tui.history.people import people
from chronicle_tui.rulesets.base.seeds.search import read_seeds
from chronicle_tui.rulesets.base.seeds.writer import write_seed
from tests.support.campaigns import ledger, won
from tests.support.secrets import hidden_names, leaks
from tests.words import truth
from tests.words.claims import CLAIMS, cast_is_right

SEEDS = range(int(os.environ.get("CAMPAIGNS", 4)))
HELD = won("Chancellor", "stable regime", Chancellor="Ash", Red="Wren")


@cache
def campaign(seed):
    dealer = Dealer.TABLE if seed % 3 == 2 else Dealer.APP
    named = (1, 1, 0.7, 0, 1, 0.7, 1)[seed % 7]
    return truth.campaign(seed, 12, dealer, named, naming=0.7, skipping=0.3 * (seed % 2))


def as_seeds(games):
    return [read_seeds(write_seed("Name", game, Chance("", 0))[0])[0].game for game in games]


def records(games):
    """The same games as a group might have them: whole, in part, or as seeds old and new."""
    yield games
    yield games[4:]
    yield [*games[:5], *games[7:]]
    if not games[0].world.table_deals:
        seeds = as_seeds(games)
        yield seeds
        yield [*seeds[:6], *games[6:]]
        yield [*(evolve(game, previous=Outcome()) for game in seeds[:6]), *seeds[6:]]


def test_every_claim_has_a_check():
    assert CLAIMS.keys() == phrases()["sentences"].keys() | phrases()["titles"].keys()
    assert phrases()["lesser_titles"].keys() <= phrases()["sentences"].keys()


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_every_statement_is_true_of_the_box(seed):
    games, truths = campaign(seed)
    for record in records(games):
        for draft, _ in chronicler.drafts(timeline.shown(record, spoilers=False)):
            real = truths[draft.number]
            for line in (draft.title, *(line for lines in draft.paragraphs for line in lines)):
                assert cast_is_right(real, line.facts), (draft.number, line)
                assert CLAIMS[line.claim](real, line.facts), (draft.number, line)
            plain = f"{draft.title.text}. {draft.text}".replace("{winner}", "Ann")
            assert not re.search(
                r"[{}\x00?]|None|  | [,.]|,[,.:;]|\bthe the\b|\b(he|she|his|her)\b", plain
            )
            assert not re.search(r"(^|\. |\n)(?!de Vere)[a-z]", plain)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_spoilers_change_nothing_and_nothing_hidden_is_named(seed):
    games, truths = campaign(seed)
    for record in records(games):
        plain, spoiled = (timeline.shown(record, spoilers) for spoilers in (False, True))
        chapters = chronicler.chapters(spoiled)
        assert chapters == chronicler.chapters(plain)
        for number, chapter in chapters.items():
            hidden = hidden_names([game for game in record if game.number <= number + 1])
            real = truths.get(number)
            in_sight = real.faceup | real.new if real else set()  # if only named later
            assert set(leaks(f"{chapter.title} {chapter.text}", hidden)) <= in_sight
        number = record[-2].number
        assert chronicler.ceremony(spoiled, number) == chronicler.ceremony(plain, number)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_draft_is_the_same_whatever_comes_later_but_for_names(seed):
    games, _ = campaign(seed)
    whole = timeline.shown(games, spoilers=False)
    chapters = chronicler.chapters(whole)
    for number in range(1, len(games)):
        then = timeline.shown(games[: number + 1], spoilers=False)
        if then[:number] == whole[:number]:
            assert chronicler.draft(then, number) == chapters[number]
        else:
            assert games[0].world.table_deals
    told = [chapters[number] for number in range(1, len(games))]
    assert len({each.title for each in told}) == len({each.text for each in told}) == len(told)


def test_a_draft_follows_a_rename_and_yields_to_the_groups_own_words():
    renamed = won("Chancellor", "stable regime", Chancellor="Birch", Red="Wren")
    before, after = (chronicler.chapter(ledger(each, each), 2) for each in (HELD, renamed))
    assert before.drafted and "Ash" in before.text
    assert after.text == before.text.replace("Ash", "Birch")
    for story, expected in (
        (evolve(HELD.story, title="Ours"), ("Ours", before.text, True)),
        (evolve(HELD.story, note="We won."), (before.title, "We won.", False)),
    ):
        entries = ledger(HELD, evolve(HELD, story=story))
        assert chronicler.chapter(entries, 2) == chronicler.Chapter(*expected)
        assert chronicler.draft(entries, 2) == before


def retold(seed, wanted, winner):
    """The first game whose ending is `wanted`, after the group gave its win to a Usurper."""
    games, _ = campaign(seed)
    ending = next(filter(wanted, timeline.endings(timeline.shown(games, False))))
    story = evolve(ending.outcome.story, recalled=Recalled(winner(ending), (Way.USURPER,)))
    after = games[ending.number]
    after = evolve(after, previous=evolve(after.previous, story=story))
    entries = timeline.shown([*games[: ending.number], after], False)
    lines = [line for lines in list(chronicler.drafts(entries))[-1][0].paragraphs for line in lines]
    return entries, timeline.endings(entries)[-1], lines


def test_an_exile_who_is_given_the_win_afterwards_is_not_said_to_have_built():
    entries, ending, lines = retold(0, lambda each: each.changes.built, lambda _: Board.RED)
    (built,) = (line for line in lines if line.claim.startswith("built"))
    assert not PEOPLE.intersection(built.facts)
    assert not any(person.works for person in people(entries[-2:]))
    (edifice,) = ending.changes.built
    assert " by " not in " ".join(life(edifice, timeline.sightings(entries)[edifice], entries))


def test_one_who_is_given_the_win_afterwards_is_not_said_to_have_knelt():
    _, ending, _ = retold(0, lambda each: each.knelt, lambda each: each.knelt[0])
    assert ending.knelt == ending.account.knelt[1:]


def test_games_without_an_ending():
    entries = ledger(HELD, HELD, HELD, HELD, skip=[3])
    titles = {number: each.title for number, each in chronicler.chapters(entries).items()}
    assert (list(titles), titles[2], titles[5]) == (
        [1, 2, 3, 4, 5],
        "The Second Page Is Missing",
        "Yet to Be Played",
    )
    assert chronicler.ceremony(entries, 5) == []
    with pytest.raises(Refusal):
        chronicler.chapter(entries, 9)


def test_the_longest_names_leave_a_title_that_can_be_saved():
    long = won("Red", "usurper", Chancellor="A" * 255, Red="B" * 255)
    assert max(len(c.title) for c in chronicler.chapters(ledger(*[long] * 30)).values()) <= 60


def test_no_title_comes_twice_in_300_games_that_are_all_alike():
    entries = ledger(*[HELD] * 300, skip=[100, 200])
    titles = [each.title for each in chronicler.chapters(entries).values()]
    assert len(set(titles)) == len(titles) == 301
    assert max(map(len, titles)) <= 60


@pytest.mark.slow
def test_a_long_campaigns_titles_are_true_and_need_no_numbers():
    games, truths = truth.campaign(3, 60, Dealer.APP, 1)
    drafts = [each for each, _ in chronicler.drafts(timeline.shown(games, spoilers=False))]
    assert len({each.title.text for each in drafts}) == 60
    assert {each.title.claim for each in drafts} - phrases()["titles"].keys()
    for each in drafts:
        real, title = truths[each.number], each.title
        assert cast_is_right(real, title.facts) and CLAIMS[title.claim](real, title.facts), title
        assert not re.search(r" in the \w+ Game$", title.text)


@pytest.mark.slow
def test_a_draft_never_takes_a_title_that_the_group_has_used():
    """Game after game, the group takes the title that the last game was about to get."""
    outcomes, taken = [HELD] * 41, set()
    for number in range(40):
        title = chronicler.draft(ledger(*outcomes), 41).title
        assert title not in taken
        taken.add(title)
        outcomes[number] = evolve(HELD, story=evolve(HELD.story, title=f"{title.lower()}!"))


def test_the_ceremony():
    games, truths = campaign(0)
    entries = timeline.shown(games, spoilers=False)
    for number, real in truths.items():
        rows = dict(chronicler.ceremony(entries, number))
        assert rows["Reigns"].startswith(real.victor)
        assert rows["Vowed"].lower().endswith(real.left.oath.lower())
        assert {b for b in real.players if f"({b})" in rows.get("Knelt", "")} == real.knelt
        for heading, edifices in (("Rose", real.built | real.repaired), ("Fell", real.ruined)):
            assert rows.get(heading, "").count(" at the ") == len(edifices)
            assert all(edifice in rows[heading] for edifice in edifices)
