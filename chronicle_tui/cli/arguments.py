"""The commands and their flags. Scripts rely on these names."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from typing import NoReturn

from chronicle_tui import __version__
from chronicle_tui.rulesets import DEFAULT, PACKS, RULESETS
from chronicle_tui.text import printable

DESCRIPTION = """\
A companion for the Chronicle at the end of a game of Oath, or of New Foundations.
With no command, it opens the app on the list of campaigns."""
EPILOG = """\
CAMPAIGN is an id, a name in any letter case, or a save's path.
Exit status: 0 done, 1 refused with nothing changed, 2 wrong usage.
New here? Try: chronicle demo"""


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # it may quote what was typed


def parser() -> ArgumentParser:
    top = Parser(
        prog="chronicle",
        description=DESCRIPTION,
        epilog=EPILOG,
        formatter_class=RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action="version", version=f"chronicle {__version__}")
    top.add_argument("--saves", metavar="DIR", help="the saves folder (or set CHRONICLE_SAVES)")
    commands = top.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, does: str, *shared: str) -> ArgumentParser:
        sub = commands.add_parser(name, help=does, description=f"{does[0].upper()}{does[1:]}.")
        if "campaign" in shared:
            sub.add_argument("campaign", metavar="CAMPAIGN", help="an id, a name or a path")
        if "game" in shared:
            sub.add_argument("--game", type=int, metavar="N", help="by default the latest")
        if "spoilers" in shared:
            sub.add_argument("--spoilers", action="store_true", help="name hidden cards")
        if "json" in shared:
            sub.add_argument("--json", action="store_true", help="print JSON, for scripts")
        return sub

    command("open", "open the app on a campaign, where it was left", "campaign")
    demo = command("demo", "walk through a Chronicle in a throwaway campaign")
    demo.add_argument("--ruleset", choices=RULESETS, default=DEFAULT, help=f"default: {DEFAULT}")
    new = command("new", "start a campaign from a new box, and print its id")
    new.add_argument("name", metavar="NAME")
    new.add_argument(
        "--dealer", choices=("table", "app"), default="table", help="who shuffles (default: table)"
    )
    new.add_argument("--game", type=int, metavar="N", help="for a box in mid-campaign: its game")
    new.add_argument("--oath", metavar="OATH", help="and the oath that this game is under")
    new.add_argument("--ruleset", choices=RULESETS, default=DEFAULT, help=f"default: {DEFAULT}")
    for name, title in PACKS.items():
        new.add_argument(
            f"--{name}", dest="packs", action="append_const", const=name, help=f"with {title}"
        )
    expand = command(
        "expand", "add a pack of cards, or go on with a new box, between games", "campaign"
    )
    expand.add_argument("pack", choices=(*PACKS, *(name for name in RULESETS if name != DEFAULT)))
    bring = command("import", "read seeds, an export string or a campaign, and print the id")
    bring.add_argument("sources", nargs="+", metavar="SOURCE", help="a seed, a link, a file, or -")
    bring.add_argument("--into", metavar="CAMPAIGN", help="add the games to this campaign")
    bring.add_argument("--name", help="for the new campaign")
    bring.add_argument("--game", type=int, metavar="N", help="for a New Foundations export string")
    bring.add_argument("--oath", metavar="OATH", help="for such a string, if it has none")
    apply = command("apply", "perform a whole Chronicle from a result file", "campaign")
    apply.add_argument("file", metavar="FILE", help="TOML or JSON, or - for standard input")
    apply.add_argument(
        "--game", type=int, metavar="N", help="instead, write down or put right a game that is over"
    )
    command("undo", "take back the last finished Chronicle", "campaign")
    command("redo", "perform again the Chronicle that undo took back", "campaign")
    command("list", "list campaigns", "json")
    command("show", "print the world as a game begins", "campaign", "game", "spoilers", "json")
    command("setup", "print the last chapter and the setup sheet", "campaign", "game")
    command("people", "print each person's record", "campaign", "json")
    command("checklist", "print how to build a world from a box", "campaign", "game", "spoilers")
    export = command(
        "export", "write a seed, the campaign, or a game to share", "campaign", "game", "spoilers"
    )
    export.add_argument(
        "--format",
        choices=("seed", "json", "markdown", "html", "slip", "recap", "png"),
        default="seed",
        help="default: seed. recap and png are a finished game as a message and as a picture",
    )
    export.add_argument(
        "--nearest", action="store_true", help="if no seed can hold the world, write the nearest"
    )
    export.add_argument("-o", "--output", metavar="FILE", help="by default, standard output")
    check = command("check", "report damaged saves and counts that don't add up")
    check.add_argument("campaign", nargs="?", metavar="CAMPAIGN", help="by default, all of them")
    check.add_argument("--restore", action="store_true", help="put back the last good copies")
    check.add_argument("--mend", action="store_true", help="mend duplicate and missing cards")
    return top
