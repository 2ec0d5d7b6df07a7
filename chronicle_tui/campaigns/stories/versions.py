"""Earlier versions of stories and answers: which there are, what they say, and restoring one."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.campaigns import playing
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, commits, old_formats
from chronicle_tui.core import topics, view
from chronicle_tui.core.decisions import Given
from chronicle_tui.core.english import capital, plural
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.revising import Reach
from chronicle_tui.history import stories
from chronicle_tui.rulesets import named
from chronicle_tui.storage.kept import Cause, Kept
from chronicle_tui.words.labels import topic_label

KEPT = "Whatever gave way is kept: see Earlier versions, in the app's menu."


def earlier(campaign: Campaign) -> list[Kept]:
    """The latest first, each once, and none that says only what the record says."""
    each_once = {each.content: each for each in campaign.kept(whole=False)}
    unheld = (each for each in each_once.values() if not campaign.holds(each))
    return sorted(unheld, key=lambda each: each.when, reverse=True)


def answer_rows(kept: Kept, spoilers: bool) -> Iterator[tuple[str, str]]:
    """Those that say nothing, as a step that was only done, are passed over."""
    hidden, ruleset = 0, named(kept.ruleset)
    for decision in (*kept.answers, *kept.drafts):
        spell = ruleset.schema.spellings[decision.topic].write
        shown = view.replaced(ruleset, decision, spoilers)
        words = spell(shown.answer) if shown else ()
        hidden += words != spell(decision.answer)
        if words:
            half = "" if decision in kept.answers else ", half made"
            yield capital(topic_label(*decision.key)) + half, ", ".join(words)
    yield from (("Note", note) for note in kept.notes)
    if hidden:
        yield "With spoilers", plural(hidden, "more answer")


def restore(session: Session, kept: Kept) -> None:
    """What it takes the place of is kept in its turn."""
    campaign = session.campaign
    with campaign.change(Cause.RESTORE):
        if kept.is_story:
            story, _ = stories.rewritten(campaign.story(kept.game), kept.story)
            campaign.edit_story(kept.game, story)
        elif kept.pause_note:
            playing.restore_note(session, kept.game, kept.pause_note)
        else:
            restore_answers(session, kept)


def restore_answers(session: Session, kept: Kept) -> None:
    """As many as fit. It is one change, so the moves are owed and undo takes it back."""
    given = tuple(map(Given, kept.answers))
    corrects = bool(given) and given[0].key[0] is not topics.WINNER
    game = kept.game - corrects  # corrections between games follow the Chronicle before
    if game != session.number and (game != session.number - 1 or session.begun):
        way = "Undo back to it first" if game < session.number else "Reach that game first"
        raise Refusal(f"These answers are for game {kept.game}. {way}.")
    record = session.record_of(game)
    if game < session.number and not (corrects or session.can_reopen):
        raise Refusal(f"Game {game + 1} was imported, so game {game}'s answers can't be changed.")
    before = (each for each in record.given if corrects and not record.follows_the_end(each))
    wanted = old_formats.brought_up(record, (*before, *given) or record.given)
    revised = session.revised(record, wanted, Reach.ONWARD)
    commits.commit(session, revised, evolve(revised.change, notes=kept.notes))
    if kept.drafts and not revised.new.finished:
        old = session.journal
        session.campaign.put(evolve(old, drafts=kept.drafts))
        session.campaign.keep_the_rest(old)
