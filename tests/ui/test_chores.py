"""The checklist of a mend or a put-back outlasts a restart, and always agrees with the record."""

import signal

import pytest

from chronicle_tui.campaigns import chores
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import MapTold, Ruler
from chronicle_tui.core.pieces.terms import FINISHED, Board
from chronicle_tui.storage.folder import Folder
from chronicle_tui.ui.dialogs.todo import ToDo
from chronicle_tui.ui.flows.chores import resume_chore
from chronicle_tui.ui.screens.closing import Lid
from chronicle_tui.ui.widgets.table.mat import Mat
from chronicle_tui.words.hands.action import Action
from tests.support.driving import at_the_last_step, launched, new_campaign


def saved(folder):
    return Session(Campaign(Folder(folder.path)))


def played_to(library, step):
    """The Chancellor rules the Rocky Coast too, but only the Plains and the Mountain are marked."""
    folder = new_campaign(library)
    session = Session(Campaign(folder))
    told = MapTold((Ruler(1, Board.CHANCELLOR), Ruler(3, Board.CHANCELLOR)))
    while session.step < step and session.number == 1:
        asked = session.question(False)
        session.decide(asked.decision(told if asked.topic is topics.TABLE else asked.default))
    return Folder(folder.path)


async def mark_the_coast(app):
    await app.type("a" if "a" in app.screen.active_bindings else "/a")
    await app.click("The map as play ended")
    await app.type("6⏎")
    await app.until("Mend the table")


async def resumed(app):
    if not isinstance(app.screen, ToDo):
        app.app.start(resume_chore)
        await app.pilot.pause()
        await app.pilot.pause()
    return app.screen


@pytest.mark.parametrize("step", [6, FINISHED])
async def test_a_mend_resumes_at_the_same_move(library, step):
    folder = played_to(library, step)
    async with launched(library, folder) as app:
        await mark_the_coast(app)
        await app.type("␣␣")
        lines, at_hand = [action.line for action in app.screen.actions], app.prompt
        await app.press("ctrl+c")
    assert saved(folder).state.world.site(3).name == "Rocky Coast"
    async with launched(library, Folder(folder.path)) as app:
        assert [action.line for action in (await resumed(app)).actions] == lines
        assert app.prompt == at_hand
        await app.type("⏎")
        assert not isinstance(await resumed(app), ToDo)
    assert chores.unfinished(saved(folder)) is None


@pytest.mark.parametrize("step", [6, FINISHED])
async def test_a_resumed_mends_picture_follows_its_ticks(library, step):
    async def pictures(app):
        seen = []
        for _ in app.screen.actions:
            seen.append([(s.subject.site, s.subject.light) for s in app.screen.mat.sites.values()])
            await app.type("␣")
        await app.press("home", "ctrl+c")
        return seen

    folder = played_to(library, step)
    async with launched(library, folder) as app:
        await mark_the_coast(app)
        before = await pictures(app)
    async with launched(library, Folder(folder.path)) as app:
        await resumed(app)
        assert await pictures(app) == before and before[0] != before[-1]


async def test_giving_the_same_answer_again_is_no_mend(library):
    folder = played_to(library, 6)
    before = saved(folder).journal
    async with launched(library, folder) as app:
        await app.type("/a")
        await app.click("The map as play ended")
        await app.type("wol")
        assert str(app.screen.query_one("#go").label) == "Enter Add it"
        await app.type("⌫⌫⌫⏎")
        assert "nothing has changed" in app.notice
    assert saved(folder).journal == before


async def test_calling_off_a_mend_shows_what_was_ticked(library):
    async with launched(library, played_to(library, FINISHED), painted=True) as app:
        await mark_the_coast(app)
        await app.type("␣␣␣⎋")
        assert f"√ {app.screen.actions[0].text[:20]}" in app.text


async def test_the_lid_resumes_at_the_same_action_until_it_is_left(library):
    folder = at_the_last_step(library)
    async with launched(library, folder) as app:
        await app.type("⏎ ␣ ␣␣")
        at_hand = app.prompt
    async with launched(library, Folder(folder.path)) as app:
        assert (type(app.screen), app.prompt, app.screen.checklist.ticked) == (Lid, at_hand, 2)
        await app.type("⏎")
        assert app.prompt == "Previously, in Friday"
    assert saved(folder).journal.chore is None


@pytest.mark.parametrize("step", [6, FINISHED])
async def test_a_mend_that_is_called_off_changes_nothing(library, step):
    folder = played_to(library, step)
    before = saved(folder)
    async with launched(library, folder) as app:
        await mark_the_coast(app)
        await app.type("␣⎋")
        assert "put back what is ticked" in app.words
        await app.type("⎋")
        assert not isinstance(app.screen, ToDo)
    after = saved(folder)
    assert (after.game, after.state.decisions) == (before.game, before.state.decisions)
    assert (chores.unfinished(after), after.journal.notes) == (None, ())


@pytest.mark.parametrize("step", [6, FINISHED])
async def test_a_mend_can_be_called_off_after_a_restart(library, step):
    folder = played_to(library, step)
    before = saved(folder)
    async with launched(library, folder) as app:
        await mark_the_coast(app)
        await app.type("␣")
        await app.press("ctrl+c")
    async with launched(library, Folder(folder.path)) as app:
        assert "Change nothing" in str((await resumed(app)).query_one("#cancel").label)
        await app.type("⎋⎋")
        assert "called off" in app.notice
        shown = [site.subject.site for site in app.screen.query_one(Mat).sites.values()]
        assert shown == list(before.scene(spoilers=False).map)
    after = saved(folder)
    assert (after.game, after.journal) == (before.game, before.journal)


async def test_a_put_back_resumes_at_the_same_move(library):
    folder = played_to(library, 4)
    async with launched(library, folder) as app:
        await app.press("ctrl+z", "ctrl+z")
        await app.type("␣")
        at_hand = app.prompt
    assert saved(folder).step == 3
    async with launched(library, Folder(folder.path)) as app:
        await resumed(app)
        assert "Put the pieces back" in app.text and app.prompt == at_hand


def test_a_terminal_that_closes_between_two_writes_waits_for_the_second(library):
    folder, found = played_to(library, 2), []
    session = Session(Campaign(folder))

    def change():
        session.undo(session.plan_undo())
        signal.raise_signal(signal.SIGTERM)

    usual = signal.signal(signal.SIGTERM, lambda *_: found.append(saved(folder)))
    try:
        chores.begin(
            session,
            change,
            "Put the pieces back",
            [Action("Put back the goal")],
            session.scene(False),
        )
    finally:
        signal.signal(signal.SIGTERM, usual)
    assert [(each.step, len(each.journal.chore.moves)) for each in found] == [(1, 1)]
