"""What hands do in the Throne."""

from collections.abc import Iterator

from chronicle_tui.core.english import listed
from chronicle_tui.core.events import OathVowed
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.places import site_phrase
from chronicle_tui.core.table import Goal
from chronicle_tui.rulesets.foundations import cards, topics
from chronicle_tui.rulesets.foundations.checklists.going_back import SKIP_THE_CITY
from chronicle_tui.rulesets.foundations.checklists.move import (
    BOARDS,
    DECK,
    GOAL,
    RELIQUARY,
    Move,
    move,
    on_waking,
    powers,
)
from chronicle_tui.rulesets.foundations.checklists.table import Job, Made, Table
from chronicle_tui.rulesets.foundations.events import (
    Building,
    CitizenshipOffered,
    Crowned,
    EmpireShaped,
    RelicsScattered,
    Scored,
)
from chronicle_tui.rulesets.foundations.words.labels import points_label
from chronicle_tui.rulesets.foundations.world import filled, own_scene
from chronicle_tui.words.labels import oath_name


def _discards(table: Table) -> str:
    return "the world deck" if table.of(Job.MIX) else "any discard pile"


def offer(goal: Goal, table: Table) -> Iterator[Move]:
    offered, judged, crowned = (
        goal.event(CitizenshipOffered),
        powers(goal),
        goal.event(Crowned),
    )
    if not (offered and judged and crowned):
        return
    winner = crowned.winner
    first = {each.card: each.board for each in judged.first_powers(winner)}
    if cards.REFORMER in first:
        text = f"Reformer: {winner} may rearrange the denizens at their sites"
        detail = "Locked ones too, within capacity. Click a site later to record its cards."
        yield move(Made(Job.REFORM, winner), text, detail, short="Reformer")
    if cards.BLASTED_PASTURES in first:
        text = "Blasted Pastures: bury every Nomad card at every site"
        detail = "Each goes under its own deck. Nomad edifices go too, and so do the Pastures."
        yield move(Made(Job.PASTURES), text, detail, short="Bury every Nomad card", put=DECK)
    if keeper := first.get(cards.HIDING_PLACE):
        text = f"Hiding Place: {keeper} puts one relic away for the next game"
        yield move(
            Made(Job.HIDE, keeper), text, "In secret, and not the Scepter.", short="Hide a relic"
        )
    for board in offered.accepted:
        sites = (
            "The old Empire's sites rejoin"
            if board is crowned.old
            else "Their sites join the Empire"
        )
        sites = "They bring no site" if board in crowned.citizens else sites
        yield move(
            Made(Job.KNEEL, board),
            f"{board} is a Citizen, and turns up any newly dormant legacies",
            f"{sites}. {on_waking(goal, board)}",
            short=f"{board} is a Citizen",
            at=BOARDS,
        )
    imperials = (winner, crowned.old, *crowned.citizens, *offered.accepted)  # at any time
    if (holder := judged.holder(cards.IRON_HAND)) and holder in imperials:
        text, detail = f"{holder} returns Iron Hand to the legacy deck", "No Imperial keeps it."
        yield move(Made(Job.IRON_HAND, holder), text, detail, short="Return Iron Hand")


def shape(goal: Goal, table: Table) -> Iterator[Move]:
    shaped, judged = goal.event(EmpireShaped), powers(goal)
    if not (shaped and judged):
        return
    spared = [
        f"{judged.holder(cards.RIVAL)} may spare any, by Rival." * judged.has(cards.RIVAL),
        "At a bandit site, ruins stay." * judged.has(cards.HALL_OF_BANDITS),
        "Skip a site that the Hall of Ministers shields." * judged.has(cards.HALL_OF_MINISTERS),
    ]
    names = {slot: shaped.before[slot - 1].name for slot in filled(shaped.before)}
    others = {slot: name for slot, name in names.items() if slot not in shaped.kept}
    # All have the same detail, so that the quick way's one line keeps it.
    unsure = cards.ANCIENT_CITY not in names.values() and not all(map(known, others.values()))
    city = SKIP_THE_CITY * unsure
    for slot, name in others.items():
        was, now = shaped.before[slot - 1], shaped.after[slot - 1]
        if name == cards.ANCIENT_CITY or (was.sure and was == now):  # nothing there goes
            continue
        done = next((each for each in table.of(Job.STRIP) if each.slots == (slot,)), None)
        text = f"Move the denizens at {{}} to {_discards(table)}"
        yield move(
            done or Made(Job.STRIP, slots=(slot,), what=city),
            text.format(site_phrase(slot, name)),
            " ".join(
                filter(None, ("Ruins go under the edifice deck; all else stays.", city, *spared))
            ),
            short=f"Discard at {site_phrase(slot, name)}{', unless spared' * any(spared)}",
            take=(slot,),
            gist=(text, site_phrase(slot, name)),
        )


def build(goal: Goal, table: Table) -> Iterator[Move]:
    built, shaped, judged = goal.event(Building), goal.event(EmpireShaped), powers(goal)
    if not (built and shaped and judged):
        return
    if built.slot and built.site:
        an_exile = shaped.iron_hand and shaped.by is built.by
        free = judged.holder(cards.GREAT_ARCHITECT) is built.by and not an_exile
        yield move(
            Made(Job.BUILD, built.by, (built.slot,)),
            f"{built.by} buries one card at {site_phrase(built.slot, built.site.name)}, and "
            "builds there",
            f"The card goes under its own deck. The highest edifice of {'any' if free else 'its'} "
            "suit in the edifice deck takes its place, intact.",
            short="Bury a card, and build",
            put=(built.slot,),
        )
    yield move(
        Made(Job.SHUFFLE_EDIFICES),
        "Shuffle the edifice deck, with the unused offers",
        short="Shuffle the edifices",
    )
    if rebel := judged.holder(cards.REVOLUTIONARY):
        text = f"Revolutionary: {rebel} may move denizens from Imperial sites to {_discards(table)}"
        detail = "Our ruling: ruins too, which go under their deck, but no locked card."
        slots = tuple(n for n in filled(shaped.before) if (n in shaped.kept) != shaped.iron_hand)
        yield move(Made(Job.REVOLT, rebel, slots), text, detail, short="Revolutionary")


def relics(goal: Goal, table: Table) -> Iterator[Move]:
    scattered, judged, winner = goal.event(RelicsScattered), powers(goal), goal.winner
    shaped = goal.event(EmpireShaped)
    if not (scattered and judged and shaped):
        return
    if heir := scattered.heir:  # first, in case the table lets a winner keep one
        text = f"Heirloom: {heir} puts one relic away for the next game"
        yield move(Made(Job.HEIRLOOM, heir), text, "In secret.", short="Heirloom")
    yield move(
        Made(Job.RELIQUARY, winner),
        f"{winner} puts their relics in the Reliquary, all but the Scepter",
        "Above five, they pick which to discard. Type how many it then has, if you like.",
        short="Fill the Reliquary",
        put=RELIQUARY,
        asks=topics.RELIQUARY,
    )
    ear = judged.holder(cards.THE_EAR)
    how = "Unseen and in map order, filling each site before the next, whoever rules it"
    if ear:
        how = f"By The Ear, {ear} looks at them and picks the slots, filling as many as they can"
    yield move(
        Made(Job.SCATTER, ear),
        "Shuffle the discarded relics with the losers', and deal them into empty relic slots",
        f"{how}. Any left over go on top of the relic deck.{_slots(goal, shaped)}",
        short="Scatter the other relics",
        put=filled(shaped.after),
    )


def _slots(goal: Goal, shaped: EmpireShaped) -> str:
    """Only a hint: the numbers are a fan's, unless the table has corrected them."""
    box = own_scene(goal.scene).box
    counts = ((site.name, box.reading(site.name).relics) for site in shaped.after)
    some = ", ".join(f"{name} {count}" for name, count in counts if count)
    return some and f" We have these slots, but read the sites: {some}."


def score(goal: Goal, table: Table) -> Iterator[Move]:
    scored = goal.event(Scored)
    if scored is None:
        return
    yield move(
        Made(Job.SCORE, what=points_label(scored.points)),
        f"Write the points on the pad: {points_label(scored.points)}",
        "Circle the Chancellor's, and underline the Citizens'.",
        short="Write the points",
    )
    if scored.era:
        text = f"The era is over, won by {listed(scored.era.winners)}"
        detail = (
            f"The totals are {points_label(scored.era.points)}. The next game starts a new page."
        )
        yield move(Made(Job.END_ERA, what=listed(scored.era.winners)), text, detail)


def vow(goal: Goal, table: Table) -> Iterator[Move]:
    if (vowed := goal.event(OathVowed)) and vowed.new is not vowed.old:
        text = f"Put out the {oath_name(vowed.new)}, in place of the old oath"
        yield move(Made(Job.VOW, what=vowed.new), text, short="Put out the new oath", put=GOAL)
