"""Make screenshots/ again, with the README's animation, from the real app.

It needs the font DejaVu Sans Mono, and for the book Chromium and pdftoppm.
"""

import asyncio
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.demo import samples
from chronicle_tui.campaigns.exports import contents, export
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.location import checkout
from tests.support.driving import launched, new_campaign
from tests.tools.pictures import picture

FOLDER = checkout() / "screenshots"
FIRST_GAME = (
    "s Wren ↓ Heron ↓↓↓ Otter ⏎ ⏎ ⏎ ⏎ 3⏎ ⏎ 1way 4riv,wol,ten 6wiz⏎⏎ 3⏎ min⏎⏎ 6⏎ ⏎ ⏎ ⏎ ⏎ ⏎ ⏎"
)
# The second game's Chronicle at a table: the keys, the seconds that each frame stays, and its file.
CHRONICLE = (
    ("⏎ ⏎", 1.6, ""),
    ("⏎ ⏎ 4", 1.8, ""),
    ("⏎ 5", 1.6, ""),
    ("⏎ 2", 0.7, ""),
    ("3", 0.7, ""),
    ("5 steppe,garr,alch,", 0.9, ""),
    ("8 deep,old␣oak,", 1.8, "step-3-map"),
    ("⏎ 4", 0.9, ""),
    ("5", 1.8, ""),
    ("⏎", 1.2, ""),
    ("␣␣", 1.2, ""),
    ("␣", 1.2, ""),
    ("␣", 1.2, "hands"),
    *[("␣", 0.8, "")] * 4,
    ("⏎ 3", 2, ""),
    ("⏎ ⏎ ␣", 1.5, ""),
    ("⏎ ␣␣", 1.5, ""),
    ("⏎ ␣", 1.5, ""),
    ("⏎ ␣", 1.5, ""),
    ("⏎", 5, "closing"),
)
HISTORY = {"history": "h ↓↓↓", "people": "e ↓", "charts": "⎋ c4"}


async def shoot(app, keys, name=""):
    await app.type(keys)
    await app.pilot.pause(0.2)
    image = picture(app.screen)
    if name:
        image.save(FOLDER / f"{name}.png", optimize=True)
    return image


async def animate(library):
    async with launched(
        library, new_campaign(library, name="Friday Night"), size=(120, 40), painted=True
    ) as app:
        await app.type(FIRST_GAME)
        frames = [await shoot(app, keys, name) for keys, _, name in CHRONICLE]
    first, *rest = (frame.quantize(dither=Image.Dither.NONE) for frame in frames)
    stays = [round(1000 * seconds) for _, seconds, _ in CHRONICLE]
    first.save(FOLDER / "chronicle.gif", save_all=True, append_images=rest, duration=stays, loop=0)


async def other_sizes(library):
    to_the_hands = "".join(keys for keys, _, _ in CHRONICLE[:13])
    for name, size in {"80x24": (80, 24), "180x50": (180, 50), "light": (120, 40)}.items():
        library.prefer_light(name == "light")
        async with launched(
            library, new_campaign(library, name="Friday Night"), size=size, painted=True
        ) as app:
            await shoot(app, FIRST_GAME + to_the_hands, name)
    library.prefer_light(False)


async def the_sheet(library):
    to_step_6 = "".join(keys for keys, _, _ in CHRONICLE[:-3])
    folder = new_campaign(library, name="Friday Night")
    async with launched(library, folder, size=(120, 40), painted=True) as app:
        await app.type(FIRST_GAME + to_step_6 + "=")
        await app.click("Suit")
        await shoot(app, "5⏎", "sheet")
    async with launched(library, new_campaign(library), painted=True) as app:
        await shoot(app, "⏎ > ⏎ ⏎ 4 13⏎ 2 3 3", "quick-way")


async def the_play(library):
    async with launched(library, new_campaign(library), size=(120, 40), painted=True) as app:
        await shoot(app, "s Ash↓Wren↓Moss↓↓Ivy⏎ g ␣␣␣␣␣", "play")


async def remembered(library):
    async with launched(library, size=(120, 40), painted=True) as app:
        await app.type("m ⏎ 5⏎ 4 1 ⏎ 1 1 Ash↓Wren↓Moss⏎ 2 1 2 ⏎⏎⏎")
        await app.press("ctrl+r")
        await shoot(app, "⏎ 3 2 3 4 ⎋ 2", "remembered")


async def foundations(library):
    async with launched(library, demo="foundations", size=(120, 40), painted=True) as app:
        await app.until("besides the 3 for winning")
        await shoot(app, "", "foundations-score")
    async with launched(library, size=(160, 32), painted=True) as app:
        await app.press("end", "enter")
        await shoot(app, "h k", "foundations-sky")


async def around_the_steps(library):
    async with launched(library, size=(120, 40), painted=True) as app:
        await shoot(app, "↓↓", "campaigns")
        await app.type("⏎")
        for name, keys in HISTORY.items():
            await shoot(app, keys, name)


def book(scratch):
    """Its cover and a chapter, side by side as they are printed."""
    page, printed = scratch / "book.html", scratch / "book.pdf"
    page.write_text(export(Campaign(samples().find("the-long-reign")), "html")[0], encoding="utf-8")
    flags = [
        "--headless",
        "--disable-background-networking",
        "--no-pdf-header-footer",
        f"--user-data-dir={scratch / 'profile'}",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    subprocess.run(
        [shutil.which("chromium"), *flags, f"--print-to-pdf={printed}", page.as_uri()],
        check=True,
        capture_output=True,
    )
    subprocess.run(
        ["pdftoppm", "-png", "-r", "80", "-l", "11", printed, scratch / "page"], check=True
    )
    cover, chapter = (Image.open(scratch / f"page-{n:02}.png") for n in (1, 11))
    spread = Image.new("RGB", (2 * cover.width + 8, cover.height), "#888")
    spread.paste(cover)
    spread.paste(chapter, (cover.width + 8, 0))
    spread.save(FOLDER / "book.png", optimize=True)


def share():
    picture, _ = contents(Campaign(samples().find("the-long-reign")), "png", 12)
    (FOLDER / "share.png").write_bytes(picture)


def main():
    for old in FOLDER.iterdir():
        old.unlink()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        library = Library(scratch / "saves")
        asyncio.run(animate(library))
        asyncio.run(around_the_steps(library))
        asyncio.run(other_sizes(library))
        asyncio.run(the_sheet(library))
        asyncio.run(the_play(library))
        asyncio.run(remembered(library))
        asyncio.run(foundations(library))
        book(scratch)
    share()


if __name__ == "__main__":
    main()
