"""What must hold of each reader for any input at all: it refuses cleanly, or it round-trips."""

import json
from contextlib import suppress

from attrs import evolve

from chronicle_tui.campaigns.imports.sources import Import
from chronicle_tui.core import chronicle
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.game import Game, next_game
from chronicle_tui.core.moves import moves
from chronicle_tui.core.oath.terms import Dealer
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.secrecy import hide_game
from chronicle_tui.dates import read_date
from chronicle_tui.history import timeline
from chronicle_tui.history.book.html import html
from chronicle_tui.rulesets.base.audit import problems
from chronicle_tui.rulesets.base.box import new_box
from chronicle_tui.rulesets.base.checklists.goal import Goal
from chronicle_tui.rulesets.base.checklists.table import Table
from chronicle_tui.rulesets.base.results import performance
from chronicle_tui.rulesets.base.results.file import read_result
from chronicle_tui.rulesets.base.seeds.search import read_seeds
from chronicle_tui.rulesets.base.seeds.writer import write_seed
from chronicle_tui.rulesets.base.words import reports
from chronicle_tui.storage import codec
from chronicle_tui.storage.records import Bundle, Head
from chronicle_tui.text import UNSAFE, decode
from tests.support.campaigns import bundle

CHANCE = Chance("secret", 1)
GAMES = bundle(1, 3).games
SEED = write_seed("Two Words", GAMES[-1], CHANCE)[0]
SAVE = json.dumps(json.loads(codec.dumps(GAMES[-1])))
WORLDS = [new_box(dealer, CHANCE) for dealer in Dealer]
RESULT = """winner = "Chancellor"
won_by = "stable regime"
players = ["Chancellor", "Red", "Blue", "Yellow"]
citizens = ["Blue"]
oath = "The People"
build = "Longbows"
advisers = ["Scouts", "Tinker's Fair"]
suit = "Order"
relics = ["Whistle"]
reliquary = []
deck_left = 0
undisturbed = true
winner_name = "Zoë"
date = 2026-03-14
note = "Close."

[sites.1]
ruler = "Chancellor"
cards = ["Longbows", "Tents"]

[sites.4]
ruler = "Blue"
faceup = true
"""
TTS_SAVE = json.dumps({"LuaScriptState": json.dumps({"chronicleStateString": SEED})})
EXPORT = f"```json\n{codec.dumps(Bundle(Head('A', 'secret'), GAMES[:1]), indent=None)}```"


def saves_and_loads(game):
    assert codec.loads(codec.dumps(game), Game) == game


def refused(read, data):
    try:
        return read(decode(data))
    except Refusal as refusal:
        assert str(refusal) and not UNSAFE.search(str(refusal))
        return None


def check_seeds(data):
    for seed in refused(read_seeds, data) or ():
        saves_and_loads(seed.game)
        text, _ = write_seed("Name", seed.game, CHANCE)
        assert text == seed.game.seed.text
        assert [again.game for again in read_seeds(text)] == [seed.game]
        assert read_seeds(write_seed("Name", evolve(seed.game, seed=None), CHANCE)[0])


def check_source(data):
    arrivals = Import()
    if refused(lambda _: arrivals.read_data(data) or True, data):
        assert arrivals.games
        for game in arrivals.games.values():
            saves_and_loads(game)


def check_date(data):
    if day := refused(read_date, data):
        assert read_date(day) == day


def check_result(data):
    told = refused(read_result, data)
    for world in WORLDS if told else ():
        with suppress(Refusal):
            state = performance.perform(chronicle.begin(world, "secret"), told)
            saves_and_loads(next_game(Game(world), state, told.story))


def check_save(data):
    game = refused(lambda text: codec.loads(text, Game), data)
    if game:
        saves_and_loads(game)
        entries = timeline.timeline(
            [evolve(GAMES[0], world=evolve(WORLDS[0], game=game.number - 1)), game]
        )
        html("Name", entries, spoilers=True)
        timeline.sightings(entries)
        list(problems(game.world))
        write_seed("Name", game, CHANCE)
        for page in hide_game(game).chronicle.pages if game.chronicle else ():
            reports.tell(page.events)
            moves(Table(1), Goal(scene=page.scene, due=page.events))
