"""The next game's setup, in the order of the Law. The order matters, because favor can run out."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.english import listed, plural
from chronicle_tui.core.game import Game
from chronicle_tui.core.moves import Action, Effect, does
from chronicle_tui.core.oath.cards import SOME_SITE, known
from chronicle_tui.core.oath.places import Spot, site_phrase
from chronicle_tui.core.oath.terms import SLOTS, Board, Boards, Slots, boards
from chronicle_tui.rulesets.base import SIX_BOARDS, order, setup
from chronicle_tui.rulesets.base.checklists.goal import Moves
from chronicle_tui.rulesets.base.checklists.table import Job, Table
from chronicle_tui.rulesets.base.world import World, own
from chronicle_tui.words.labels import oath_name, winner_name


def setup_actions(game: Game, seats: Boards = (), named: bool = False) -> list[Action]:
    """`seats` are the boards that will play. With them, every number is exact. If they are
    `named`, everyone has a board already."""
    world, players = own(game.world), len(seats)
    return [
        *_lay_out(world),
        *_banks(players),
        *_sit_down(game, named),
        _warbands(world),
        *_supplies(world, seats),
        *_site_tokens(world, players),
        *_deal(world, players),
    ]


def bring_up_to_date(moves: Moves) -> None:
    """As far as the setup had come, it is brought to the next game as that now is."""
    game, seats = moves.goal.next_game, moves.goal.seats
    if game is None:
        return
    world, players, table = own(game.world), len(seats), moves.table
    if table.has(Job.CHANCELLOR_SUPPLIED):
        _change_banner(moves, setup.BANNERS.get(world.oath, ""))
    if table.has(Job.OTHERS_SUPPLIED):
        _change_colours(moves, world.citizens, seats or SIX_BOARDS)
    if not table.lifted:
        return
    reliquary, cards, pawns = _deal(world, players)
    if table.has(Job.PAWNS_OUT):
        text = "Each player keeps 1 card as a facedown adviser, and discards 2"
        pawns = evolve(pawns, text=text, detail="")
    elif table.has(Job.ADVISERS_KEPT):
        pawns = evolve(pawns, detail="The Chancellor's goes on the first.")
    for jobs, actions in (
        ({Job.WARBANDS_OUT}, [_warbands(world)]),
        ({Job.TOKENS_OUT}, _site_tokens(world, players)),
        ({Job.RELIQUARY_DEALT}, [reliquary]),
        ({Job.CARDS_DEALT}, [cards]),
        ({Job.PAWNS_OUT, Job.ADVISERS_KEPT}, [pawns]),
    ):
        for action in actions if jobs.intersection(table.lifted) else ():
            moves.add(action, order.FINISHED)


def _change_banner(moves: Moves, banner: str) -> None:
    held = moves.table.banner
    parts = [f"gives up {held}"] if held else []
    parts += [f"takes {banner}"] if banner else []
    text = f"The Chancellor {listed(parts)}"
    moves.add(Action(text, effect=lambda table: evolve(table, banner=banner)), order.FINISHED)


def _change_colours(moves: Moves, citizens: Boards, seats: Boards) -> None:
    changed = [board for board in seats if (board in citizens) != (board in moves.table.purple)]
    for board in changed:

        def effect(table: Table, board: Board = board) -> Table:
            return evolve(table, purple=boards({*table.purple} ^ {board}))

        colour = "purple ones" if board in citizens else "their own colour"
        text = f"{board} swaps their 3 warbands for {colour}"
        detail = "" if moves.goal.seats else "Only if that board is in this game."
        moves.add(Action(text, detail, at=(Spot.BOARDS,), effect=effect), order.FINISHED)


def _lay_out(world: World) -> Iterator[Action]:
    yield Action(
        "Deal the stack onto the mat, from the top of the Cradle on",
        "Go down the Cradle, the Provinces, then the Hinterland. Flip nothing.",
        at=tuple(SLOTS),
        effect=does(Job.MAP_OUT),
    )
    yield Action(
        f"Put out the goal reference for the {oath_name(world.oath)}",
        "The round marker goes on 1, and the Visions Drawn marker on 0.",
        at=(Spot.GOAL,),
        effect=does(Job.GOAL_OUT),
    )


def _banks(players: int) -> Iterator[Action]:
    yield Action(
        "Put 1 favor on the People's Favor, and 1 secret on the Darkest Secret",
        "The People's Favor lies with its Mob side down.",
        effect=does(Job.BANNERS_OUT),
    )
    text = "Put 3 favor in each bank, or 4 with five or six players"
    text = f"Put {setup.bank_favor(players)} favor in each bank" if players else text
    yield Action(text, effect=does(Job.BANKS_FILLED))


def _sit_down(game: Game, named: bool) -> Iterator[Action]:
    world, winner = game.world, winner_name(game.previous)
    if not named:
        advice = f"The last winner is recommended: {winner}." if winner else ""
        yield Action("Pick who plays the Chancellor", advice, effect=does(Job.CHANCELLOR_PICKED))
    sides = f"Citizens: {listed(world.citizens)}." if world.citizens else "All are Exiles."
    yield Action(
        "Everyone takes their board, on its saved side"
        if named
        else "The others sit at random, and take any board on its saved side",
        f"{sides if world.mapped else ''} Supply markers start at the far left.".strip(),
        at=(Spot.BOARDS,),
        effect=does(Job.CHANCELLOR_PICKED, Job.BOARDS_TAKEN),
    )
    banner = setup.BANNERS.get(world.oath, "")
    yield Action(
        "The Chancellor takes 2 favor, 1 secret and 3 warbands",
        "With them, the Reliquary, the Grand Scepter and the Oathkeeper title."
        + (banner and f" Also {banner}."),
        effect=lambda table: evolve(table.doing(Job.CHANCELLOR_SUPPLIED), banner=banner),
    )


def _warbands(world: World) -> Action:
    tokens = setup.purple_warbands(world)
    if not (world.mapped and world.tallied and tokens):
        rule = "2 on the first faceup Cradle site, 1 wherever else a denizen or intact edifice is."
        return Action("Put purple warbands on the map", rule, effect=does(Job.WARBANDS_OUT))
    places = (f"{t.warbands} on {site_phrase(t.slot, world.site(t.slot).name)}" for t in tokens)
    return Action(
        f"Put {plural(sum(t.warbands for t in tokens), 'purple warband')} on the map",
        f"{listed(places)}.",
        at=tuple(each.slot for each in tokens),
        tokens=tokens,
        effect=does(Job.WARBANDS_OUT),
    )


def _supplies(world: World, seats: Boards) -> Iterator[Action]:
    citizens = [board for board in world.citizens if not seats or board in seats]
    colours = "Exiles take their own colour."
    if citizens:
        colours += f" Purple for {listed(citizens)}, on the Citizen side."
    elif not world.mapped:
        colours += " Citizens take purple."
    yield Action(
        "Every other player takes 1 favor, 1 secret and 3 warbands",
        colours,
        at=(Spot.BOARDS,),
        effect=lambda table: evolve(table.doing(Job.OTHERS_SUPPLIED), purple=world.citizens),
    )


def _tokens_on(slots: Slots) -> Effect:
    return lambda t: evolve(t.doing(Job.TOKENS_OUT), tokens=tuple(sorted({*t.tokens, *slots})))


def _site_tokens(world: World, players: int) -> Iterator[Action]:
    tokens = setup.starting_tokens(world)
    wanted, short = sum(each.favor for each in tokens), ""
    if players and wanted > setup.favor_for_sites(players):
        short = f"Only {setup.favor_for_sites(players)} favor is left: the Chancellor places it."
    elif not players and wanted > setup.favor_for_sites(max(setup.PLAYER_COUNTS)):
        short = "If favor runs short, the Chancellor places what is left."
    for each in tokens:
        things = [f"{each.favor} favor"] if each.favor else []
        things += [plural(each.secrets, "secret")] if each.secrets else []
        where = site_phrase(each.slot, world.site(each.slot).name)
        detail = short if each.favor else ""
        text, at = f"Put {listed(things)} on {where}", (each.slot,)
        yield Action(text, detail, at=at, tokens=(each,), effect=_tokens_on(at))
    unnamed = tuple(n for n, site in world.sites() if site.faceup and not known(site.name))
    if unnamed or not world.mapped:
        where = listed((site_phrase(slot, SOME_SITE) for slot in unnamed), "each faceup site")
        yield Action(
            f"Put any favor and secrets printed there on {where}",
            "If favor runs short, the Chancellor places what is left.",
            at=unnamed,
            effect=_tokens_on(unnamed if world.mapped else tuple(SLOTS)),
        )


def _deal(world: World, players: int) -> Iterator[Action]:
    yield Action(
        "Deal the top 4 relics to the Reliquary",
        "Don't shuffle, or look.",
        take=(Spot.RELICS,),
        effect=does(Job.TOKENS_OUT, Job.RELIQUARY_DEALT),
    )
    total = f"That is {setup.DEALT_AT_SETUP * (1 + players)} cards. " if players else ""
    yield Action(
        "From the bottom of the world deck, deal 1 to each discard pile, 3 to each player",
        f"{total}{_visions_warning(world, players)}".strip(),
        take=(Spot.WORLD_DECK,),
        effect=does(Job.CARDS_DEALT),
    )
    yield Action(
        "In turn order, each player puts their pawn on a faceup site",
        "The Chancellor's goes on the first. Keep 1 card as a facedown adviser; discard 2.",
        effect=does(Job.PAWNS_OUT, Job.ADVISERS_KEPT),
    )


def _visions_warning(world: World, players: int) -> str:
    advance = "advance the Visions Drawn marker for each."
    counts = [players] if players else setup.PLAYER_COUNTS
    fewest = next((count for count in counts if setup.visions_can_be_dealt(world, count)), None)
    if not (world.mapped and world.tallied):
        return f"If a Vision is dealt, {advance}"
    if fewest is None:
        return ""
    if players:
        return f"Visions can be dealt: {advance}"
    return f"From {fewest} players up, Visions can be dealt: {advance}"
