"""The landscapes, the edifices' signs and the constellations."""

from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from chronicle_tui.art import edifices, scenery, stars
from chronicle_tui.art.pictures import pictures
from chronicle_tui.history.book.sky import night_sky
from chronicle_tui.rulesets.base.cards import RUIN_OF, SITES

NEW_SITES = """
    Fair Isle, Sunken Isles, Tidal Marshes, Broken Peaks, Standing Stones, Hidden Place,
    Solitary Pillar, Ancient City, Painted Towers, Desolate Shore, Deep Woods, Narrow Pass, Mines,
    Salt Flats, Steppe, Golden Valley, Riverbank, Headwaters, Buried Giant, Great Slum,
    Green Shore, Dunes, Rocky Coast, Shrouded Woods"""
NEW_EDIFICES = """
    Hall of Debate, Great Market, Grand Canal, Stone Baths, Amber Doors, Great Forge,
    Wild Pastures, Sacred Ground, Giant's Path, Temple of Ancestors, Great Spire, Great Clock,
    Underground Library, Stone Portal, Marble Fountains, Hall of Ministers, Relic Patrols,
    Tome Guardians, The Tribunal, Towering Rampart, Festival District, Proving Grounds,
    Spiral Castle, Boiling Lake, Hidden Passages, Hallowed Spring, School of Vines,
    Oaken Fortress, Forbidden Forest, Forest Horn"""
GAMES = [(game, "The Heron" if game % 2 else "") for game in range(1, 301)]


def listed(names):
    return [name.strip() for name in names.split(",")]


@pytest.mark.parametrize(("names", "count"), [(SITES, 23), (listed(NEW_SITES), 24)])
def test_each_site_has_a_landscape_of_its_own(names, count):
    scenes = {tuple(scenery.ground(name, 24, 8)) for name in names}
    assert len(scenes) == count and tuple(scenery.UNNAMED.split()) not in scenes
    for scene in pictures("scenery.txt").values():
        assert [len(row) for row in scene] == [24] * 8
        assert set("".join(scene)) <= {".", *scenery.COLOURS}


@pytest.mark.parametrize(("names", "count"), [(RUIN_OF, 6), (listed(NEW_EDIFICES), 30)])
def test_each_edifice_and_each_ruin_has_a_sign_of_its_own(names, count):
    signs = {tuple(edifices.building(name, ruined)) for name in names for ruined in (False, True)}
    assert len(signs) == 2 * count
    for sign in signs:
        assert [len(row) for row in sign] == [9] * 9
        assert set("".join(sign)) <= {".", *edifices.RUBBLE} == {".", "c", *edifices.STONE}


def along(line):
    (x, y), (to_x, to_y) = line
    return [(x + (to_x - x) * n / 8, y + (to_y - y) * n / 8) for n in range(9)]


def test_a_constellation_is_one_figure_that_fits_and_neither_crosses_nor_crowds():
    figures = {stars.constellation(*game) for game in GAMES}
    assert len(figures) == len(GAMES)
    assert {len(figure.stars) for figure in figures} == {5, 6, 7, 8}
    for figure in figures:
        points = [(star.x, star.y) for star in figure.stars]
        assert {star.brightness for star in figure.stars} == {1, 2, 3}
        assert all(0 <= x <= stars.WIDE and 0 <= y <= stars.TALL for x, y in points)
        assert all(dist(a, b) >= stars.APART for a, b in combinations(points, 2))
        joined = {points[0]}
        for _ in points:
            joined |= {end for line in figure.lines if joined & set(line) for end in line}
        assert joined == set(points)
        for one, other in combinations(figure.lines, 2):
            if not set(one) & set(other):
                assert min(dist(a, b) for a in along(one) for b in along(other)) > 5


def test_a_constellation_never_changes():
    figure = stars.constellation(7, "The Heron")
    assert [(star.x, star.y, star.brightness) for star in figure.stars] == [
        (12, 19, 3),
        (1, 19, 1),
        (1, 11, 2),
        (6, 3, 1),
        (13, 9, 2),
        (22, 1, 2),
        (35, 2, 1),
    ]
    assert figure == stars.constellation(7, " the  heron") != stars.constellation(7, "The Crow")


@pytest.mark.parametrize("columns", [1, 2, 3, 6])
def test_later_constellations_move_no_earlier_one(columns):
    def places(games):
        return [place for row in stars.sky(games, columns) for place in row]

    whole = places(GAMES)
    assert all(places(GAMES[:count]) == whole[:count] for count in (0, 1, 2, 7, 40))
    assert len({(place.row, int(place.column)) for place in whole}) == len(GAMES)
    assert all(0 <= place.column <= columns - 1 for place in whole)


def test_the_books_sky_keeps_names_as_text():
    names = ["</text><b>&", "", "竜" * 255, "Crow\x1b"]
    page = ElementTree.fromstring(night_sky(enumerate(names, 1)))
    assert [text.text for text in page.iter("text")] == [
        *("</text><b>&", "Game 1", "Game 2"),
        *("竜" * 9, "竜" * 8 + "…", "Game 3", "Crow\ufffd", "Game 4"),
    ]
    assert f"Game 3: {names[2]}" in [title.text for title in page.iter("title")]
    assert night_sky([]) == ""
