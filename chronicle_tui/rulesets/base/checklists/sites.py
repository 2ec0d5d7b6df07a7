"""Steps 3 and 7: the map. The mat has no numbers, so a place is told by its region."""

from collections.abc import Sequence

from attrs import evolve

from chronicle_tui.core.english import capital, listed, plural
from chronicle_tui.core.moves import Action, does
from chronicle_tui.core.oath.cards import SOME_SITE, known
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.places import place_name, site_phrase
from chronicle_tui.core.oath.terms import REGIONS, SLOTS
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.cards import INTACT_OF, SUIT, suit_only
from chronicle_tui.rulesets.base.checklists import heaps, making_way
from chronicle_tui.rulesets.base.checklists.goal import Moves
from chronicle_tui.rulesets.base.checklists.spots import (
    ARCHIVE,
    BOARDS,
    DECK,
    GOAL,
    RELIC_DECK,
    SITE_DECK,
)
from chronicle_tui.rulesets.base.checklists.table import (
    ASIDE,
    STACKED,
    Job,
    PlacedSite,
    Side,
    Table,
)
from chronicle_tui.rulesets.base.events import EdificeBuilt, MapCleaned, WorldPacked
from chronicle_tui.rulesets.base.world import Site

FEW = 3  # sites that can be named in one breath
DEALING = "Shuffle the site deck, {}"
PACKING = ("Box the map as a stack, Cradle on top; then relics, goal and boards", "")


def phrase(table: Table, site: PlacedSite) -> str:
    """How someone at the table would point it out."""
    name = table.ended[site.origin - 1].name if site.origin and table.ended else site.name
    return site_phrase(site.at, name) if site.at or known(name) else "the site you set aside"


def clean_map(moves: Moves) -> None:
    _Map(moves).clean()


class _Map:
    """Sites leave, then move, then come, so that no place is ever wanted twice."""

    def __init__(self, moves: Moves) -> None:
        self.moves, goal = moves, moves.goal
        self.plan, self.build = goal.event(MapCleaned), goal.event(EdificeBuilt)
        self.due = {site.at: site for site in goal.sites}
        self.kept = {site.origin: site for site in goal.sites if site.origin}
        self.ended = moves.table.ended or goal.scene.map

    @property
    def table(self) -> Table:
        return self.moves.table

    def add(self, action: Action, own: bool = True, deck: bool = False) -> None:
        if deck:
            making_way.reach_deck(self.moves)
        making_way.reach_map(self.moves)
        self.moves.add(action, order.MAP if own and self.plan else 0)

    def name(self, site: PlacedSite) -> str:
        return phrase(evolve(self.table, ended=self.ended), site)

    def old_sites(self) -> list[PlacedSite]:
        return [site for site in self.table.sites if site.origin]

    def clean(self) -> None:
        self._unbuild()
        self._build()
        for site in self.old_sites():
            if (due := self.kept.get(site.origin)) and due.side is Side.REPAIRED:
                self._edifice(site.origin)
        if self.plan:
            box = Action(
                "Box all pawns, warbands, favor and secrets",
                meanwhile="Everyone can help.",
                effect=does(Job.WARBANDS_BOXED),
            )
            self.moves.add(box, order.MAP)
        for site in self.old_sites():
            self._edifice(site.origin)
        self._clear()
        self._return_new()
        self._move()
        for origin in self.kept:
            if self.ended[origin - 1].faceup:
                self._fetch_site(origin)
                self._edifice(origin)
                self._denizens(origin)
        self._replace_unseen()
        self._deal()
        self._build()

    # Edifices

    def _unbuild(self) -> None:
        built = self.table.built
        if built is None or self._same_build(built):
            return
        site, card = self.table.site_from(built.slot), built.denizen
        assert site is not None
        if known(card) and card not in self.ended[built.slot - 1].cards:
            card = suit_only(card)  # it was misnamed
        denizen = card if known(card) else f"the {SUIT[card]} denizen that made way"
        hint = heaps.swap_hint(self.table) if self.table.has(Job.MIXED) else ""
        action = Action(
            f"Return the {built.edifice} to the Archive",
            f"Fetch {denizen} from the world deck, and put it back at {self.name(site)}. {hint}",
            take=(site.at, *DECK),
            put=ARCHIVE,
            effect=lambda table: evolve(heaps.fetching(table), built=None),
        )
        self.add(evolve(action, detail=action.detail.strip()), own=False, deck=True)

    def _same_build(self, built: EdificeBuilt) -> bool:
        """Another name for the denizen makes it no other build, unless both stood at the site."""
        due = self.build
        if due is None or (built.slot, built.edifice) != (due.slot, due.edifice):
            return False
        return built.denizen == due.denizen or built.denizen not in self.ended[due.slot - 1].cards

    def _build(self) -> None:
        built = self.build
        site = self.table.site_from(built.slot) if built else None
        if built is None or self.table.built or site is None or not site.has_denizens:
            return
        card = built.denizen if known(built.denizen) else f"the {SUIT[built.denizen]} denizen"
        detail = f"It comes from the Archive. Put {card} on the world deck to make room."
        drawn = self.table.added or self.table.has(Job.HEALING_DRAWN)
        if drawn and not self.table.has(Job.MIXED):
            detail += " Slip it under step 4's cards."
        action = Action(
            f"Build the {built.edifice} at {self.name(site)}",
            detail,
            take=ARCHIVE,
            put=(site.at, *DECK),
            effect=lambda table: evolve(table.stirring_deck(), built=built),
            gist=(f"Build the {built.edifice} at {self.name(site)}; its denizen to the deck", ""),
        )
        self.add(action, deck=True)

    def _edifice(self, origin: int) -> None:
        site, due, was = self.table.site_from(origin), self.kept.get(origin), self.ended[origin - 1]
        if site is None or site.edifice(was) == (needs := due and due.edifice(was)):
            return
        has, where = site.edifice(was), self.name(site)
        after = evolve(site, side=due.side if due else Side.GONE)
        if due and not due.has_denizens and site.has_denizens and has and needs:
            heap, ruined = heaps.heap(self.table), evolve(after, has_denizens=False)
            beside = "Discard any denizens beside it"
            beside = beside if heap == heaps.DISCARDS else f"Put any denizens beside it in {heap}"
            fall = Action(
                f"Flip the {has} to its ruin, the {needs}",
                f"It is at {where}. {beside}.",
                short=f"Ruin the {has}, and clear its denizens",
                gist=(f"Flip the {has} to its ruin, and clear away the denizens there", ""),
                at=(site.at,),
                effect=lambda table: heaps.discarding(table).laying(ruined),
                loss=heaps.missed_draw(self.table),
            )
            self.add(fall, deck=heap == heaps.DECK)
            return
        if needs is None:
            text, detail = f"Return the {has} to the Archive", f"It lies at {where}."
            action = Action(text, detail, take=(site.at,), put=ARCHIVE)
        elif has is None:
            text = f"Fetch the {needs} from the Archive, to {where}"
            action = Action(text, take=ARCHIVE, put=(site.at,))
        else:
            text, detail = f"Flip the {has} over to the {needs}", f"It stands at {where}."
            action = Action(text, detail, at=(site.at,))
        own = after.side is Side.REPAIRED or (needs is None and has in INTACT_OF)
        self.add(evolve(action, effect=lambda table: table.laying(after)), own)

    # Sites that leave or move

    def _clear(self) -> None:
        lost = [site for site in self.old_sites() if site.origin not in self.kept]
        if not lost:
            return
        others = [self.name(site) for site in self.table.sites if site not in lost]
        gone, kept = listed(map(self.name, lost)), ""
        if len(lost) > FEW and len(others) <= len(lost) + 1:
            gone = f"{len(lost)} sites" if others else "every site"
            kept = f", and keep only {listed(others)}" if others else ""
        text, discarding = (
            f"Clear away {gone}{kept}",
            f"Clear away {gone}, discarding denizens{kept}",
        )
        heap, slots = heaps.heap(self.table), tuple(site.at for site in lost)
        relics = "under" if self.table.relics_without else "to"
        denizens = any(site.has_denizens for site in lost)
        action = Action(
            text,
            f"Denizens go to {'a discard pile' if heap == heaps.DISCARDS else heap}, "
            f"relics {relics} the relic deck, sites to their deck.",
            short=f"Clear away {plural(len(lost), 'site')}" if len(lost) > FEW else "",
            take=slots,
            put=RELIC_DECK + SITE_DECK,
            effect=lambda table: (heaps.discarding(table) if denizens else table).without(*slots),
            loss=heaps.missed_draw(self.table) if denizens else "",
            gist=(discarding, "") if heap == heaps.DISCARDS else None,
        )
        self.add(action, deck=denizens and heap == heaps.DECK)

    def _return_new(self) -> None:
        """A new site that was seen can't go back to being facedown."""
        back = [
            site
            for site in self.table.sites
            if not site.origin
            and (self.due[site.at].origin or site.turned_up > self.due[site.at].turned_up)
        ]
        if not back:
            return
        slots, had_relics = tuple(site.at for site in back), any(site.topped_up for site in back)
        action = Action(
            f"Return {listed(map(self.name, back))} to the site deck",
            "Any relics there go under the relic deck." if had_relics else "",
            short=f"Return the {len(back)} new sites to the site deck" if len(back) > FEW else "",
            take=slots,
            put=SITE_DECK,
            effect=lambda table: table.without(*slots).losing(Losses(sites=slots)),
        )
        self.add(action, own=False)

    def _move(self) -> None:
        for source, target in safe_moves({s.at: self.kept[s.origin].at for s in self.old_sites()}):
            site = self.table.at(source)
            assert site is not None
            self._move_one(site, target)

    def _move_one(self, site: PlacedSite, target: int) -> None:
        was, what = self.ended[site.origin - 1], self.name(site)
        built = (
            self.table.built if self.table.built and self.table.built.slot == site.origin else None
        )
        cards = [*(was.denizens if site.has_denizens else ()), site.edifice(was)]
        cards = [built.edifice if built and c == built.denizen else c for c in cards]
        # The record may lack cards and relics that play put there, so it names only some.
        named = [card for card in cards if card and known(card)]
        luggage = (
            f"Its cards and relics go with it{f', {listed(named)} included' if named else ''}."
        )
        action = Action(
            f"Set {what} aside for now"
            if target == ASIDE
            else f"Move {what} to {place_name(target)}",
            f"Its new place is not free yet. {luggage}" if target == ASIDE else luggage,
            take=(site.at,) if site.at else (),
            put=(target,) if target else (),
            effect=lambda table: table.without(site.at).laying(evolve(site, at=target)),
        )
        self.add(action)

    # Sites that come

    def _fetch_site(self, origin: int) -> None:
        if self.table.site_from(origin):
            return
        was, slot = self.ended[origin - 1], self.kept[origin].at
        site = site_phrase(slot, was.name)
        site = site if known(was.name) else f"the site that stood at {place_name(origin)}"
        dealt = [each for each in self.table.sites if not each.origin]
        again = "If it was dealt again, deal another to that place, the same way up. "
        back = PlacedSite(slot, origin, has_denizens=False, side=Side.GONE)
        action = Action(
            f"Fetch {site} from the site deck, to {place_name(slot)}",
            f"{again if dealt else ''}One player may look.",
            take=SITE_DECK,
            put=(slot,),
            effect=lambda table: _raided(table, [was]).laying(back).losing(Losses((origin,))),
            loss=f"Any relics at {site_phrase(origin, was.name)} are lost in the relic deck. "
            "Step 6 gives it others."
            if was.relics_due != 0
            else "",
        )
        self.add(action, own=False)

    def _denizens(self, origin: int) -> None:
        site, was = self.table.site_from(origin), self.ended[origin - 1]
        assert site is not None
        if self.plan in self.moves.goal.done and self.kept[origin].has_denizens:
            was = self._as_corrected(origin)
        needs, where = self.kept[origin].has_denizens, self.name(site)
        after, heap = evolve(site, has_denizens=needs), heaps.heap(self.table)
        if site.has_denizens and not needs:
            action = Action(
                f"Put the denizens at {where} in {heap}",
                take=(site.at,),
                effect=lambda table: heaps.discarding(table).laying(after),
            )
            self.add(action, own=False, deck=heap == heaps.DECK)
        # Nobody was asked for the cards of a site that an undo brings back.
        # One that was given no cards may have had some, since to type them is optional.
        untold = self.plan is None or not self.moves.goal.scene.tallied or not was.denizens
        untold &= was.capacity != 0
        if site.has_denizens or not needs or not (was.denizens or untold):
            return
        names = [card for card in was.denizens if known(card)]
        hedge = "Leave out any that play took away. " if self.plan is None and names else ""
        kind = "other denizen" if names else "denizen"
        unnamed = len(was.denizens) - len(names)
        if untold or unnamed:
            names.append(
                f"{f'any {kind}s' if untold else f'the {plural(unnamed, kind)}'} that stood there"
            )
        action = Action(
            f"Fetch {listed(names)} from {heaps.source(self.table)}, to {where}",
            (hedge + heaps.swap_hint(self.table)).strip(),
            put=(site.at,),
            effect=lambda table: heaps.fetching(table, blind=bool(untold or unnamed)).laying(after),
            loss=heaps.swap_loss(self.table),
        )
        self.add(action, own=False, deck=self.table.has(Job.MIXED))

    def _as_corrected(self, origin: int) -> Site:
        """A site that stays, with any cards that were told of since, and before any building."""
        site, build = self.moves.goal.scene.map[self.kept[origin].at - 1], self.build
        if build and build.slot == origin and build.edifice in site.cards:
            return site.swap(build.edifice, build.denizen)
        return site

    def _replace_unseen(self) -> None:
        """An old site that was never seen is as good as any other."""
        unseen = [due for origin, due in self.kept.items() if not self.table.site_from(origin)]
        if not unseen:
            return
        slots = tuple(each.at for each in unseen)
        lost = Losses(relics=tuple(each.origin for each in unseen))
        back = [evolve(each, turned_up=False) for each in unseen]
        action = Action(
            f"Deal facedown sites to {listed(map(place_name, slots))}",
            "If one there was turned up in play, fetch that site instead, and its denizens from "
            f"{heaps.source(self.table)}. {heaps.swap_hint(self.table)}".strip(),
            short=f"Deal {plural(len(slots), 'facedown site')} to the empty places",
            take=SITE_DECK,
            put=slots,
            effect=lambda t: _raided(heaps.fetching(t, True), [Site()]).laying(*back).losing(lost),
            loss="The old facedown sites can't be found again, so others take their places.",
        )
        self.add(action, own=False, deck=self.table.has(Job.MIXED))

    def _deal(self) -> None:
        if empty := tuple(slot for slot in SLOTS if not self.table.at(slot)):
            action = Action(
                f"Shuffle the site deck, and deal {plural(len(empty), 'site')} facedown",
                "One goes to each empty place. Nobody looks.",
                take=SITE_DECK,
                put=empty,
                effect=lambda table: table.laying(*map(PlacedSite, empty)),
                gist=(
                    DEALING,
                    f"deal {len(empty)}{'' if self.plan and self.plan.flipped else ' facedown'}",
                ),
            )
            self.add(action)
        for site in self.table.sites:
            if self.due[site.at].turned_up and not site.turned_up:
                self._turn_up(site, dealing=bool(empty))

    def _turn_up(self, site: PlacedSite, dealing: bool) -> None:
        assert self.plan is not None
        where = site_phrase(site.at, SOME_SITE)
        named = self.moves.goal.scene.map if self.plan in self.moves.goal.done else self.plan.map
        name = SOME_SITE if site.origin else named[site.at - 1].name
        action = Action(
            f"Turn up {where}",
            "Every region needs a faceup site.",
            at=(site.at,),
            asks=topics.MAP,
            effect=lambda table: table.laying(evolve(site, turned_up=True, name=name)),
            gist=(DEALING, f"turn up {where}") if dealing else ("Turn up {}", where),
        )
        self.add(action)


def _raided(table: Table, wanted: Sequence[Site]) -> Table:
    """A site that comes back may have been dealt again, and another then takes its place."""
    names = {site.name for site in wanted}
    maybe = [
        evolve(site, name=SOME_SITE, topped_up=False)
        for site in table.sites
        if not site.origin and (SOME_SITE in (site.name, *names) or site.name in names)
    ]
    return table.laying(*maybe).losing(Losses(sites=tuple(site.at for site in maybe)))


def safe_moves(destinations: dict[int, int]) -> list[tuple[int, int]]:
    """The moves in an order that never puts a site on an occupied slot."""
    waiting = {slot: to for slot, to in destinations.items() if slot != to}
    moves = []
    while waiting:
        slot = next((slot for slot, to in waiting.items() if to not in waiting), None)
        if slot is None:  # a ring of sites, each waiting for the next
            slot = min(waiting)
            waiting[ASIDE] = waiting[slot]
            waiting[slot] = ASIDE
        moves.append((slot, waiting.pop(slot)))
    return moves


def pack(moves: Moves) -> None:
    packed = moves.goal.event(WorldPacked)
    if packed is None:
        return
    gist = None if moves.table.has(Job.CARDS_ON_SITES) else PACKING
    count = " To check step 8's count, count their denizens as you go."
    lay = Action(
        "Lay each site's cards and relics on top of it",
        f"Flip and shuffle nothing.{'' if moves.goal.scene.tallied else count}",
        short="Lay the cards on their sites",
        at=tuple(n for n, site in enumerate(packed.map, 1) if site.cards or site.relics),
        meanwhile="Three people can take a region each.",
        effect=does(Job.CARDS_ON_SITES),
        gist=gist,
    )
    moves.add(lay, order.PACK)
    for region, slots in reversed(REGIONS.items()):
        first = slots[-1] == SLOTS[-1]
        stack = Action(
            f"{'Start a stack with' if first else 'Stack on it'} the {region}, bottom site first",
            f"{capital(site_phrase(slots[0], packed.map[slots[0] - 1].name))} goes on last.",
            short=f"Stack the {region}",
            take=slots,
            effect=does(STACKED[region]),
            gist=gist,
        )
        moves.add(stack, order.PACK)
    box = Action(
        "Box the stack, the relic deck, the goal reference and the boards",
        "The boards keep their sides, and the relic deck its order.",
        short="Box the stack and the rest",
        take=RELIC_DECK + GOAL + BOARDS,
        effect=does(Job.STACK_BOXED),
        gist=gist,
    )
    moves.add(box, order.PACK)
