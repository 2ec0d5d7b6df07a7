"""The few lines that close a Chronicle."""

from collections.abc import Sequence

from chronicle_tui.core.accounts import Account
from chronicle_tui.core.english import capital, listed, the
from chronicle_tui.core.oath.cards import known
from chronicle_tui.history.annals import Annal, annals
from chronicle_tui.history.chronicler.cast import a_nth, at, exiled, span
from chronicle_tui.history.land import Land, Monument
from chronicle_tui.history.timeline import Entry, up_to
from chronicle_tui.history.wording import TO_THE_ATLAS, score_rows
from chronicle_tui.words.labels import board_in_sentence, oath_name, player_name, winner_name


def ceremony(entries: Sequence[Entry], number: int) -> list[tuple[str, str]]:
    """A heading and its text: who reigns, the oath, who knelt, what rose and what fell."""
    so_far = up_to(entries, number)
    annal = next((each for each in annals(so_far) if each.ending.number == number), None)
    if annal is None:
        return []
    ending, story, account = annal.ending, annal.ending.outcome.story, annal.ending.account
    rows = [
        ("Reigns", _reigns(annal)),
        ("Vowed", f"The {oath_name(ending.vowed)}" if ending.vowed else ""),
        ("Exiled", listed((player_name(story, board) for board in exiled(ending)), "")),
        ("Knelt", listed((player_name(story, board) for board in ending.knelt), "")),
        *(score_rows(account, story) if account else ()),
        ("Stars", (account and account.constellation) or ""),
        *(_land(annal.land, account) if annal.land else ()),
    ]
    return [(heading, text) for heading, text in rows if text]


def _reigns(annal: Annal) -> str:
    outcome = annal.ending.outcome
    if not (outcome.winner and outcome.defended):
        return f"{winner_name(outcome)}, new to the throne" if outcome.winner else ""
    who = outcome.sitter or capital(board_in_sentence(outcome.winner))
    if annal.reign and annal.reign.exact:
        return f"{who}, into {a_nth(annal.reign.games + 1)} game"
    return f"{who}, still"


def _land(land: Land, account: Account | None) -> list[tuple[str, str]]:
    def after(monument: Monument) -> str:
        return f", after {span(monument.age)}" if span(monument.age) else ""

    rose = [f"{the(each.edifice)}{at(each.site)}" for each in land.built]
    if account and account.built_at and not rose:
        rose = [f"an edifice{at(account.built_at)}"]
    rose += (f"{the(each.edifice)}{at(each.site)}, from its ruin" for each in land.repaired)
    fell = (f"{the(each.edifice)}{at(each.site)}{after(each)}" for each in land.ruined)
    lost = [the(place.name) for place in land.lost if known(place.name)]
    stored = account is not None and account.stored is not None
    lost += (f"the {each.ruin}" for each in land.cleared if not stored)
    return [
        ("Rose", capital("; ".join(rose))),
        ("Fell", capital("; ".join(fell))),
        (TO_THE_ATLAS if stored else "Lost", capital(listed(lost, ""))),
    ]
