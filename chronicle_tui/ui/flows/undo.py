"""Undo and redo. Whatever hands must then move is led as any moves that are owed."""

from chronicle_tui.campaigns.session import Session
from chronicle_tui.storage.changes import Change
from chronicle_tui.ui.flows.host import Host
from chronicle_tui.words.labels import decision_label


def can_undo(session: Session) -> bool:
    return (
        bool(session.begun or session.game.corrections)
        or session.can_reopen
        or bool(session.game.retired)
    )


async def undo(host: Host) -> None:
    from chronicle_tui.campaigns import new_box
    from chronicle_tui.campaigns.session import undo_redo

    if host.sheet and host.sheet.take_back_edit():
        host.routes.reload()
        return
    session, game = host.session, host.session.number
    session.campaign.ensure_writable()
    if new_box.is_the_last_thing_done(session):
        said = new_box.give_up(session)
        host.routes.go_home()
        host.tell(said)
        return
    change = undo_redo.undo(session)
    same_cards = "" if session.by_hand else " The same answers will deal the same cards."
    host.routes.go_on(game)
    host.tell(
        "\n".join((f"Took back {_label(change)}. Ctrl+Y redoes.{same_cards}", *session.warnings))
    )


async def redo(host: Host) -> None:
    from chronicle_tui.campaigns.session import undo_redo

    session, game = host.session, host.session.number
    session.campaign.ensure_writable()
    change = undo_redo.redo(session)
    host.routes.go_on(game)
    host.tell("\n".join((f"Redid {_label(change)}.", *session.warnings)))


def _label(change: Change) -> str:
    if change.whole and not change.before:
        return f"game {change.game}'s Chronicle"
    if change.before:
        return f"the change to {(change.after or change.before)[0].decision.topic}"
    return decision_label(change.after[0].decision) if change.after else "a correction"
