"""Each step's rule, for the help key. A ruling of ours settles what the rules leave open."""

RULES = (
    (
        "A game has one winner, and everyone else counts as a loser, new Citizens too.",
        "Exiles win as Usurper, by a Vision, or both. The Chancellor wins by Stable Regime or War "
        "Exhaustion. A Citizen wins as Successor.",
        "Ruling: an Exile's win at War Exhaustion counts as the way that put them ahead, Usurper "
        "or Vision.",
        "When round 8 ends, the winner is the first of: the Empire if it has the Oathkeeper title, "
        "a Usurper, an Exile who meets a revealed Vision, the Empire. Press r to walk it.",
        "This app covers the base game. New Foundations has a different Chronicle.",
    ),
    (
        "If one Vision was the only way the winner won, the next oath is that Vision's, even when "
        "it is the oath you just played.",
        "After any other win, the winner picks among the three oaths you did not just play. A "
        "Vision that was only held decides nothing.",
        "Ruling: meeting two Visions is winning in two ways, so the winner picks.",
    ),
    (
        "This step happens only when an Exile has won. First every Citizen board turns to its "
        "Exile side, even one that stayed in the box.",
        "The winner may then invite the other Exiles, apart from those just turned. Anyone may "
        "decline. Whoever accepts becomes a Citizen, and the winner counts their sites in step 3.",
        "Ruling: offers go only to Exiles who played. The winner, the Chancellor and unused boards "
        "get none.",
        "Ruling: those sites count for the winner even if the winner holds the Ring of Devotion.",
    ),
    (
        "An Exile winner rules their own sites and their new Citizens'. An Imperial winner rules "
        "every site with purple warbands. If the winning side has the Bandit Crown, faceup sites "
        "with no warbands count too.",
        "An Imperial winner may build one edifice in place of a denizen of its suit, or repair one "
        "ruin, at a ruled site. The edifice must be in the Archive, the site must have none, and "
        "the Drowned City takes none.",
        "Ruled sites stay, with their cards. An unruled edifice becomes a ruin and keeps its site "
        "but not its denizens. All other sites leave.",
        "While the Forest Temple is intact, a site with a Beast card never leaves.",
        "Sites with ruins close up toward slot 8, the others toward slot 1, and facedown sites "
        "fill the gap. A region with no faceup site turns up its first.",
    ),
    (
        "The winner's commonest adviser suit brings 3 new cards from the Archive, the next suit on "
        "the wheel 2, and the one after that 1. The winner settles a tie, and with no advisers "
        "picks freely.",
        "The wheel: Discord, Arcane, Order, Hearth, Beast, Nomad, and round again.",
        "If even one of the six is lacking, the Archive heals instead: six cards of the largest "
        "Dispossessed suit join the deck, and the other Dispossessed rejoin the Archive.",
        "Facedown advisers count for no suit, and Marriage for two Hearth. Ruling: every other "
        "card counts as printed.",
        "Ruling: in healing the winner settles a tie, and a suit of fewer than six goes in whole.",
    ),
    (
        "Six random denizens leave the world, and nobody sees them. They come from the discard "
        "piles and the losers' advisers. Visions never leave.",
        "The world deck, the winner's advisers and the map are safe. So are the six new cards, and "
        "a denizen that an edifice replaced.",
        "Ruling: a pool of fewer than six goes whole.",
        "Oracle and the Cracked Horn change the deck's order. Pilgrimage and the Spires trade "
        "with the Dispossessed.",
    ),
    (
        "The Grand Scepter is boxed alone. The losers' relics are shuffled into the relic deck, "
        "which then fills each faceup site to its printed number. No site loses a relic.",
        "The relics of the winner and of the Reliquary are shuffled and go on top, so they stock "
        "the next Reliquary.",
        "Ruling: if the deck runs out, lower slots are served first.",
    ),
    (
        "The map becomes one stack with slot 1 on top, each site beneath its own cards.",
        "Nothing is flipped, and the relic deck is not shuffled: the sides and the order are the "
        "save.",
    ),
    (
        "All denizens in play that are not at a site are shuffled. Ten of them with two Visions "
        "make the top of the deck, fifteen with three Visions the middle, and the rest the bottom.",
        "Deck and map should hold 54 denizens between them, unless step 4 or 5 once ran short.",
        "Ruling: with too few denizens, the upper piles are filled first.",
    ),
)
