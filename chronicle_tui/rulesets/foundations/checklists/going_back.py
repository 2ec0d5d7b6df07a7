"""Taking back the moves that the record no longer wants, and those that were made on top of them.

A move that has no way back here does no harm where it stands, as judging the legacies doesn't.
"""

from collections.abc import Sequence

from chronicle_tui.core.english import listed, plural
from chronicle_tui.core.moves import Action
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.places import place_name
from chronicle_tui.core.oath.terms import SLOTS
from chronicle_tui.rulesets.foundations.cards import ANCIENT_CITY
from chronicle_tui.rulesets.foundations.checklists.table import Job, Made, Table
from chronicle_tui.rulesets.foundations.world import Map

_RELICS = (Job.EMPTY_RELIQUARY, Job.HIDE, Job.RELIQUARY, Job.HEIRLOOM)
_CARDS = (Job.REFORM, Job.PASTURES, Job.STRIP, Job.BUILD, Job.REVOLT)
_MAP = (*_CARDS, Job.SCATTER)
# Each of these must be taken back while one of the others changes.
RESTS_ON: dict[Job, tuple[Job, ...]] = {
    Job.KNEEL: (Job.CROWN, Job.EXILE),
    Job.STRIP: (Job.REFORM, Job.PASTURES),
    Job.BUILD: (Job.REFORM, Job.PASTURES),
    Job.REVOLT: (Job.REFORM, Job.PASTURES, Job.BUILD),
    Job.RELIQUARY: (Job.EMPTY_RELIQUARY, Job.HIDE, Job.HEIRLOOM),
    Job.SCATTER: _RELICS,
    Job.SAVE: (Job.NINE,),
    Job.NINE: (Job.SAVE,),
    Job.SIX: (Job.NINE, Job.SAVE),
    Job.DRAW: (Job.LOOK, Job.RETURN),
    Job.KEEP: (Job.DRAW, Job.PICK),
    Job.STORE: _MAP,
    Job.CLOSE_UP: (*_MAP, Job.STORE),
}
# These leave a setup that is begun as it is, but for its differences.
BESIDE_THE_SETUP = (Job.SCORE, Job.END_ERA, Job.VOW, Job.COUNT, Job.LOOK)

BACK = {
    Job.CROWN: "{board} gives the Grand Scepter back, and has their old role again",
    Job.STEP_DOWN: "{board} is the Chancellor again",
    Job.EXILE: "{board} has their old role again",
    Job.WAKE: "{board} turns facedown the legacies that woke at the crown",
    Job.EMPTY_RELIQUARY: "Take the old Reliquary back from the discarded relics",
    Job.REFORM: "{board} puts back the denizens that Reformer moved",
    Job.PASTURES: "Put the Nomad cards that the Blasted Pastures buried back at their sites",
    Job.HIDE: "{board} takes back the relic put away by the Hiding Place",
    Job.KNEEL: "{board} is an Exile again, and turns facedown the legacies that woke",
    Job.IRON_HAND: "{board} takes Iron Hand back from the legacy deck",
    Job.STRIP: "Put back the denizens and ruins that were at {places}",
    Job.BUILD: "At {places}, return the new edifice to its deck, and put back the card buried",
    Job.REVOLT: "Put back the cards that Revolutionary discarded",
    Job.RELIQUARY: "{board} takes their relics back from the Reliquary and the discarded ones",
    Job.HEIRLOOM: "{board} takes back the relic put away by Heirloom",
    Job.SCATTER: "Gather the relics that were scattered, and give the losers theirs back",
    Job.SCORE: "Strike out the points that were written: {what}",
    Job.END_ERA: "The era is not over as you wrote: go on with its page of the pad",
    Job.VOW: "Put the old oath back, in place of {what}",
    Job.LOYAL: "{board} shuffles the advisers kept by Oaths of Loyalty into the world deck",
    Job.NINE: "Shuffle all that lies out of the World's nine into the world deck",
    Job.SAVE: "{board} lays out any starting adviser that the World gave them",
    Job.SIX: "Lay out the six that the World Dispossessed",
    Job.DRAW: "Return {count} {what} to its stack",
    Job.PICK: "Return six to the Dispossessed",
    Job.KEEP: "{board} shuffles any starting adviser that the Beacon gave them into the world deck",
    Job.TURN_BACK: "Turn foundation {what} to its altered side again",
    Job.STORE: "Take the first {sites} past the Atlas's divider, and lay them in order at {places}",
    Job.CLOSE_UP: "Lay the kept sites in order at {places}",
}
DETAILS = {
    Job.SCATTER: "Those left over are on top of the relic deck.",
    Job.SIX: "They lie apart, or on top of the Dispossessed.",
    Job.CLOSE_UP: "If they are packed, they stand in front of the Atlas's divider.",
}
FROM_THE_DECK = (
    "First shuffle any that lie drawn into the world deck, then take random ones from it."
)
OR_ANOTHER = "Look in the world deck and the discards. For a denizen in neither, take a random one."
SKIP_THE_CITY = "Skip the Ancient City."
NOT_THE_SAME = "The cards have been shuffled, so others may take their places."


def unwanted(table: Table, wanted: Sequence[Made], ended: Map) -> list[Made]:
    """The last made first. `ended` is the map as play ended."""
    made = [each for each in table.made if each.job in BACK]
    # That map is as Reformer and the Pastures leave it, which hands may not have done yet.
    if all(each in table.made for each in wanted if each.job in RESTS_ON[Job.STRIP]):
        made = [each for each in made if not _moved_nothing(each, ended)]
    stale = {each for each in made if each not in wanted}
    while True:
        changing = {
            each.job for each in (*stale, *wanted) if each in stale or each not in table.made
        }
        more = {each for each in made if changing.intersection(RESTS_ON.get(each.job, ()))}
        if more <= stale:
            return [each for each in reversed(made) if each in stale]
        stale |= more


def _moved_nothing(made: Made, ended: Map) -> bool:
    """As the record has learnt since, so there is nothing to put back."""
    if made.job is not Job.STRIP:
        return False
    site = ended[made.slots[0] - 1]
    spared = site.name == ANCIENT_CITY and made.what == SKIP_THE_CITY
    return spared or (site.sure and not site.is_absent and not (site.denizens or site.ruin))


def take_back(made: Made, table: Table, ended: Map) -> Action:
    """`ended` is the map as play ended, if the record has it."""
    places = listed(map(place_name, made.slots))
    sites = plural(len(made.slots), "site").removeprefix("1 ")
    text = BACK[made.job].format(
        board=made.board, count=made.count, what=made.what, places=places, sites=sites
    )
    detail, lost = DETAILS.get(made.job, ""), Losses()
    if made.job in (Job.DRAW, Job.PICK) and Job.KEEP in table.lifted:
        detail = FROM_THE_DECK
    if made.job is Job.DRAW and table.of(Job.RETURN):
        text += ", or as many as it gave"
    if _may_be_gone(made, table):
        detail, slots = OR_ANOTHER, made.slots or SLOTS
        lost = Losses(sites=tuple(slot for slot in slots if slot not in table.lost.sites))
    shuffled = detail in (FROM_THE_DECK, OR_ANOTHER) or made.job is Job.NINE
    there = (card for slot in made.slots if ended for card in ended[slot - 1].denizens)
    if made.job is Job.STRIP and (named := listed((card for card in there if known(card)), "")):
        doubt = " The record keeps their names: if one differs, click the site."
        detail = f"It had {named}. {detail}{doubt * bool(lost.sites)}".strip()
    if made.what == SKIP_THE_CITY and not (ended and known(ended[made.slots[0] - 1].name)):
        detail = f"{detail} {SKIP_THE_CITY}".strip()
    return Action(
        text,
        detail,
        put=made.slots,
        effect=lambda table: table.taking_back(made).losing(lost),
        loss=NOT_THE_SAME * shuffled,
    )


def _may_be_gone(made: Made, table: Table) -> bool:
    """The World takes from the discards. A buried card is safe until hands draw from the deck."""
    if made.job in (Job.STRIP, Job.REVOLT):
        return bool(table.of(Job.MIX))
    drawn_from = table.lost.sites or {Job.NINE, Job.KEEP} & {*table.lifted}
    return made.job in (Job.BUILD, Job.PASTURES) and bool(drawn_from)


def clear_the_setup() -> Action:
    return Action(
        "Take the next game's setup back",
        "Return its sites, legacies, relics and denizens to where they came from. Turn back the "
        "edifices, foundations and roles that it changed, and put the Visions aside.",
        effect=lambda table: table.without_setup(),
    )
