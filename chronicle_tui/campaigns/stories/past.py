"""Writing down a game that is over, or putting it right. Only the history changes.

What the group says is part of the game's story, so it goes wherever that goes: through undo and
redo, imports and syncs, and into the earlier versions when it is replaced.
"""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core import topics
from chronicle_tui.core.english import listed
from chronicle_tui.core.game import Outcome, Player, Recalled, Story
from chronicle_tui.core.oath.cards import OATH_OF
from chronicle_tui.core.oath.terms import Board, Oath, Way, boards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.history import recall, stories
from chronicle_tui.history.seating import always_playing, check_seating
from chronicle_tui.storage.changes import Change
from chronicle_tui.storage.kept import Cause
from chronicle_tui.words.labels import oath_name, ways_label

WORLD_STAYS = "Only the history changes. The world stays as it was."


def ensure_over(campaign: Campaign, number: int) -> None:
    latest = campaign.numbers[-1]
    if number < 1:
        raise Refusal(f"There is no game {number}. Games are numbered from 1.")
    if number >= latest:
        raise Refusal(f"Game {number} is not over: the campaign is at game {latest}.")


def put_right(campaign: Campaign, number: int, told: Outcome) -> list[str]:
    """Only what differs from the game's Chronicle or seed is saved. Returns any warnings."""
    ensure_over(campaign, number)
    check_seating(told.story.names)
    if reason := recall.unseated_winner(told):
        raise Refusal(reason)
    recorded = campaign.outcome(number)
    was = recorded.as_recalled
    players = () if told.players == recorded.players else told.players
    said = Recalled(players=players, oath=told.story.recalled.oath)
    if _win(told) != _win(recorded):
        said = said.with_win(told)
    if (story := evolve(told.story, recalled=said)) != recorded.story:
        campaign.edit_story(number, story)
    return list(_doubts(number, was, told))


def _doubts(number: int, was: Outcome, told: Outcome) -> Iterator[str]:
    same_words = told.story.note and told.story.note == was.story.note
    if same_words and was.winner and told.winner is not was.winner:
        yield f"The story of game {number} was written before this, and may need changing."
    vision, oath = told.vision, told.story.recalled.oath
    is_news = (vision, oath) != (was.vision, was.story.recalled.oath)
    if is_news and vision and oath not in (None, OATH_OF[vision]) and Way.USURPER not in told.ways:
        yield f"The {vision} sets the {oath_name(OATH_OF[vision])}. Both stand as given."


def _win(told: Outcome) -> tuple[object, ...]:
    return told.winner, {*told.ways}, told.vision


def overrule(campaign: Campaign, change: Change) -> list[str]:
    """A new answer in a game's Chronicle is a later word than the history's, which gives way."""
    story = campaign.story(change.game)
    if (said := story.recalled) == Recalled():
        return []
    old = [each.decision for each in change.before]
    answered = {each.key[0] for each in change.after if each.decision not in old}
    if answered & {topics.WINNER, topics.WAYS, topics.VISION}:
        said = said.with_win(Recalled())
    if topics.PLAYERS in answered:
        said = evolve(said, players=())
    if said == story.recalled:
        return []
    campaign.edit_story(change.game, evolve(story, recalled=said))
    return [
        f"This replaces what was put right in the history of game {change.game}, which is kept "
        "under Earlier versions."
    ]


def differences(campaign: Campaign, number: int) -> str:
    """For whoever looks at a Chronicle's own answers, where the history has others."""
    if number not in campaign.numbers:
        return ""
    rows = stories.recalled_rows(evolve(campaign.story(number).recalled, oath=None))
    said = listed((f"{word} as the {what}" for what, word in rows.items() if word), "")
    return said and f"The history was put right, and has {said}. These answers made the world."


# From a result file


def apply(campaign: Campaign, number: int, text: str) -> list[str]:
    """What the file leaves out stays as it is. Returns any warnings."""
    ensure_over(campaign, number)
    ruleset, was = campaign.ruleset(number), campaign.outcome(number).as_recalled
    written, winner_name = ruleset.results.read_recalled(text)
    if written == Story() and not winner_name:
        raise Refusal(f"The file says nothing about game {number}.")
    said, told = written.recalled, _with_win(was, written.recalled, ruleset)
    if winner_name:
        written = _with_winner_named(written, told.winner, winner_name)
    story, warnings = stories.rewritten(was.story, evolve(written, recalled=Recalled()))
    told = _with_players(evolve(told, story=story), written, ruleset)
    if said.oath:
        told = _with_oath(told, said.oath, campaign, number)
    if was.players and not said.players and told.players != was.players:
        warnings.append(f"The players of game {number} are now {listed(told.players)}.")
    with campaign.change(Cause.APPLY):
        return warnings + put_right(campaign, number, told)


def _with_win(was: Outcome, said: Recalled, ruleset: Ruleset) -> Outcome:
    winner, ways = said.winner or was.winner, said.ways or was.ways
    if said.vision and Way.VISION not in ways:
        if ways:
            raise Refusal("vision: the game was not won by a Vision. Say so in won_by if it was.")
        ways = (Way.VISION,)
    if reason := ruleset.history.why_not_won(winner, ways):
        if said.ways or said.vision:
            raise Refusal(f"won_by: {reason}")
        raise Refusal(f"won_by is needed too, since it was {ways_label(was)}. {reason}")
    return recall.with_ways(evolve(was, winner=winner, vision=said.vision or was.vision), ways)


def _with_winner_named(written: Story, winner: Board | None, name: str) -> Story:
    if winner is None:
        raise Refusal("winner_name: give the winner's board too, as winner.")
    if written.name(winner).casefold() not in ("", name.casefold()):
        raise Refusal(f"winner_name: names has somebody else at the {winner} board.")
    if written.name(winner):
        return written
    return evolve(written, names=(*written.names, Player(winner, name)))


def _with_players(told: Outcome, written: Story, ruleset: Ruleset) -> Outcome:
    """Without a new list, a board that won or is named joins the old one."""
    if given := written.recalled.players:
        players = boards((*given, *always_playing(ruleset)))
        if told.winner and told.winner not in players:
            raise Refusal(f"players: {told.winner} won, and so must be among them.")
        names = tuple(each for each in told.story.names if each.board in players)
        return evolve(told, players=players, story=evolve(told.story, names=names))
    more = filter(None, (told.winner, *(each.board for each in written.names)))
    return evolve(told, players=boards((*told.players, *more))) if told.players else told


def _with_oath(told: Outcome, oath: Oath, campaign: Campaign, number: int) -> Outcome:
    if number + 1 not in campaign.numbers:
        return recall.with_oath(told, oath)
    if number in campaign.numbers:
        raise Refusal(f"oath would change the world that game {number} left, which is on record.")
    vowed = campaign.game(number + 1).world.oath
    if oath is not vowed:
        raise Refusal(
            f"oath would change the world: game {number + 1} is on record under the "
            f"{oath_name(vowed)}. The oath of game {number} is the one vowed after it."
        )
    return told
