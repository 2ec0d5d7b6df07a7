"""The book, as HTML and as Markdown."""

import re
from functools import cache
from html import unescape
from html.parser import HTMLParser

import pytest
from attrs import evolve
from markdown_it import MarkdownIt

from chronicle_tui.art import edifices, scenery
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.demo import samples
from chronicle_tui.campaigns.session.commits import SECOND_LOOK
from chronicle_tui.campaigns.starts import from_new_box, from_unrecorded_box
from chronicle_tui.core import topics
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Corrections, Recalled, Story
from chronicle_tui.core.oath.terms import Board, Dealer, Oath
from chronicle_tui.history import chronicler, timeline
from chronicle_tui.history.book import charts, maps
from chronicle_tui.history.book.contents import book
from chronicle_tui.history.book.html import html
from chronicle_tui.history.book.markdown import markdown
from chronicle_tui.history.book.slip import slip
from chronicle_tui.rulesets.base.cards import RUIN_OF
from chronicle_tui.ui import theme
from tests.support.campaigns import ledger, won
from tests.support.secrets import hidden_names, leaks
from tests.words.truth import campaign, unrecorded_campaign

AWKWARD = [
    "<script>alert(1)</script> &amp; <b>",
    "{{ 7 * 7 }} {% raw %}",
    "# *a* _b_ `c` [d](e) ![f](g) ~~h~~ | i \\",
    "1. one",
    "- item",
    "===",
    "> 龍 🐉 עולם",
]


class Page(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.ids, self.links, self.texts, self.open = [], [], set(), [], []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.ids += [value for name, value in attrs if name == "id"]
        self.links |= {value for name, value in attrs if name in ("href", "src")}
        if tag not in ("meta", "br"):
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert tag == "br" or self.open.pop() == tag

    def handle_data(self, data):
        self.texts.append(data.strip())


@cache
def sample():
    return Campaign(samples().find("the-long-reign")).timeline(spoilers=False)[0]


def rendered(text):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)


def test_the_book_is_one_ascii_file_whose_links_all_lead_inside_it():
    text = html("Annals", sample(), spoilers=False)
    page = Page(text)
    assert text.isascii() and not re.search(r"url\(|@import|https?:", text)
    assert page.open == [] and len(set(page.ids)) == len(page.ids)
    assert page.links <= {f"#{id_}" for id_ in page.ids}
    assert {"people", "chancellors", "edifices", "sites", "charts", "game-13"} <= set(page.ids)
    assert "in twelve games and five reigns" in page.texts


def test_both_forms_have_every_chapter_with_its_paragraphs():
    entries = sample()
    pages = Page(html("Annals", entries, False)), Page(rendered(markdown("Annals", entries, False)))
    for number, chapter in chronicler.chapters(entries).items():
        assert chapter.title in pages[0].texts
        assert f"Game {number}: {chapter.title}" in pages[1].texts
        for page in pages:
            assert set(chapter.text.split("\n\n")) <= set(page.texts)


@pytest.mark.parametrize("words", AWKWARD)
def test_users_words_stay_text(words):
    def told(words):
        outcome = won("Red", "usurper", Red=words, Chancellor=f"{words}.")
        story = evolve(outcome.story, title=words, note=f"{words}\n{words}\n\n    {words}")
        entries = ledger(evolve(outcome, story=story))
        return Page(html(words, entries, False)), Page(rendered(markdown(words, entries, False)))

    for page, plain in zip(told(words), told("plain"), strict=True):
        assert page.tags == plain.tags
        assert "".join(page.texts).count(words) == "".join(plain.texts).count("plain")


@pytest.mark.parametrize("dealer", Dealer)
def test_the_maps_show_who_ruled_and_no_secret(dealer):
    games, truths = campaign(1, 5, dealer, 1, naming=0.6, skipping=0.4)
    entries = timeline.shown(games, spoilers=False)
    leaves = [leaf for part in book("", entries, False).parts for leaf in part.leaves]
    for leaf, real in zip(leaves, truths.values(), strict=False):
        for slot, spot in enumerate(real.ended, 1):
            if spot.ruler in (*real.citizens, "Chancellor"):
                assert maps.ruler_name(leaf.maps[0], slot) == "the Empire"
            elif spot.ruler:
                assert maps.ruler_name(leaf.maps[0], slot) == real.names[spot.ruler]
    for form in (html, markdown):
        assert leaks(unescape(form("Annals", entries, False)), hidden_names(games)) == []


def test_a_landscape_is_in_the_file_only_if_its_site_is_on_a_map():
    symbols = re.findall('<symbol id="(.*?)"', html("Annals", ledger(), False))
    assert "plains" in symbols and not {"lush-coast", "mine", "great-spire"} & set(symbols)


def test_spoilers_show_the_hidden_cards():
    games = Campaign(samples().find("the-long-reign")).bundle().games[:2]
    for form in (html, markdown):
        text = unescape(form("Annals", timeline.shown(games, spoilers=True), True))
        assert "With spoilers" in text and "(Wastes)" in text and leaks(text, hidden_names(games))


def test_a_campaign_with_nothing_played_still_makes_a_book():
    for bundle in (from_new_box("New", Dealer.APP), from_unrecorded_box("Old", 7, Oath.PEOPLE)):
        entries = timeline.shown(bundle.games, spoilers=False)
        for form in (html, markdown):
            assert "Yet to Be Played" in form("Annals", entries, False)


def test_the_charts_add_up_to_the_games_whose_end_is_known():
    twice, named = won("Red", "usurper", "vision"), won("Chancellor", Chancellor="Ash")
    entries = ledger(named, twice, twice, named, named, first=4, skip=[6])
    whole = book("Annals", entries, False)
    assert [[leaf.number for leaf in part.leaves] for part in whole.parts] == [
        [3],
        [4],
        [5],
        [6],
        [7, 8],
    ]
    assert [(bar.label, bar.count) for bar in charts.ways(entries)] == [
        ("Way not recorded", 3),
        ("Usurper and Vision", 1),
    ]
    people = charts.wins_by_person(entries, whole.people)
    assert [(bar.label, bar.count) for bar in people] == [("Ash", 3), ("No name recorded", 1)]
    assert sum(bar.count for bar in charts.oaths(entries)) == 3
    stretches = charts.lane(entries, {3: "a", 4: "a", 5: "a", 7: "a", 8: "b"})
    assert [(each.start, each.length) for each in stretches] == [(0, 40), (60, 20), (80, 20)]


def both_forms(entries):
    return html("Annals", entries, False), rendered(markdown("Annals", entries, False))


def test_what_is_not_recorded_is_never_printed_as_facedown():
    games = unrecorded_campaign(1, 2)[0]
    first = book("", timeline.shown(games, False), False).parts[0].leaves[0]
    ended = first.maps[0]
    untold = [slot for slot, site in enumerate(ended.scene.map, 1) if not site.faceup]
    assert untold and {maps.site_title(ended, slot) for slot in untold} == {"not recorded"}
    assert dict(first.facts)["Lost"].endswith("not recorded")
    for page in (*both_forms(timeline.shown(games[:1], False)), slip("", games[0], (), Story())):
        assert not [text for text in Page(page).texts if text in ("facedown", "No Citizens")]
        assert "not recorded" in page


def test_a_map_as_play_ended_claims_nothing_that_play_may_have_changed():
    games, _ = campaign(1, 3, Dealer.TABLE, 1, skipping=1)
    entries = timeline.shown(games, spoilers=False)
    for leaf in [leaf for part in book("", entries, False).parts for leaf in part.leaves][:-1]:
        ended = leaf.maps[0]
        assert "facedown" not in {maps.site_title(ended, slot) for slot in range(1, 9)}
        assert not any(site.relics for site in ended.scene.map)
    for page in both_forms(entries):
        assert "began facedown" in page and "denizens were not recorded" in page


def test_notes_of_changes_are_in_the_appendix_alone():
    games = list(campaign(1, 2, Dealer.TABLE, 1)[0])
    notes = ("Mended afterwards: the suit.", "Changed afterwards: the oath.", SECOND_LOOK)
    corrected = Corrections(games[1].world, (Decision(topics.CITIZENS, ()),))
    assert "Changes to the" not in "".join(both_forms(timeline.shown(games, False)))
    games[1] = evolve(
        games[1], chronicle=evolve(games[1].chronicle, notes=notes), corrections=corrected
    )
    for page in both_forms(timeline.shown(games, False)):
        chapters, _, appendix = page.rpartition("Changes to the")
        for note in (*notes, "Corrected afterwards: the Citizens."):
            assert note in appendix and note not in chapters


def test_remembered_games_share_one_part_and_claim_no_count_of_reigns():
    remembered = {
        1: Story(recalled=Recalled(Board.RED)),
        2: evolve(won(None, Chancellor="Ben").story, recalled=Recalled(Board.BLUE)),
        4: Story(title="Pizza"),
    }
    entries = timeline.shown(unrecorded_campaign(1, 1, first=6)[0], False, remembered)
    whole = book("", entries, False)
    first = whole.parts[0]
    assert (first.heading, first.span) == ("Before the record", "games 1, 2 and 4")
    assert [leaf.reign for leaf in first.leaves] == ["", "The reign of Ben", ""]
    assert whole.extent == "in four games, three of them from memory"
    assert [reign.entries[0].number for reign, _ in whole.line] == [1, 2, 6, 7]
    assert (charts.oaths(entries)[-1].label, charts.oaths(entries)[-1].count) == ("Not recorded", 3)
    for page in both_forms(entries):
        assert re.findall("Nothing is written down of (.*?)[.]", page) == ["game 3", "game 5"]


def test_the_first_link_leads_to_todays_world():
    page, forum = both_forms(sample())
    assert re.search('<a [^>]*href="(.*?)"', page)[1] == "#game-13"
    assert re.search('<a href="(.*?)"', forum)[1] == "#game-13-yet-to-be-played"
    assert "<h3>Game 13: Yet to Be Played</h3>" in forum


def test_the_book_has_the_apps_colours_and_signs():
    page = html("Annals", ledger(), False)
    assert maps.SIGNS == theme.SIGN
    for name, colour in theme.FILL.items():
        assert f".{name.lower()} {{ --fill: {colour} }}" in page
    for region, colour in theme.LIGHT.regions.items():
        assert f".{region.lower()} {{ --ground: {colour};" in page
    for skies in scenery.SKIES.values():
        assert all(f"linear-gradient({top}, {horizon})" in page for top, horizon in skies.values())
    assert all(map(edifices.is_drawn, RUIN_OF))
