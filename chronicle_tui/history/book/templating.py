"""Filling the templates. Whatever is put into one is escaped."""

from functools import cache
from typing import TYPE_CHECKING

from chronicle_tui.core import english
from chronicle_tui.core.oath.terms import REGIONS, Board, Oath, Suit
from chronicle_tui.history.book import maps, sprites
from chronicle_tui.words import labels

if TYPE_CHECKING:
    from jinja2 import Environment


def render(template: str, **values: object) -> str:
    """As pure ASCII, a page comes through any shell, editor or mail unharmed."""
    page = _environment().get_template(template).render(values)
    return page.encode("ascii", "xmlcharrefreplace").decode()


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        english=english,
        labels=labels,
        maps=maps,
        sprites=sprites,
        Board=Board,
        Oath=Oath,
        Suit=Suit,
        REGIONS=REGIONS,
    )
    return environment
