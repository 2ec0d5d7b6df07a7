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
TABLE = {
    "campaigns": "",
    "end-of-game": "⏎ ⏎",
    "step-1-vow-an-oath": "⏎ ⏎ 3",
    "step-3-clean-up-map": "⏎ 3⏎ 146⏎ ⏎ way⏎⏎ wol⏎6⏎ wiz⏎⏎ 3",
    "step-3-instructions": "⏎",
    "step-4-add-six-cards": "mine⏎ 6⏎",
    "step-5-remove-six-cards": "⏎",
    "step-6-clean-up-relics": "⏎",
    "step-7-return-the-world": "⏎",
    "step-8-rebuild-the-deck": "⏎",
    "setup-sheet": "⏎ ⏎",
}
EXILE = {"step-2-offer-citizenship": "⏎ 2⏎ 2⏎ ⏎ ⏎ 35⏎ 5⏎ 1 66⏎ ⏎ 3"}
HISTORY = {"history": "h ↑↑", "chart-suits": "c", "chart-sites": "4"}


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
    async with launched(library, new_campaign(library, name="Friday Night"), size=SIZE) as app:
        await shoot(app, EXILE)
    async with launched(library, long, size=SIZE) as app:
        await shoot(app, HISTORY)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Library(Path(scratch))))
