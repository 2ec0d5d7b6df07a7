"""Games that are over: written down from memory, or put right, and never lost."""

import json
import shutil

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session
from chronicle_tui.campaigns.stories import seats, versions
from chronicle_tui.core.oath.terms import Board, Dealer, Oath
from chronicle_tui.history import chronicler
from chronicle_tui.history.people import Ended, reigns
from chronicle_tui.history.wording import entry_lines
from chronicle_tui.rulesets.base import SIX_BOARDS
from chronicle_tui.storage.folder import Folder
from tests.support.campaigns import bundle

GAMES = {
    1: 'winner = "Red"\nwon_by = "usurper"\noath = "People"\ndate = 2025-03-14\n'
    'names = {Chancellor = "Ana", Red = "Ben"}\ntitle = "The First"\nnote = "Ben did it."',
    2: 'winner = "purple"\nwinner_name = "Ben"\nwon_by = "Stable Regime"',
    4: 'winner = "Blue"\nvision = "faith"\nnames.Blue = "Cy"\noath = "Devotion"',
}
WON = 'winner = "Red"\nwon_by = "usurper"\noath = "People"\nsuit = "Order"\n'
WON += "undisturbed = true\ndiscards = []\n"


@pytest.fixture
def tell(run, tmp_path):
    def apply(campaign, game, text, status=0):
        (file := tmp_path / "result.toml").write_text(text, encoding="utf-8")
        return run("apply", campaign, file, *(("--game", game) * (game is not None)), status=status)

    return apply


@pytest.fixture
def box(run, tell):
    made = run("new", "Friday", "--game", 5, "--oath", "oath of devotion").id
    for game, text in GAMES.items():
        tell(made, game, text)
    return made


@pytest.fixture
def played(run, tell):
    made = run("new", "Played", "--dealer", "app").id
    tell(made, None, WON + 'players = ["Red", "Blue", "Chancellor"]\nnames.Blue = "Cy"')
    return made


def shown(run, campaign):
    return json.loads(run("show", campaign, "--json", "--spoilers").out)


def wins(run, campaign):
    people = json.loads(run("people", campaign, "--json").out)
    return {each["name"]: [win["game"] for win in each["victories"]] for each in people}


def test_remembered_games_count_everywhere(run, library, box):
    assert wins(run, box) == {"Ben": [1, 2], "Cy": [4], "Ana": []}
    assert shown(run, box)["last_game"]["won_by"] == ["vision"]
    assert "silent" not in (setup := run("setup", box).out) and "belongs to Cy" in setup
    line = reigns(Campaign(library.find(box)).timeline(False)[0])
    assert [(each.name, each.games, each.ended) for each in line] == [
        ("Ana", (1,), Ended.DEFEATED),
        ("Ben", (2,), Ended.UNKNOWN),  # nobody said that the seat was given up
        ("", (4,), Ended.DEFEATED),
        ("Cy", (), Ended.NOT_YET),
    ]
    for form in ("html", "markdown"):
        page = run("export", box, "--format", form).out
        assert "Ben did it." in page and "three games" in page and "The reign of Ana" in page
    assert "Oath of the People" in run("export", box, "--format", "markdown", "--game", 2).out
    run("export", box, "--format", "markdown", "--game", 3, status=1)
    run("check", box)


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ('date = "2025-01-01"', {"forgotten"}),
        ('winner = "Red"', {"taken"}),
        ('winner = "Red"\nwon_by = "vision"', {"some_vision"}),
        ('winner = "Red"\nwon_by = "usurper"\noath = "Devotion"', {"usurper", "next_oath"}),
    ],
)
def test_a_draft_claims_only_what_was_given(run, tell, library, text, claims):
    tell(made := run("new", "Friday", "--game", 9, "--oath", "People").id, 4, text)
    ((draft, _),) = chronicler.drafts(Campaign(library.find(made)).timeline(False)[0])
    lines = [line for lines in draft.paragraphs for line in lines]
    assert {line.claim for line in lines} == claims
    assert not any("prize" in line.facts for line in lines)


@pytest.mark.parametrize(
    ("game", "text", "said"),
    [
        (1, 'suit = "Order"\n[sites.1]\nruler = "Red"', "suit and sites would change the world"),
        (4, 'oath = "Supremacy"', "oath would change the world"),
        (1, 'winner = "Chancellor"', "won_by is needed too"),
        (1, 'won_by = "stable regime"', "won_by: Only the Chancellor"),
        (1, 'vision = "Faith"', "vision: the game was not won by a Vision"),
        (3, 'vision = "Conspiracy"', "nobody wins by"),
        (1, 'players = ["Chancellor", "Blue"]', "players: Red won"),
        (3, 'winner_name = "Dev"', "winner_name"),
        (3, 'names.Red = "Clockwork Prince"', "only be the Chancellor"),
        (3, 'winer = "Red"', 'Did you mean "winner"'),
        (3, 'title = ""', "says nothing"),
        (5, 'winner = "Red"', "Game 5 is not over"),
        (0, 'winner = "Red"', "no game 0"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(run, tell, box, game, text, said):
    before = run("export", box, "--format", "json").out
    assert said in tell(box, game, text, status=1).err
    assert run("export", box, "--format", "json").out == before


def test_an_oath_that_the_vision_would_not_set_is_believed_with_a_warning(tell, library, box):
    assert "sets the Oath of Devotion" in tell(box, 3, 'vision = "Faith"\noath = "People"').err
    assert Campaign(library.find(box)).story(3).recalled.oath is Oath.PEOPLE


def test_a_box_in_mid_campaign_needs_its_game_and_its_oath(run):
    assert "both" in run("new", "A", "--game", 5, status=1).err
    assert "from 1" in run("new", "A", "--game", 0, "--oath", "People", status=1).err
    assert "not an oath" in run("new", "A", "--game", 2, "--oath", "Faith", status=1).err
    run("new", "A", "--game", 2, "--oath", "People", "--dealer", "app", status=1)
    assert run("list", "--json").out.strip() == "[]"


def test_what_is_left_out_stays_and_what_is_replaced_is_kept(tell, library, box):
    tell(box, 1, 'winner = "Blue"\nnote = "No, Cy did."')
    session = Session(Campaign(library.find(box)))
    now = session.campaign.outcome(1).as_recalled
    assert (now.winner, now.ways, now.story.title) == ("Blue", ("usurper",), "The First")
    versions.restore(session, *versions.earlier(session.campaign))
    now = session.campaign.outcome(1).as_recalled
    assert (now.winner, now.story.note, now.story.recalled.oath) == (
        "Red",
        "Ben did it.",
        Oath.PEOPLE,
    )


def test_they_go_with_an_export_a_fork_and_a_rename(run, tell, library, box, tmp_path):
    run("export", box, "--format", "json", "-o", file := tmp_path / "all.json")
    copy = run("import", file).id
    tell(copy, 3, 'winner = "Chancellor"\nwinner_name = "Ben"')
    run("export", copy, "--format", "json", "-o", file)
    run("import", file, "--into", box)
    fork = Campaign(library.create(Campaign(library.find(box)).fork(5, "Fork")))
    seats.rename(fork, "Ben", "Benedict")
    assert wins(run, fork.folder.id) == {"Benedict": [1, 2, 3], "Cy": [4], "Ana": []}


def test_two_laptops_remember_different_things(run, tell, library, box, tmp_path):
    here = library.find(box).path
    shutil.copytree(here, there := tmp_path / "laptop")
    tell(box, 3, 'winner = "Red"\nwinner_name = "Ana"')
    tell(there, 3, 'winner = "Red"\nwon_by = "usurper"\ntitle = "Theirs"')
    shutil.copy(
        there / "games/0003.journal.json", here / "games/0003.journal (conflicted copy).json"
    )
    told = Campaign(Folder(here)).outcome(3).as_recalled
    assert (told.story.name(Board.RED), told.ways, told.story.title) == (
        "Ana",
        ("usurper",),
        "Theirs",
    )


def test_seeds_of_remembered_games_arrive_later(run, tell, library):
    whole = library.create(bundle(3, 4, Dealer.APP)).id
    seeds = {n: run("export", whole, "--game", n).out.strip() for n in (2, 3, 5)}
    made = run("import", seeds[5]).id
    real = Campaign(library.find(whole)).outcome(2).winner
    winner = next(board for board in SIX_BOARDS if board is not real)
    tell(made, 2, f'winner = "{winner}"\nwinner_name = "Dev"\ntitle = "Ours"')
    run("import", seeds[2], "--into", made)
    assert wins(run, made)["Dev"] == [2]
    assert f"the winner stays {winner}" in run("import", seeds[3], "--into", made).err
    assert wins(run, made)["Dev"] == [2]
    assert "Game 2: Ours" in run("export", made, "--format", "markdown").out


def test_a_recorded_game_changes_only_in_the_history(run, tell, library, played):
    before = shown(run, played)
    tell(played, 1, 'winner = "Blue"\ndate = "2025-01-02"')
    after = shown(run, played)
    assert (after["last_game"]["winner_name"], after["last_game"]["date"]) == ("Cy", "2025-01-02")
    assert after | {"last_game": None} == before | {"last_game": None}
    assert json.loads(run("list", "--json").out)[0]["last_winner"] == "Blue"
    assert "oath would change" in tell(played, 1, 'oath = "People"', status=1).err
    first = reigns(Campaign(library.find(played)).timeline(False)[0])[0].entries[0]
    assert "put right afterwards" in dict(entry_lines(first.entry))["Noted"]
    run("undo", played)
    run("redo", played)
    assert shown(run, played) == after


def test_a_new_chronicle_is_the_later_word_and_says_so(run, tell, library, played):
    tell(played, 1, 'winner = "Blue"')
    run("undo", played)
    assert "put right in the history" in tell(played, None, WON.replace("Red", "White")).err
    assert shown(run, played)["last_game"]["winner"] == "White"
    kept = versions.earlier(Campaign(library.find(played)))
    assert Board.BLUE in [each.story.recalled.winner for each in kept]
