"""Starting campaigns, and looking after the list of them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import evolve

from chronicle_tui.campaigns import imports
from chronicle_tui.campaigns.campaign import Campaign, campaign_name
from chronicle_tui.campaigns.imports.sources import Import
from chronicle_tui.campaigns.starts import from_new_box, from_unrecorded_box
from chronicle_tui.core import topics
from chronicle_tui.core.english import capital, plural
from chronicle_tui.core.oath.terms import LAST_GAME_NUMBER, Dealer, Oath, boards
from chronicle_tui.core.oath.world import World
from chronicle_tui.core.questions import Option, PickMany
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets import DEFAULT, RULESETS
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library, Summary
from chronicle_tui.ui.dialogs.dialog import Confirmation
from chronicle_tui.ui.dialogs.form import Form
from chronicle_tui.ui.dialogs.menu import Menu
from chronicle_tui.ui.flows import packs
from chronicle_tui.ui.flows.host import Choices, Flow, Host, T, choose, nothing

FIRST_NAME = "Our Chronicle"
SOURCES = (
    "One seed or several, a link, a chat message, a Tabletop Simulator save, an export, or a "
    "New Foundations export string."
)
WHICH_OATH, OATHS = "Which oath is this game under?", [(str(oath), oath) for oath in Oath]
BOXES = [
    ("The table deals: we play the base game with a real box", (DEFAULT, Dealer.TABLE)),
    ("The app deals: it shuffles every card, and writes seeds", (DEFAULT, Dealer.APP)),
    *(
        (f"We play {title}", (name, Dealer.TABLE))
        for name, title in RULESETS.items()
        if name != DEFAULT
    ),
]


def _citizens(world: World) -> PickMany[Any]:
    never = {world.chancellor: "The Chancellor is no Citizen."}
    return PickMany(
        topics.CITIZENS,
        "Which boards are on their Citizen side as this game begins?",
        tuple(Option(board, board, never.get(board, "")) for board in world.ruleset.boards),
        default=(),
        hint="Tick each by its number, those in the box too. The rest are Exiles.",
    )


async def new_box(host: Host) -> None:
    name = await host.ask(Form("A new box", {"Name": FIRST_NAME}, campaign_name))
    box = await host.ask(Menu("Which box, and who shuffles?", BOXES)) if name else None
    if name and box and (within := await packs.in_the_box(host)) is not None:
        ruleset, dealer = box
        host.open_campaign(host.library.create(from_new_box(name, dealer, ruleset, within)))
        packs.say_where(host)


def _name_and_game(name: str, number: str) -> tuple[str, int]:
    digits = number.strip()
    if not (digits.isdecimal() and len(digits) < 6 and 1 <= int(digits) < LAST_GAME_NUMBER):
        raise Refusal("Give the game's number, from 1 up. A guess is fine.")
    return campaign_name(name), int(digits)


async def mid_campaign(host: Host, join: Flow) -> None:
    """`join` asks whatever the ruleset needs, once the campaign is open."""
    from chronicle_tui.ui.dialogs.ask import Ask
    from chronicle_tui.ui.flows import past

    fields = {"Name": FIRST_NAME, "Game number": "2"}
    text = ["Which game of the campaign is on the table? A guess is fine."]
    told = await host.ask(Form("A box in mid-campaign", fields, _name_and_game, text, walk=True))
    if not (told and (oath := await host.ask(Menu(WHICH_OATH, OATHS)))):
        return
    rules = [(capital(title), name) for name, title in RULESETS.items()]
    if not (ruleset := await host.ask(Menu("Which rules?", rules))):
        return
    box = partial(from_unrecorded_box, *told, oath, ruleset)
    world = box().games[0].world
    if world.chancellor is None:
        seats = [
            (board or "Nobody: there is no Empire", [board])
            for board in (*world.ruleset.boards, None)
        ]
        if not (said := await host.ask(Menu("Who is the Chancellor?", seats))):
            return
        box = partial(box, chancellor=said[0])
        world = box().games[0].world
    sides = await host.ask(Ask("The boards", _citizens(world), world.scene()))
    if sides and (within := await packs.in_the_box(host)) is not None:
        host.open_campaign(host.library.create(box(packs=within, citizens=boards(sides.answer))))
        await join(host)
        await past.offer(host)


async def open_campaign(host: Host, chosen: Summary | None) -> None:
    if chosen:
        host.open_campaign(chosen.folder)
    else:
        await new_box(host)


async def demo(host: Host, ruleset: str = DEFAULT) -> None:
    host.open_demo(ruleset)


async def _import(
    host: Host, title: str, keep: Callable[[Import], T], pasted: str = "", next_game: int = 0
) -> tuple[Import, T] | None:
    """`keep` runs while a dialog is open, so that a refusal loses no paste."""
    from chronicle_tui.ui.dialogs.writing import Paste

    def read(text: str) -> tuple[Import, T] | Import:
        nonlocal pasted
        incoming, pasted = Import(), text
        incoming.read_source(text)
        return incoming if incoming.string else (incoming, keep(incoming))

    while isinstance(got := await host.ask(Paste(title, [SOURCES], read, pasted)), Import):
        if done := await _complete_string(host, got, keep, next_game):
            return done
    return got


async def _complete_string(
    host: Host, read: Import, keep: Callable[[Import], T], next_game: int
) -> tuple[Import, T] | None:
    """Ask for what an export string lacks. A campaign that has a `next_game` has a name too."""
    string, oath = read.string, None
    assert string is not None
    if not (string.has_oath or (oath := await host.ask(Menu(WHICH_OATH, OATHS)))):
        return None

    def complete(number: str, name: str = FIRST_NAME) -> tuple[Import, T]:
        name, game = _name_and_game(name, number)
        incoming = Import(string=string, name=name)
        incoming.number_the_string(game, oath)
        return incoming, keep(incoming)

    fields = {"Game number": str(next_game or string.world.game)}
    fields |= {} if next_game else {"Name": FIRST_NAME}
    text = ["The string doesn't say which game comes next. A guess is fine."]
    title = RULESETS[string.world.ruleset.name]
    return await host.ask(Form(title, fields, complete, text, walk=True))


def _report(host: Host, games: int, taken: list[str], warnings: list[str]) -> None:
    done = " ".join((f"Imported {plural(games, 'game')}.", *taken))
    host.tell("\n".join((done, *warnings)), alarm=bool(warnings))


async def import_seeds(host: Host, pasted: str = "") -> None:
    def keep(incoming: Import) -> Campaign | list[Campaign]:
        here = imports.continued(incoming, host.library)
        return here or imports.create(incoming, host.library)

    if done := await _import(host, "Start from a seed", keep, pasted):
        incoming, kept = done
        if isinstance(kept, Campaign):
            host.open_campaign(kept.folder)
            _report(host, len(incoming.games), [], incoming.warnings)
        else:
            await _offer_to_add(host, incoming, kept)


async def _offer_to_add(host: Host, incoming: Import, here: list[Campaign]) -> None:
    text = [f"{here[0].name} is already here, and lacks some of what you brought."]
    choices: list[tuple[str, Folder | Library]] = [
        (f"Add to it ({each.folder.id}, now at game {each.numbers[-1]})", each.folder)
        for each in here
    ]
    choices.append(("Start a second campaign of that name", host.library))
    refused: list[str] = []
    while where := await host.ask(Menu("Add to that campaign?", choices, [*text, *refused])):
        try:
            folder, added, taken = _put(incoming, where)
        except Refusal as refusal:
            refused = [str(refusal)]  # and ask again, so that the paste is not lost
            continue
        host.open_campaign(folder)
        _report(host, len(added), taken, list(dict.fromkeys(incoming.warnings)))
        return


def _put(incoming: Import, where: Folder | Library) -> tuple[Folder, list[int], list[str]]:
    if isinstance(where, Library):
        campaign = imports.create(incoming, where)
        return campaign.folder, campaign.numbers, []
    try:
        campaign = Campaign.to_change(where)
        added, taken = imports.add_to(incoming, campaign)
        campaign.flush()
        incoming.warnings += campaign.news
    finally:
        where.unlock()
    return where, added, taken


async def add_seeds(host: Host) -> None:
    campaign = host.session.campaign
    keep, next_game = partial(imports.add_to, campaign=campaign), campaign.numbers[-1] + 1
    if done := await _import(host, "Add games to this campaign", keep, next_game=next_game):
        incoming, (added, taken) = done
        host.session.resume()
        host.routes.go_home()
        _report(host, len(added), taken, incoming.warnings)


async def fork(host: Host, number: int) -> None:
    campaign = host.session.campaign
    if campaign.unsaved:
        raise Refusal(campaign.unsaved)
    text = [f"A new campaign that goes on from the start of game {number}. This one stays whole."]
    fields = {"Name": f"{campaign.name[:200]} from game {number}"}
    if name := await host.ask(Form("Fork", fields, campaign_name, text)):
        host.open_campaign(host.library.create(campaign.fork(number, name)))


async def rename(host: Host, chosen: Summary) -> None:
    def save(name: str) -> None:
        campaign = Campaign.to_change(chosen.folder)
        try:
            campaign.rename(name)
            campaign.flush()
            if campaign.news:
                host.tell("\n".join(campaign.news), alarm=True)
        finally:
            chosen.folder.unlock()

    await host.ask(Form("Rename", {"Name": chosen.name}, save))
    host.routes.reload()


async def duplicate(host: Host, chosen: Summary) -> None:
    bundle = Campaign(chosen.folder).bundle()
    fields = {"Name": f"{chosen.name[:200]} (copy)"}
    if name := await host.ask(Form("Duplicate", fields, campaign_name)):
        host.library.create(evolve(bundle, campaign=evolve(bundle.campaign, name=name)))
        host.routes.reload()


async def delete(host: Host, chosen: Summary) -> None:
    text = [f"{chosen.name} will wait in the trash, from where it can be restored."]
    if await host.ask(Confirmation("Delete", text, "Move it to the trash")):
        host.library.trash.take(chosen.folder)
        host.routes.reload()
        host.tell(f"{chosen.name} is in the trash. Press u to restore it.")


async def trash(host: Host) -> None:
    deleted = host.library.trash.summaries()
    if not deleted:
        raise Refusal("The trash is empty.")

    async def restore(host: Host, folder: Folder) -> None:
        host.library.take(folder)
        host.routes.reload()

    async def destroy(host: Host) -> None:
        for each in deleted:
            host.library.trash.destroy(each.folder)

    async def empty(host: Host) -> None:
        for_good = f"Destroy {plural(len(deleted), 'campaign')} for good"
        await choose(host, "Empty the trash?", [("Keep them", nothing), (for_good, destroy)])

    choices: Choices = [(f"Restore {e.name}", partial(restore, folder=e.folder)) for e in deleted]
    await choose(host, "Trash", [*choices, ("Empty the trash", empty)])
