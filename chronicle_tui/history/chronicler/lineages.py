"""The passages about what lineages carry on: legacies, the era and the stars."""

from chronicle_tui.core.english import listed, plural
from chronicle_tui.history.chronicler.cast import person, persons
from chronicle_tui.history.chronicler.manuscript import Manuscript
from chronicle_tui.history.eras import leaders


def legacies(manuscript: Manuscript) -> None:
    account, outcome = manuscript.ending.account, manuscript.outcome
    gained = account.gained if account else ()
    each = [
        (person(outcome, board), listed(card for holder, card in gained if holder is board))
        for board in dict.fromkeys(board for board, _ in gained)
    ]
    if len(gained) == 1:
        manuscript.say("legacy", who=each[0][0], legacy=each[0][1])
    elif gained:
        manuscript.say("legacies", shares="; ".join(f"{cards} for {who}" for who, cards in each))


def epilogue(manuscript: Manuscript) -> None:
    account = manuscript.ending.account
    if account is None:
        return
    if account.era:
        who = persons(manuscript.outcome, leaders(account.era))
        points = plural(max(n for _, n in account.era), "point")
        manuscript.say("era", who=who, points=points)
        manuscript.headline("era", who=who)
    if account.constellation:
        manuscript.say("constellation", stars=account.constellation)
