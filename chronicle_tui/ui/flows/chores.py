"""Leading hands through a checklist outside the steps, before a restart and after it."""

from collections.abc import Sequence
from functools import partial

from chronicle_tui.campaigns import calling_off, chores
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.ui.flows.host import Host
from chronicle_tui.words.hands.action import Action


async def lead(host: Host, actions: Sequence[Action], scenes: Sequence[Scene]) -> bool:
    """The chore that has been begun. False if it was a mend, and Esc has called it off."""
    from chronicle_tui.ui.dialogs.todo import ToDo

    session = host.session
    chore = chores.unfinished(session)
    assert chore is not None
    back = calling_off.way_back(session)
    cancels = "Change nothing" if back else ""
    ticking = partial(chores.tick, session)
    dialog = ToDo(chore.title, actions, scenes, cancels, chore.ticked, ticking)
    dialog.checklist.seated = chores.seated(session)
    done = bool(await host.ask(dialog))
    if back and not done:
        chores.call_off(session, back)
        return False
    chores.finish(session, done)
    return True


async def keep_place(host: Host, title: str, ticked: int | None) -> None:
    chores.keep_place(host.session, title, ticked)


async def resume_chore(host: Host) -> None:
    if not host.is_open or host.session.campaign.read_only:
        return
    if chore := chores.unfinished(host.session):
        scenes = chores.tables_of(chore, host.session.scene(spoilers=False))
        if not await lead(host, chores.actions_of(chore), scenes):
            host.go_on(host.session.number)
            host.tell("The mend is called off. The record is as it was before it.")
