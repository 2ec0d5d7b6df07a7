"""The passages about people: the struggle, the court and the vow."""

from chronicle_tui.core.pieces.cards import OATH_OF
from chronicle_tui.core.pieces.terms import Board, Way, boards
from chronicle_tui.core.record.annals import Feat
from chronicle_tui.words.chronicler.cast import (
    PRIZES,
    a_nth,
    exiled,
    hero,
    only_under,
    person,
    persons,
    span,
    the_oath,
)
from chronicle_tui.words.chronicler.sheet import Sheet
from chronicle_tui.words.labels import CLOCKWORK_PRINCE, cardinal, in_sentence, ordinal

LONG_REIGN = 3
LONG_WAIT = 4


def struggle(sheet: Sheet, with_scene: bool) -> None:
    # With no way of winning to tell, the oath is all the background that there is.
    if not _seated(sheet) and (with_scene or not (sheet.outcome.ways or sheet.lines)):
        _scene(sheet)
    _win(sheet)
    if sheet.outcome.winner is Board.CHANCELLOR:
        _reign_prolonged(sheet)
    elif sheet.outcome.winner:
        _reign_ended(sheet)
    if not sheet.said("first_defence", "first_vision", "first_succession"):
        _winners_past(sheet)


def _seated(sheet: Sheet) -> bool:
    last, sitter = sheet.annal.last, sheet.outcome.story.name(Board.CHANCELLOR)
    heir = last.outcome.story.name(last.outcome.winner) if last else ""
    if heir and sitter not in ("", heir, CLOCKWORK_PRINCE):
        sheet.say("seated", who=in_sentence(heir))
    return sheet.said("seated")


def _scene(sheet: Sheet) -> None:
    annal, name = sheet.annal, sheet.outcome.story.name(Board.CHANCELLOR)
    if annal.oath is None:
        return
    oath, reign = the_oath(annal.oath), annal.reign
    if sheet.ending.number == 1:
        sheet.say("founding", oath=oath)
        sheet.headline("founding")
    elif reign is None or not reign.exact:
        sheet.say("under", oath=oath)
    elif reign.games > 1:
        sheet.say("old_reign", oath=oath, nth=ordinal(reign.games), a_nth=a_nth(reign.games))
    elif name == CLOCKWORK_PRINCE:
        sheet.say("clockwork", oath=oath)
    else:
        sheet.say("new_reign", oath=oath, sitter=name or "the new Chancellor")


def _win(sheet: Sheet) -> None:
    outcome, oath = sheet.outcome, sheet.annal.oath
    winner, ways = outcome.winner, outcome.ways
    keeper, successor = PRIZES[oath] if oath else (None, None)
    if winner is None:
        sheet.say("untold")
        sheet.headline("untold", oath=oath and the_oath(oath))
        return
    facts: dict[str, str | None] = {}
    if not ways:
        claim = "held" if winner is Board.CHANCELLOR else "taken"
    elif winner is Board.CHANCELLOR:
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
            "prize": PRIZES[OATH_OF[outcome.vision]][0],
            **only_under(OATH_OF[outcome.vision]),
        }
    else:
        claim = "visions"
    # A Chancellor whom the scene has introduced needs no title.
    told = {field for line in sheet.lines for field in (line.claim, *line.facts)}
    met = winner is Board.CHANCELLOR and told & {"chancellor", "named", "sitter", "clockwork"}
    sheet.say(claim, hero=person(outcome, winner) if met else hero(outcome, winner), **facts)
    sheet.headline(claim, **facts)
    sheet.say_if_first(Feat.DEFENCE, "first_defence")
    sheet.say_if_first(Feat.VISION, "first_vision")
    sheet.say_if_first(Feat.SUCCESSION, "first_succession")
    if Way.WAR_EXHAUSTION in ways and winner is not Board.CHANCELLOR:
        sheet.say("late")


def _reign_prolonged(sheet: Sheet) -> None:
    reign = sheet.annal.reign
    if reign is None or not reign.exact or reign.games == 1:
        return
    if reign.games >= LONG_REIGN:
        sheet.headline("reign_prolonged", nth=ordinal(reign.games))
    if sheet.annal.longest and reign.games == max(sheet.annal.longest + 1, LONG_REIGN):
        sheet.say("reign_longest", span=span(reign))
    elif not sheet.said("old_reign"):
        sheet.say("reign_prolonged", span=span(reign))


def _reign_ended(sheet: Sheet) -> None:
    reign = sheet.annal.reign
    if reign is None or span(reign) is None:
        return
    if reign.games >= LONG_REIGN and reign.exact:
        sheet.headline("reign_ended", count=cardinal(reign.games))
    if 0 < sheet.annal.longest < reign.games and reign.games >= LONG_REIGN:
        sheet.say("reign_ended_longest", span=span(reign))
    elif sheet.said("old_reign", "new_reign", "clockwork", "founding"):
        return  # the scene gave its length
    elif reign.games > 1:
        sheet.say("reign_ended", span=span(reign))
    elif not _avenged(sheet):
        sheet.say("reign_brief")


def _avenged(sheet: Sheet) -> bool:
    """The winner and the Chancellor were the Chancellor and the winner of the game before."""
    last, now = sheet.annal.last, sheet.outcome
    names = now.story.name(now.winner), now.story.name(Board.CHANCELLOR)
    if last is None or not all(names) or names[0] == names[1]:
        return False
    story = last.outcome.story
    return names == (story.name(Board.CHANCELLOR), story.name(last.outcome.winner))


def _winners_past(sheet: Sheet) -> None:
    outcome, last, career = sheet.outcome, sheet.annal.last, sheet.annal.career
    name = outcome.story.name(outcome.winner)
    knelt = [last.outcome.story.name(board) for board in last.knelt] if last else []
    if _avenged(sheet):
        sheet.say("avenged")
        sheet.headline("avenged")
    elif name and name in knelt and Way.SUCCESSOR in outcome.ways:
        sheet.say("turncoat")
        sheet.headline("turncoat")
    elif career is None or sheet.ending.number < 3:
        return
    elif career.wins == 1 and career.games and career.games >= LONG_WAIT:
        sheet.say("long_wait", span=f"{cardinal(career.games)} games")
        sheet.headline("long_wait")
    elif career.wins == 1:
        sheet.say("first_win")
    elif career.wins >= 3 and (outcome.winner is not Board.CHANCELLOR or career.wins % 5 == 0):
        sheet.say("nth_win", nth=ordinal(career.wins), times=f"{cardinal(career.wins)} times")


def court(sheet: Sheet) -> None:
    ending, outcome = sheet.ending, sheet.outcome
    before, ended = ending.citizens_before, ending.citizens_as_play_ended
    if sheet.annal.land is None:
        return
    if ended is None:
        _citizens_of_a_seed(sheet)
    elif Way.USURPER in outcome.ways or Way.VISION in outcome.ways:
        if cast_out := exiled(ending):
            sheet.say("exiled", who=persons(outcome, cast_out))
        if ending.knelt:
            sheet.say("knelt", who=persons(outcome, ending.knelt))
            sheet.say_if_first(Feat.KNEELING, "first_kneeling")
        elif cast_out:
            sheet.say("none_knelt")
    elif ending.game and ending.game.world.mapped:
        if joined := boards(set(ended) - set(before)):
            sheet.say("joined", who=persons(outcome, joined))
        if left := boards(set(before) - set(ended)):
            sheet.say("left", who=persons(outcome, left))


def _citizens_of_a_seed(sheet: Sheet) -> None:
    """It doesn't say whether a board flipped in play or in the Chronicle."""
    before, after = sheet.ending.citizens_before, sheet.ending.after.world.citizens
    if after and after != before:
        sheet.say("citizens_next", who=persons(sheet.outcome, after))
    elif before and not after:
        sheet.say("citizens_none")


def vow(sheet: Sheet) -> None:
    ending, old = sheet.ending, sheet.annal.oath
    new, vision = ending.after.world.oath, sheet.outcome.vision
    if ending.changes and not ending.changes.follows:
        sheet.say("severed")
    elif vision and OATH_OF[vision] is new:
        sheet.say("renewed" if new is old else "forced", oath=the_oath(new))
    elif new is old:
        sheet.say("same_oath", oath=the_oath(new))
    elif old and sheet.outcome.winner:
        sheet.say("vowed", oath=the_oath(new), old=the_oath(old), **only_under(new))
    else:
        sheet.say("next_oath", oath=the_oath(new))
    sheet.say_if_first(Feat.EVERY_OATH, "every_oath")
    sheet.say_if_first(Feat.OATH, "first_oath")
