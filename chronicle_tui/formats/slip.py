"""One page to print and keep in the box: the map, and the next game's setup."""

from html import escape

from chronicle_tui.core.engine.answers import Boards
from chronicle_tui.core.record.game import Game
from chronicle_tui.formats.html import map_picture
from chronicle_tui.words.hands.setup import setup_actions
from chronicle_tui.words.labels import last_winner, listed, oath_name
from chronicle_tui.words.sheets import goals

STYLE = """
@page { margin: 12mm }
body { max-width: 180mm; margin: 1rem auto; color: #222; font: 9.5pt/1.3 Georgia, serif }
h1 { font-size: 17pt; margin: 0; overflow-wrap: anywhere } h2 { font-size: 12pt; margin: .4em 0 0 }
p { margin: .2em 0 } svg { width: 100%; max-height: 92mm; font-size: 11px }
ol { margin: .3em 0; padding-left: 1.6em; columns: 2; column-gap: 2.4em }
li { break-inside: avoid; margin-bottom: .3em }
@media print { body { margin: 0 auto } }
"""


def slip(name: str, game: Game, seats: Boards) -> str:
    world = game.world
    steps = "".join(
        f"<li><b>{escape(action.text)}.</b> {escape(action.detail)}</li>\n"
        for action in setup_actions(game, seats)
    )
    return f"""<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<title>{escape(name)}: game {game.number}</title><style>{STYLE}</style></head>
<body><h1>{escape(name)}: game {game.number}</h1>
<p>{escape(last_winner(game))}</p>
<p><b>The {oath_name(world.oath)}.</b> {" ".join(goals(world.oath))}
Citizens: {listed(world.citizens)}.</p>
{"".join(map_picture(world))}
<h2>Setup</h2><ol>{steps}</ol></body></html>"""
