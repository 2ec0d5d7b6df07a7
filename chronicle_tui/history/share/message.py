"""A game as a message. It has no formatting of its own, since no two chats read it alike."""

from collections import Counter
from collections.abc import Iterable, Iterator

from attrs import evolve

from chronicle_tui.core.english import capital, listed, paragraphs, plural
from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import REGIONS, boards
from chronicle_tui.history.book.contents import long_date
from chronicle_tui.history.share.chat import clipped, inert, length
from chronicle_tui.history.share.recap import Recap
from chronicle_tui.words.labels import card_name, oath_name, player_name, winner_in_sentence

LIMIT = 2_000  # Discord's
NAME, TITLE, LINE = 40, 120, 300
# A draft tells of these itself.
NEWS = ("Rose", "Fell", "Lost", "The era", "Stars")


def message(recap: Recap) -> str:
    """The story gets whatever room the facts leave."""
    outcome = _with_short_names(recap.outcome)
    head, foot = _lines(_head(recap, outcome)), _lines(_foot(recap, outcome))
    foot = clipped(foot, LIMIT // 2)
    room = LIMIT - length(f"{head}\n\n\n\n{foot}\n")
    story = clipped(inert("\n\n".join(paragraphs(recap.chapter.text))), room)
    return "\n\n".join(filter(None, (head, story, foot))) + "\n"


def _with_short_names(outcome: Outcome) -> Outcome:
    names = tuple(evolve(each, name=clipped(each.name, NAME)) for each in outcome.story.names)
    return evolve(outcome, story=evolve(outcome.story, names=names))


def _lines(lines: Iterable[str]) -> str:
    return "\n".join(clipped(inert(line), LINE) for line in lines)


def _head(recap: Recap, outcome: Outcome) -> Iterator[str]:
    # A word of ours comes first, since a chat may take the start of a message for a command.
    about = "Oath", clipped(recap.campaign, TITLE), f"Game {recap.number}"
    yield " · ".join(filter(None, (*about, long_date(outcome.story.date))))
    yield f"“{clipped(recap.chapter.title, TITLE)}”"
    if outcome.winner:
        winner = winner_in_sentence(outcome)
        winner = winner if outcome.story.name(outcome.winner) else capital(winner)
        yield f"{winner} won {recap.how}".strip() + "."
    else:
        yield (f"It was won {recap.how}." if recap.how else "No winner is recorded.")


def _foot(recap: Recap, outcome: Outcome) -> Iterator[str]:
    story = outcome.story
    seated = boards((*outcome.players, *(player.board for player in story.names)))
    if len(seated) > 1:
        heading = "Players" if outcome.players else "Among the players"
        yield f"{heading}: {', '.join(player_name(story, board) for board in seated)}"
    wanted = ("Points", *(() if recap.chapter.drafted else NEWS))
    yield from (f"{heading}: {text}" for heading, text in recap.news if heading in wanted)
    if recap.oath:
        yield f"{recap.oath_heading}: the {oath_name(recap.oath)}"
    if recap.scene:
        if recap.scene.citizens:
            yield f"Citizens: {listed(recap.scene.citizens)}"
        yield from (f"{region}: {_sites(recap.scene, region)}" for region in REGIONS)


def _sites(scene: Scene, region: str) -> str:
    named, others = [], Counter[str]()
    for site in (scene.map[slot - 1] for slot in REGIONS[region]):
        if site.is_absent:
            continue
        if not site.faceup:
            others["facedown site" if scene.mapped else "unrecorded site"] += 1
        elif known(site.name) or site.edifices:
            ruins = site.catalogue.intact_of
            built = [card_name(each) + ", a ruin" * (each in ruins) for each in site.edifices]
            name = site.name if known(site.name) else "an unnamed site"
            named.append(f"{name} ({'; '.join(built)})" if built else name)
        else:
            others["unnamed site"] += 1
    return ", ".join((*named, *(plural(count, kind) for kind, count in others.items()))) or "empty"
