"""What hands do in the Sun."""

from collections.abc import Iterator

from chronicle_tui.core.oath.cards import Card
from chronicle_tui.core.table import Goal
from chronicle_tui.rulesets.foundations import cards, topics
from chronicle_tui.rulesets.foundations.cards import ALTERS
from chronicle_tui.rulesets.foundations.checklists.move import (
    BOARDS,
    RELIQUARY,
    Move,
    move,
    on_waking,
)
from chronicle_tui.rulesets.foundations.checklists.table import Job, Made, Table
from chronicle_tui.rulesets.foundations.events import Crowned, LegaciesJudged
from chronicle_tui.rulesets.foundations.world import own_scene


def judge(goal: Goal, table: Table) -> Iterator[Move]:
    judged, scene = goal.event(LegaciesJudged), own_scene(goal.scene)
    if judged is None:
        return

    def power(card: Card, words: str) -> str:
        """Any of these may be in play unnamed, so the record only adds what it knows."""
        holder = scene.box.holder(card, scene.players)
        there = any(card in site.cards for site in scene.map)
        return words.format(
            f"{card} ({holder})" if holder else f"{card}, on the map," if there else card
        )

    temple = judged.has(cards.RUINED_TEMPLE) or any(
        cards.RUINED_TEMPLE in site.cards for site in scene.map
    )
    yield move(
        Made(Job.JUDGE),
        "Everyone: show your relics, and judge each dormant legacy",
        "A winner who paid the Ruined Temple first gains every bandit site. " * temple
        + "Turn it up if you meet its goal, or else return it to the deck. "
        + power(cards.GATEKEEPER, "{} acts first. ")
        + power(cards.STONE_BATHS, "A pawn at the {} keeps it dormant."),
        short="Judge dormant legacies",
        at=BOARDS,
    )
    if judged.public_row:
        yield move(
            Made(Job.PUBLIC_ROW),
            "Give each legacy of the public row, active, to whoever meets its goal",
            "The old Chancellor picks among tied Imperials. The rest return to the deck.",
            short="Give out the public row",
        )
    by = ", ".join(
        f"{foundation} by {card}" for card, foundation in sorted(ALTERS.items(), key=lambda p: p[1])
    )
    yield move(
        Made(Job.ALTER),
        "Turn a foundation to its altered side if its legacy is active",
        f"{by}. One in the box counts, by our ruling.",
        short="Alter foundations",
        asks=topics.ALTERED,
    )
    yield move(
        Made(Job.MISS),
        "Exiles: turn facedown each active legacy whose goal you miss",
        "It is newly dormant. "
        + power(cards.STEADFAST, "{} spares its holder's others, ")
        + power(cards.RUINED_BATHS, "and a pawn at the {} spares all."),
        short="Exiles' missed legacies sleep",
        at=BOARDS,
    )
    yield move(
        Made(Job.LIMIT),
        "Return any active legacies above three, and shuffle the legacy deck",
        "Each picks which, in turn order. Then name the active ones below, if you like.",
        short="Keep three, and name them",
        asks=topics.LEGACIES,
    )


def crown(goal: Goal, table: Table) -> Iterator[Move]:
    crowned = goal.event(Crowned)
    if crowned is None or crowned.winner is crowned.old:
        return
    winner, old = crowned.winner, crowned.old
    yield move(
        Made(Job.CROWN, winner),
        f"{winner} is the Chancellor, and takes the Grand Scepter",
        f"{winner}'s sites are now the Empire. Leave all warbands lying." * crowned.by_exile,
        short=f"Crown {winner}",
        at=BOARDS,
    )
    if old and not crowned.by_exile:
        yield move(Made(Job.STEP_DOWN, old), f"{old} is now a Citizen", at=BOARDS)
    for board in crowned.exiled:
        text, detail = (
            "Make an Exile of {}",
            "They keep their active legacies. Lineages in the box change too.",
        )
        yield move(
            Made(Job.EXILE, board), text.format(board), detail, at=BOARDS, gist=(text, board)
        )
    if crowned.by_exile:
        text = f"{winner} turns up any newly dormant legacies"
        yield move(
            Made(Job.WAKE, winner),
            text,
            on_waking(goal, winner),
            short=f"{winner}'s legacies wake",
        )
    if crowned.by_exile and old:
        text = "Put the Reliquary's relics with the discarded ones"
        yield move(Made(Job.EMPTY_RELIQUARY), text, short="Discard the Reliquary", take=RELIQUARY)
