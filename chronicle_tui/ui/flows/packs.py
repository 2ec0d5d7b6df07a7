"""Expansions: asking about packs once at the start, and adding a pack or a new box later."""

from chronicle_tui.campaigns import new_box, packs
from chronicle_tui.rulesets import PACKS, RULESETS
from chronicle_tui.ui.dialogs.dialog import Confirmation
from chronicle_tui.ui.dialogs.menu import Menu
from chronicle_tui.ui.flows.host import Host


async def in_the_box(host: Host) -> tuple[str, ...] | None:
    """None if the start is called off."""
    found: list[str] = []
    for name, title in PACKS.items():
        choices = [("No", False), (f"Yes: we play with {title}", True)]
        text = ["It is a pack of more denizens, sold apart. It can be added between games too."]
        if (has := await host.ask(Menu(f"Is {title} in the box?", choices, text))) is None:
            return None
        found += [name] if has else []
    return tuple(found)


def say_where(host: Host) -> None:
    """For a new box."""
    if (world := host.session.game.world).packs:
        host.tell("\n".join(packs.instruction(world, name) for name in world.packs))


async def add(host: Host, name: str) -> None:
    packs.add(host.session, name)
    host.routes.go_on(host.session.number)
    host.tell(
        f"{packs.instruction(host.session.game.world, name)} Ctrl+Z takes the pack out again."
    )


async def take_up(host: Host, name: str) -> None:
    text = [
        f"Numbering, people and the book continue. {new_box.NO_CONVERSION} Ctrl+Z takes it back."
    ]
    if await host.ask(Confirmation(f"A new box of {RULESETS[name]}", text, "Go on with it")):
        new_box.take_up(host.session, name)
        host.routes.go_home()
