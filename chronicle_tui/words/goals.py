"""What each oath asks of its Oathkeeper, and of a Successor."""

from chronicle_tui.core.oath.terms import Oath

GOALS = {
    Oath.SUPREMACY: ("rules the most sites", "has the most relics and banners in the Empire"),
    Oath.PEOPLE: ("holds the People's Favor", "holds the Darkest Secret"),
    Oath.PROTECTION: ("holds the most relics and banners", "holds the People's Favor"),
    Oath.DEVOTION: ("holds the Darkest Secret", "holds the Grand Scepter"),
}


def goals(oath: Oath) -> list[str]:
    keeper, successor = GOALS[oath]
    return [f"The Oathkeeper {keeper}.", f"A Successor {successor}."]
