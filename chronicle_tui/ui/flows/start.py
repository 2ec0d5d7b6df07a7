"""Starting campaigns, and looking after the list of them."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from chronicle_tui.campaigns.campaign import (
    Campaign,
    campaign_name,
    from_new_box,
    from_unrecorded_box,
)
from chronicle_tui.campaigns.importing import Haul
from chronicle_tui.core.pieces.terms import LAST_GAME_NUMBER, Dealer, Oath, Refusal
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Summary
from chronicle_tui.storage.records import Bundle
from chronicle_tui.ui.app import ChronicleApp
from chronicle_tui.ui.dialogs import Choice, Menu
from chronicle_tui.ui.entry import Fields, Paste, Then
from chronicle_tui.words.labels import plural

FIRST_NAME = "Our Chronicle"
SOURCES = "One seed or several, a link, a chat message with seeds in it, or an exported campaign."


def _begin(app: ChronicleApp, make: Callable[[], Bundle]) -> None:
    app.open(app.library.create(make()))


def new_box(app: ChronicleApp) -> None:
    def submit(text: str) -> Then:
        name = campaign_name(text)
        dealers = {
            Dealer.TABLE: "The table deals: we play with a real box",
            Dealer.APP: "The app deals: it shuffles every card, and writes seeds",
        }
        choices = [
            (label, partial(_begin, app, partial(from_new_box, name, d)))
            for d, label in dealers.items()
        ]
        return lambda: app.push_screen(Menu("Who shuffles?", choices))

    app.push_screen(Fields("A new box", {"Name": FIRST_NAME}, submit))


def mid_campaign(app: ChronicleApp) -> None:
    def submit(text: str, number: str) -> Then:
        name, digits = campaign_name(text), number.strip()
        if not (digits.isdecimal() and len(digits) < 6 and 1 <= int(digits) < LAST_GAME_NUMBER):
            raise Refusal("Give the game's number, from 1 up. A guess is fine.")

        def begin(oath: Oath) -> None:
            _begin(app, partial(from_unrecorded_box, name, int(digits), oath))

        choices = [(str(oath), partial(begin, oath)) for oath in Oath]
        return lambda: app.push_screen(Menu("Which oath is this game under?", choices))

    text = ["Which game of the campaign is on the table? A guess is fine."]
    app.push_screen(
        Fields(
            "A box in mid-campaign",
            {"Name": FIRST_NAME, "Game number": "2"},
            submit,
            text,
            walk=True,
        )
    )


def demo(app: ChronicleApp) -> None:
    app.open_demo()


def _read(text: str) -> Haul:
    haul = Haul()
    haul.read_source(text)
    return haul


def _report(app: ChronicleApp, games: int, warnings: list[str]) -> None:
    more = [f"And {len(warnings) - 4} more. The Box menu's check lists them."] * (len(warnings) > 4)
    app.tell(
        "\n".join((f"Imported {plural(games, 'game')}.", *warnings[:4], *more)),
        alarm=bool(warnings),
    )


def import_seeds(app: ChronicleApp, pasted: str = "") -> None:
    def submit(text: str) -> Then:
        haul = _read(text)
        folder = haul.create(app.library).folder

        def show() -> None:
            app.open(folder)
            _report(app, len(haul.games), haul.warnings)

        return show

    app.push_screen(Paste("Start from a seed", [SOURCES], submit, pasted))


def add_seeds(app: ChronicleApp) -> None:
    def submit(text: str) -> Then:
        haul, session = _read(text), app.session
        added = haul.add_to(session.campaign)
        session.resume()

        def show() -> None:
            app.go_home()
            _report(app, len(added), haul.warnings)

        return show

    app.push_screen(Paste("Add games to this campaign", [SOURCES], submit, ""))


def fork(app: ChronicleApp, number: int) -> None:
    campaign = app.session.campaign

    def submit(name: str) -> Then:
        if campaign.unsaved:
            raise Refusal(campaign.unsaved)
        return partial(app.open, app.library.create(campaign.fork(number, name)))

    text = [f"A new campaign that goes on from the start of game {number}. This one stays whole."]
    app.push_screen(
        Fields("Fork", {"Name": f"{campaign.name[:200]} from game {number}"}, submit, text)
    )


def rename(app: ChronicleApp, chosen: Summary) -> None:
    def submit(name: str) -> None:
        campaign = Campaign.to_change(chosen.folder)
        try:
            campaign.rename(name)
            campaign.flush()
        finally:
            chosen.folder.unlock()

    app.push_screen(Fields("Rename", {"Name": chosen.name}, submit))


def duplicate(app: ChronicleApp, chosen: Summary) -> None:
    def submit(name: str) -> None:
        bundle = Campaign(chosen.folder).bundle()
        app.library.create(
            evolve(bundle, campaign=evolve(bundle.campaign, name=campaign_name(name)))
        )

    app.push_screen(Fields("Duplicate", {"Name": f"{chosen.name[:200]} (copy)"}, submit))


def delete(app: ChronicleApp, chosen: Summary) -> None:
    def move() -> None:
        app.library.trash.take(chosen.folder)
        app.reload()
        app.tell(f"{chosen.name} is in the trash. Press U to restore it.")

    app.push_screen(Menu("Delete", [("Move it to the trash", move)], [chosen.name]))


def trash(app: ChronicleApp) -> None:
    bin_ = app.library.trash
    deleted = bin_.summaries()
    if not deleted:
        raise Refusal("The trash is empty.")

    def restore(folder: Folder) -> None:
        app.library.take(folder)
        app.reload()

    def empty() -> None:
        for each in deleted:
            bin_.destroy(each.folder)

    sure: list[Choice] = [
        ("Keep them", lambda: None),
        (f"Destroy {plural(len(deleted), 'campaign')} for good", empty),
    ]
    choices: list[Choice] = [
        (f"Restore {each.name}", partial(restore, each.folder)) for each in deleted
    ]
    choices.append(("Empty the trash", lambda: app.push_screen(Menu("Empty the trash?", sure))))
    app.push_screen(Menu("Trash", choices))
