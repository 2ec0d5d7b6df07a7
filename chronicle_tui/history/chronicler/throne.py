"""The passages about people: the struggle, the court and the vow."""

from chronicle_tui.core.english import cardinal, ordinal
from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.cards import OATH_OF
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Board, Way, boards
from chronicle_tui.history.annals import Feat
from chronicle_tui.history.chronicler.cast import (
    a_nth,
    exiled,
    hero,
    only_under,
    person,
    persons,
    span,
    the_oath,
)
from chronicle_tui.history.chronicler.manuscript import Manuscript
from chronicle_tui.history.succession import RISING
from chronicle_tui.words.labels import in_sentence, way_phrase

LONG_REIGN = 3
LONG_WAIT = 4


def struggle(manuscript: Manuscript, with_scene: bool) -> None:
    # With no way of winning to tell, the oath is all the background that there is.
    if not _seated(manuscript) and (
        with_scene or not (manuscript.outcome.ways or manuscript.lines)
    ):
        _scene(manuscript)
    _win(manuscript)
    if manuscript.outcome.defended:
        _reign_prolonged(manuscript)
    elif manuscript.outcome.winner and not _in_doubt(manuscript):
        _reign_ended(manuscript)
    if not manuscript.said("first_defence", "first_vision", "first_succession"):
        _winners_past(manuscript)


def _seated(manuscript: Manuscript) -> bool:
    last, sitter = manuscript.annal.last, manuscript.outcome.sitter
    heir = last.outcome.story.name(last.outcome.winner) if last else ""
    if heir and sitter not in ("", heir, CLOCKWORK_PRINCE):
        manuscript.say("seated", who=in_sentence(heir))
    return manuscript.said("seated")


def _scene(manuscript: Manuscript) -> None:
    annal, name = manuscript.annal, manuscript.outcome.sitter
    if annal.oath is None:
        return
    oath, reign = the_oath(annal.oath), annal.reign
    game, first = manuscript.ending.game, manuscript.ending.number == 1
    if manuscript.outcome.chancellor is None:
        manuscript.say("first_no_empire" if first else "no_empire", oath=oath)
    elif game and game.world.mapped and game.world.chancellor is None:
        manuscript.say("under", oath=oath)  # the Empire arose in play
    elif first:
        manuscript.say("founding", oath=oath)
        manuscript.headline("founding")
    elif reign is None or not reign.exact:
        manuscript.say("under", oath=oath)
    elif reign.games > 1:
        manuscript.say("old_reign", oath=oath, nth=ordinal(reign.games), a_nth=a_nth(reign.games))
    elif name == CLOCKWORK_PRINCE:
        manuscript.say("clockwork", oath=oath)
    else:
        manuscript.say("new_reign", oath=oath, sitter=name or "the new Chancellor")


def _win(manuscript: Manuscript) -> None:
    outcome, oath = manuscript.outcome, manuscript.annal.oath
    winner, ways = outcome.winner, outcome.ways
    keeper, successor = manuscript.prizes(oath) if oath else (None, None)
    if winner is None:
        claim = "untold" if manuscript.annal.land else "forgotten"
        manuscript.say(claim)
        manuscript.headline(claim, oath=oath and the_oath(oath))
        return
    if outcome.chancellor is None or _in_doubt(manuscript) or not _by_right(outcome):
        claim = "crowned" if outcome.chancellor else "founded"
        manuscript.say(claim, how=f" {way_phrase(outcome)}".rstrip())
        manuscript.headline(claim)
        return
    facts: dict[str, str | None] = {}
    if not ways:
        claim = "held" if outcome.defended else "taken"
    elif outcome.defended:
        claim = "exhaustion" if Way.WAR_EXHAUSTION in ways else "stable"
        facts = {"prize": keeper, **only_under(oath)}
    elif Way.SUCCESSOR in ways:
        claim, facts = "successor", {"prize": successor}
    elif Way.VISION not in ways:
        claim, facts = "usurper", {"prize": keeper, **only_under(oath)}
    elif Way.USURPER in ways:
        claim = "both"
    elif outcome.vision:
        claim = "vision"
        facts = {
            "vision": f"the {outcome.vision}",
            "dream": outcome.vision.removeprefix("Vision of "),
            "prize": manuscript.prizes(OATH_OF[outcome.vision])[0],
            **only_under(OATH_OF[outcome.vision]),
        }
    else:  # a Chronicle leaves the Vision out only where there were two
        claim = "some_vision" if outcome.story.recalled.has_win else "visions"
    # A Chancellor whom the scene has introduced needs no title.
    told = {field for line in manuscript.lines for field in (line.claim, *line.facts)}
    met = outcome.defended and told & {"chancellor", "named", "sitter", "clockwork"}
    manuscript.say(claim, hero=person(outcome, winner) if met else hero(outcome, winner), **facts)
    manuscript.headline(claim, **facts)
    manuscript.say_if_first(Feat.DEFENCE, "first_defence")
    manuscript.say_if_first(Feat.VISION, "first_vision")
    manuscript.say_if_first(Feat.SUCCESSION, "first_succession")
    if Way.WAR_EXHAUSTION in ways and not outcome.defended:
        manuscript.say("late")


def _in_doubt(manuscript: Manuscript) -> bool:
    """Nobody said which lineage was Chancellor, and it may have been the winner's."""
    outcome = manuscript.outcome
    untold = outcome.chancellor not in (None, *manuscript.ending.ruleset.boards)
    return untold and not (outcome.defended or RISING.intersection(outcome.ways))


def _by_right(outcome: Outcome) -> bool:
    """False where a card gave somebody a win that was another role's."""
    if Board.CHANCELLOR is outcome.chancellor or not outcome.ways:
        return True
    return outcome.defended != bool(RISING.intersection(outcome.ways))


def _reign_prolonged(manuscript: Manuscript) -> None:
    reign = manuscript.annal.reign
    if reign is None or not reign.exact or reign.games == 1:
        return
    if reign.games >= LONG_REIGN:
        manuscript.headline("reign_prolonged", nth=ordinal(reign.games))
    if manuscript.annal.longest and reign.games == max(manuscript.annal.longest + 1, LONG_REIGN):
        manuscript.say("reign_longest", span=span(reign))
    elif not manuscript.said("old_reign"):
        manuscript.say("reign_prolonged", span=span(reign))


def _reign_ended(manuscript: Manuscript) -> None:
    reign = manuscript.annal.reign
    if reign is None or span(reign) is None:
        return
    if reign.games >= LONG_REIGN and reign.exact:
        manuscript.headline("reign_ended", count=cardinal(reign.games))
    if 0 < manuscript.annal.longest < reign.games and reign.games >= LONG_REIGN:
        manuscript.say("reign_ended_longest", span=span(reign))
    elif manuscript.said("old_reign", "new_reign", "clockwork", "founding"):
        return  # the scene gave its length
    elif reign.games > 1:
        manuscript.say("reign_ended", span=span(reign))
    elif not _avenged(manuscript):
        manuscript.say("reign_brief")


def _avenged(manuscript: Manuscript) -> bool:
    """The winner and the Chancellor were the Chancellor and the winner of the game before."""
    last, now = manuscript.annal.last, manuscript.outcome
    names = now.story.name(now.winner), now.sitter
    if last is None or not all(names) or names[0] == names[1]:
        return False
    story = last.outcome.story
    return names == (last.outcome.sitter, story.name(last.outcome.winner))


def _winners_past(manuscript: Manuscript) -> None:
    outcome, last, career = manuscript.outcome, manuscript.annal.last, manuscript.annal.career
    name = outcome.story.name(outcome.winner)
    knelt = [last.outcome.story.name(board) for board in last.knelt] if last else []
    if _avenged(manuscript):
        manuscript.say("avenged")
        manuscript.headline("avenged")
    elif name and name in knelt and Way.SUCCESSOR in outcome.ways:
        manuscript.say("turncoat")
        manuscript.headline("turncoat")
    elif career is None or manuscript.ending.number < 3:
        return
    elif career.wins == 1 and career.games and career.games >= LONG_WAIT:
        manuscript.say("long_wait", span=f"{cardinal(career.games)} games")
        manuscript.headline("long_wait")
    elif career.wins == 1:
        manuscript.say("first_win")
    elif career.wins >= 3 and (not outcome.defended or career.wins % 5 == 0):
        manuscript.say("nth_win", nth=ordinal(career.wins), times=f"{cardinal(career.wins)} times")


def court(manuscript: Manuscript) -> None:
    ending, outcome = manuscript.ending, manuscript.outcome
    before, ended = ending.citizens_before, ending.citizens_as_play_ended
    if manuscript.annal.land is None:
        return
    if ended is None:
        _citizens_of_a_seed(manuscript)
    elif Way.USURPER in outcome.ways or Way.VISION in outcome.ways:
        # The fall of the Chancellor has been told.
        if cast_out := [board for board in exiled(ending) if board is not outcome.chancellor]:
            manuscript.say("exiled", who=persons(outcome, cast_out))
        if ending.knelt:
            _knelt(manuscript)
        elif cast_out:
            manuscript.say("none_knelt")
    else:
        if ending.game and ending.game.world.mapped and outcome.chancellor:
            if joined := [b for b in ended if b not in (*before, ending.game.world.chancellor)]:
                manuscript.say("joined", who=persons(outcome, joined))
            if left := boards({*before} - {*ended, outcome.chancellor}):
                manuscript.say("left", who=persons(outcome, left))
        # Where a board is the Chancellor's, only an Exile's win has an offer.
        if ending.knelt and outcome.chancellor is not Board.CHANCELLOR:
            _knelt(manuscript)


def _knelt(manuscript: Manuscript) -> None:
    manuscript.say("knelt", who=persons(manuscript.outcome, manuscript.ending.knelt))
    manuscript.say_if_first(Feat.KNEELING, "first_kneeling")


def _citizens_of_a_seed(manuscript: Manuscript) -> None:
    """It doesn't say whether a board flipped in play or in the Chronicle."""
    assert manuscript.ending.after is not None
    before, after = manuscript.ending.citizens_before, manuscript.ending.after.world.citizens
    if after and after != before:
        manuscript.say("citizens_next", who=persons(manuscript.outcome, after))
    elif before and not after:
        manuscript.say("citizens_none")


def vow(manuscript: Manuscript) -> None:
    ending, old = manuscript.ending, manuscript.annal.oath
    new, vision = ending.vowed, manuscript.outcome.vision
    if new is None:
        return
    if ending.changes and not ending.changes.follows:
        manuscript.say("severed")
    elif vision and OATH_OF[vision] is new and Way.USURPER not in manuscript.outcome.ways:
        manuscript.say("renewed" if new is old else "forced", oath=the_oath(new))
    elif new is old:
        manuscript.say("same_oath", oath=the_oath(new))
    elif old and manuscript.outcome.winner:
        manuscript.say("vowed", oath=the_oath(new), old=the_oath(old), **only_under(new))
    else:
        manuscript.say("next_oath", oath=the_oath(new))
    manuscript.say_if_first(Feat.EVERY_OATH, "every_oath")
    manuscript.say_if_first(Feat.OATH, "first_oath")
