"""A screen as a picture. It needs the font DejaVu Sans Mono."""

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

WIDE, HIGH = 9, 18
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 15) for weight in ("", "-Bold")]
# Terminals draw these themselves, edge to edge: left, top, right and bottom, in eighths of a cell.
BLOCKS = {
    "▀": (0, 0, 8, 4), "▌": (0, 0, 4, 8), "▐": (4, 0, 8, 8),
    "▘": (0, 0, 4, 4), "▝": (4, 0, 8, 4), "▖": (0, 4, 4, 8), "▗": (4, 4, 8, 8),
    **{glyph: (0, 7 - n, 8, 8) for n, glyph in enumerate("▁▂▃▄▅▆▇█")},
}  # fmt: skip


def cells(screen):
    for y, strip in enumerate(screen._compositor.render_strips()):
        x = 0
        for text, style, _ in strip:
            colours = [
                (each or style.bgcolor).get_truecolor().hex for each in (style.color, style.bgcolor)
            ]
            for glyph in text:
                yield (
                    x * WIDE,
                    y * HIGH,
                    glyph,
                    *colours[:: -1 if style.reverse else 1],
                    bool(style.bold),
                )
                x += cell_len(glyph)


def picture(screen):
    image = Image.new("RGB", (screen.size.width * WIDE, screen.size.height * HIGH))
    draw, shown = ImageDraw.Draw(image), list(cells(screen))
    for x, y, _, _, ground, _ in shown:
        draw.rectangle((x, y, x + WIDE - 1, y + HIGH - 1), ground)
    for x, y, glyph, colour, _, bold in shown:
        if glyph in BLOCKS:
            left, top, right, bottom = (
                eighths * side // 8
                for eighths, side in zip(BLOCKS[glyph], (WIDE, HIGH) * 2, strict=True)
            )
            draw.rectangle((x + left, y + top, x + right - 1, y + bottom - 1), colour)
        elif glyph != " ":
            draw.text((x, y), glyph, colour, FONTS[bold])
    return image
