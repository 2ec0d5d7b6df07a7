"""What happens in the samples, and what their invented houses wrote. Chance does the rest."""

from dataclasses import dataclass

from chronicle_tui.core.oath.terms import Board, Dealer, Way

STABLE, EXHAUSTION = (Way.STABLE_REGIME,), (Way.WAR_EXHAUSTION,)
USURPER, VISION, SUCCESSOR = (Way.USURPER,), (Way.VISION,), (Way.SUCCESSOR,)
GENERATED = "This sample is generated. Its houses are invented, and nobody played these games."


@dataclass
class Night:
    winner: str
    ways: tuple
    vision: str = ""
    kneels: str = ""
    works: bool = False  # builds or repairs
    absent: str = ""
    title: str = ""
    note: str = ""


@dataclass
class Plot:
    name: str
    dealer: Dealer
    boards: dict  # each house's, when it is not the Chancellor; the first house sits first
    nights: list


THE_LONG_REIGN = Plot(
    "The Long Reign",
    Dealer.APP,
    {
        "Thistlewick": Board.WHITE,
        "Owlglass": Board.BLUE,
        "Emberfall": Board.RED,
        "Marrowgate": Board.BLACK,
        "Quillfeather": Board.YELLOW,
    },
    [
        Night("Thistlewick", STABLE, works=True, absent="Marrowgate"),
        Night(
            "Owlglass",
            USURPER,
            kneels="Emberfall",
            title="A Polite Sort of Treason",
            note="House Thistlewick will tell you that the throne was stolen. We of House "
            "Owlglass prefer to say that it was left unattended.\n\n"
            "We kept the oath while the Chancellor was busy admiring the new masonry, and we went "
            "on keeping it until there was nothing left to discuss. House Emberfall, who had spent "
            "the whole war calling us upstarts, knelt so quickly that it raised dust.\n\n"
            f"We do not expect to stay long.\n\n{GENERATED}",
        ),
        Night("Owlglass", STABLE, works=True),
        Night("Owlglass", EXHAUSTION, absent="Thistlewick"),
        Night("Owlglass", STABLE, works=True, title="Owlglass, Naturally"),
        Night("Owlglass", EXHAUSTION),
        Night("Owlglass", STABLE, works=True, absent="Marrowgate"),
        Night(
            "Emberfall",
            SUCCESSOR,
            title="Six Games on One Knee",
            note="We knelt, and we stayed kneeling. We fought the wars of House Owlglass, we "
            "laughed at the jokes of House Owlglass, and game after game we were thanked for our "
            "loyalty by a Chancellor who could not always remember our name.\n\n"
            "It is remarkable what one can pick up from down there.\n\n"
            "Let the record show that House Emberfall never once betrayed the Empire. We merely "
            "arranged to be holding the right thing at the moment when it was saved.",
        ),
        Night("Marrowgate", VISION, "Vision of Faith", kneels="Thistlewick"),
        Night("Marrowgate", STABLE, works=True, absent="Emberfall"),
        Night("Quillfeather", (Way.USURPER, Way.WAR_EXHAUSTION), kneels="Owlglass"),
        Night(
            "Quillfeather",
            STABLE,
            works=True,
            title="The Scribes Take Their Turn",
            note="For ten games House Quillfeather held the pen while other houses held the "
            "throne, and we were scrupulously fair to all of them. Now that we hold both, we find "
            "that we have always been wise, tall and beloved.\n\n"
            "House Owlglass has been a model Citizen. We have read chapter eight, having copied "
            f"it out ourselves, and we are not sleeping well.\n\n{GENERATED}",
        ),
    ],
)

THE_KITCHEN_TABLE = Plot(
    "The Kitchen Table",
    Dealer.TABLE,
    {
        "Teapot": Board.WHITE,
        "Breadknife": Board.RED,
        "Saltcellar": Board.BLUE,
        "Ladle": Board.YELLOW,
    },
    [
        Night(
            "Teapot",
            EXHAUSTION,
            works=True,
            title="Steeped in Power",
            note="Eight rounds, two kettles, and a long disagreement about what a bandit is "
            "for. House Teapot would like to thank the Exiles for attacking one another."
            f"\n\n{GENERATED}",
        ),
        Night("Teapot", STABLE, works=True),
        Night("Breadknife", VISION, "Vision of Rebellion", kneels="Ladle"),
        Night("Teapot", USURPER, kneels="Saltcellar"),
        Night(
            "Saltcellar",
            SUCCESSOR,
            works=True,
            title="Pass the Salt",
            note="House Teapot won back the throne, and asked House Saltcellar to help keep it. "
            "We have helped. It is being kept.\n\n"
            "To House Breadknife and House Ladle, still out in the cold: there is room at this "
            f"table for anyone who will do the washing-up.\n\n{GENERATED}",
        ),
    ],
)

PLOTS = {"the-long-reign": THE_LONG_REIGN, "the-kitchen-table": THE_KITCHEN_TABLE}
