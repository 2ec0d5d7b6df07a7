"""Make screenshots/ again, from the real app."""

import asyncio
import re
import tempfile
from pathlib import Path

from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.demo import samples
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.location import checkout
from tests.support.driving import launched, new_campaign

SIZE = (120, 40)
FONTS = '"DejaVu Sans Mono", Menlo, Consolas, monospace'
# The keys to press before each picture: a first game at a real table, then a long campaign.
TO_THE_BUILD = "⏎ ⏎ ⏎ 3⏎ 3⏎ 1way 4riv,wol,ten 6wiz⏎⏎ 3"
TABLE = {
    "campaigns": "",
    "step-1-oaths": "⏎ ⏎ ⏎ ⏎ 3",
    "step-3-map": "⏎ 3⏎ 1way 4riv,wol,ten 6wiz,",
    "step-3-instructions": "⏎ 3⏎ ␣␣␣␣",
    "step-4-suit": "min⏎⏎ 6",
}
HISTORY = {"history": "h ↓↓", "charts": "c"}


async def shoot(app, pictures):
    for name, keys in pictures.items():
        await app.type(keys)
        await app.pilot.pause(0.1)
        svg = app.app.export_screenshot(title="Chronicle", simplify=True)
        # As exported, it would fetch a font from the web.
        svg = re.sub(r"@font-face \{.*?\}|<!--.*?-->", "", svg, flags=re.DOTALL)
        svg = re.sub(r"terminal-\d+", "terminal", svg.replace("Fira Code, monospace", FONTS))
        (checkout() / "screenshots" / f"{name}.svg").write_text(svg, encoding="utf-8")


async def main(library):
    played = max((Campaign(f).bundle() for f in samples().folders()), key=lambda b: len(b.games))
    long = library.create(evolve(played, campaign=evolve(played.campaign, name="The Old Empire")))
    new_campaign(library, name="Friday Night")
    async with launched(library, size=SIZE) as app:
        await shoot(app, TABLE)
    async with launched(library, new_campaign(library, name="Friday Night"), size=(80, 24)) as app:
        await shoot(app, {"small-terminal": f"{TO_THE_BUILD}⏎ ␣␣␣"})
    async with launched(library, long, size=SIZE) as app:
        await shoot(app, HISTORY)
    library.prefer_light(True)
    async with launched(library, new_campaign(library, name="Friday Night"), size=(180, 50)) as app:
        await shoot(app, {"light-theme": TO_THE_BUILD})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Library(Path(scratch))))
