"""The passages about the land: what was kept, what rose and fell, and what is new."""

from collections.abc import Iterable

from chronicle_tui.core.accounts import WorldChanges
from chronicle_tui.core.english import cardinal, listed, the
from chronicle_tui.core.oath.cards import Card, Cards, Kind, known
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.history.annals import Annal, Feat
from chronicle_tui.history.chronicler.cast import at, person, site_or_none, span
from chronicle_tui.history.chronicler.manuscript import Manuscript
from chronicle_tui.history.land import Land, Monument
from chronicle_tui.words.labels import in_sentence

OLD = 4  # games
WIDE = 5  # sites
MILESTONE = 5  # games
FULL_CHAPTER = 7  # lines, after which small news is left out


def has_news(annal: Annal) -> bool:
    land, changes = annal.land, annal.ending.changes
    return bool(land and changes and (land.ruined or land.built or changes.healed))


def hook(manuscript: Manuscript) -> None:
    land = manuscript.annal.land
    if land and land.ruined:
        manuscript.say("hook_ruin", **_facts(land.ruined[0]))
    elif land and land.built:
        manuscript.say("hook_built", **_facts(land.built[0]))
    else:
        manuscript.say("hook_healed")


def realm(manuscript: Manuscript) -> None:
    if land := manuscript.annal.land:
        _kept(manuscript, land)
        _raised(manuscript, land)
        saviour_fell = any(each.edifice == land.saved_by for each in land.ruined)
        _fallen(manuscript, land)
        if saved := _sites(land.saved):
            manuscript.say("saved_last" if saviour_fell else "saved", sites=saved)
        _lost(manuscript, land)
        if len(manuscript.lines) < FULL_CHAPTER:
            _lasting(manuscript, land)


def _sites(names: Iterable[Card]) -> str:
    return listed((the(name) for name in names if known(name)), "")


def _facts(monument: Monument) -> dict[str, str | None]:
    return {
        "edifice": monument.edifice.removeprefix("The "),  # the phrases have the article
        "ruin": monument.ruin,
        "at": at(monument.site),
        "site": site_or_none(monument.site),
        "span": span(monument.age),
        "builder": in_sentence(monument.builder) or None,
    }


def _kept(manuscript: Manuscript, land: Land) -> None:
    names = [place.name for place in (land.kept if land.ruled is None else land.ruled)]
    account = manuscript.ending.account
    sites, count = _sites(names) if all(map(known, names)) else None, cardinal(len(names))
    if account and account.keeper:
        who, held = person(manuscript.outcome, account.keeper), [place.name for place in land.kept]
        some = f"{cardinal(len(held))} site{'s' * (len(held) > 1)}"
        manuscript.say("iron_hand", who=who, sites=_sites(held) if all(map(known, held)) else some)
        manuscript.headline("iron_hand", who=who)
    elif land.ruled is None:
        if (
            len(names) >= WIDE
            and manuscript.ending.changes
            and not manuscript.ending.changes.unsure
        ):
            manuscript.say("endured_many", count=count)
        elif sites:
            manuscript.say("endured", sites=sites)
    elif not names:
        manuscript.say("ruled_none")
        manuscript.headline("ruled_none")
    elif manuscript.outcome.defended and land.gained is not None and len(names) > 1:
        _borders(manuscript, land.gained, count)
    elif len(names) < WIDE:
        manuscript.say("ruled_one" if len(names) == 1 else "ruled_some", sites=sites, count=count)
    else:
        manuscript.say("ruled_many", count=count)
    if land.ruled and len(names) > WIDE:
        manuscript.headline("ruled_many", count=count)


def _borders(manuscript: Manuscript, gained: Cards, count: str) -> None:
    """A Chancellor who stays has the same realm as before, so only its growth is news."""
    if not gained:
        manuscript.say("no_gains", count=count)
    elif all(map(known, gained)) and len(gained) < WIDE:
        manuscript.say("gains", sites=_sites(gained), count=count)
    else:
        manuscript.say("realm", count=count)


def _raised(manuscript: Manuscript, land: Land) -> None:
    account, by = manuscript.ending.account, manuscript.ending.builder
    builder = person(manuscript.outcome, by) if by else None
    if account and account.built_at and not land.built:
        manuscript.say("built_unnamed", builder=builder, at=at(account.built_at))
    for monument in land.built:
        if by is None:
            manuscript.say("built", **_facts(monument), victor=None)
        elif by is not manuscript.outcome.winner:
            manuscript.say("built_by", **_facts(monument) | {"builder": builder})
        elif account and land.replaced and known(land.replaced):
            is_edifice = account.left[0].catalogue.kind[land.replaced] is Kind.EDIFICE
            replaced = the(land.replaced) if is_edifice else land.replaced
            manuscript.say("built_over", denizen=replaced, **_facts(monument))
        else:
            manuscript.say("built", **_facts(monument))
        manuscript.say_if_first(Feat.BUILDING, "first_building")
        manuscript.headline("built", **_facts(monument))
    for monument in land.repaired:
        manuscript.say("repaired", **_facts(monument))
        manuscript.headline("repaired", **_facts(monument))


def _fallen(manuscript: Manuscript, land: Land) -> None:
    if not land.ruined:
        return
    first, *others = land.ruined
    facts = _facts(first)
    if first.restored:
        manuscript.say("ruined_again", **facts)
    else:
        manuscript.say("ruined_work" if facts["builder"] and facts["span"] else "ruined", **facts)
    manuscript.headline("ruins" if others else "ruined", **facts)
    if len(others) > 1:
        manuscript.say("ruined_rest", edifices=listed(the(each.edifice) for each in others))
    elif others:
        manuscript.say("ruined_too", **_facts(others[0]))
    else:
        manuscript.say_if_first(Feat.RUIN, "first_ruin")


def _lost(manuscript: Manuscript, land: Land) -> None:
    named = [place for place in land.lost if known(place.name)]
    lost = [place for place in named if place.name not in land.new]
    eldest = max(lost, key=lambda place: place.age.games, default=None)
    if eldest and eldest.age.games >= OLD:
        manuscript.say("lost_elder", site=the(eldest.name), span=span(eldest.age))
        if eldest.age.games >= MILESTONE:
            manuscript.headline("lost_elder", site=the(eldest.name))
        if others := _sites(place.name for place in lost if place is not eldest):
            manuscript.say("lost_too", sites=others)
    elif lost:
        manuscript.say("lost", sites=_sites(place.name for place in lost))
    if land.cleared:
        manuscript.say("cleared", ruins=listed(f"the {m.ruin}" for m in land.cleared))
    if back := _sites(place.name for place in named if place.name in land.new):
        manuscript.say("came_back", sites=back)


def _lasting(manuscript: Manuscript, land: Land) -> None:
    """One anniversary, at most."""
    edifice = next((m for m in land.standing if m.age.games % (MILESTONE - 1) == 0), None)
    places = [p for p in land.kept if known(p.name) and p.age.games % MILESTONE == 0]
    if edifice:
        manuscript.say("old_edifice", **_facts(edifice))
    elif places:
        eldest = max(places, key=lambda place: place.age.games)
        manuscript.say("elder", site=the(eldest.name), span=span(eldest.age))


def horizon(manuscript: Manuscript) -> None:
    land, changes, number = (
        manuscript.annal.land,
        manuscript.ending.changes,
        manuscript.ending.number,
    )
    if land is None or changes is None:
        return
    away = manuscript.annal.away
    new = [name for name in land.new if known(name) and away.get(name) != number]
    if len(new) == 1 and new[0] in away:
        manuscript.say("returned", site=the(new[0]), game=str(away[new[0]]))
    elif new:
        manuscript.say("new", sites=_sites(new))
    if changes.healed:
        manuscript.say("healed")
        manuscript.say_if_first(Feat.HEALING, "first_healing")
        manuscript.headline("healed")
    elif len(manuscript.lines) <= FULL_CHAPTER:
        last = manuscript.annal.last
        suit = _leading_suit(changes)
        if suit and suit is not _leading_suit(last.changes if last else None):
            manuscript.say(suit.value)


def _leading_suit(changes: WorldChanges | None) -> Suit | None:
    if changes and not changes.healed and [count for _, count in changes.added] == [3, 2, 1]:
        return changes.added[0][0]
    return None
