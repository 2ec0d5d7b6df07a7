"""The names that only New Foundations has, so that none is taken for a slip of the pen."""

NOT_PLAYED = "New Foundations, which this version of Chronicle can't play"
NEW_COLOUR = "Pink"  # Brown is new too, but the base game's mod calls Black so

NEW_FOUNDATIONS = (
    # Denizens
    "Quick Exit", "Vow of Division", "Defame",
    # Sites
    "Fair Isle", "Sunken Isles", "Tidal Marshes", "Broken Peaks", "Solitary Pillar",
    "Painted Towers", "Desolate Shore", "Mines", "Golden Valley", "Riverbank", "Headwaters",
    "Green Shore", "Dunes", "Shrouded Woods",
    # Edifices and their ruins
    "Great Market", "Bandit Market", "Grand Canal", "Lost Lagoon", "Stone Baths", "Ruined Baths",
    "Amber Doors", "Lost Doors", "Great Forge", "Wild Pastures", "Blasted Pastures",
    "Desecrated Ground", "Giant's Path", "Giant's Rampage", "Temple of Ancestors", "Great Clock",
    "Broken Clock", "Underground Library", "Drowned Library", "Stone Portal", "Shattered Portal",
    "Marble Fountains", "Murky Fountain", "Hall of Ministers", "Hall of Bandits", "Relic Patrols",
    "Bandit Patrols", "Lost Guardians", "Bandit Tribunal", "Towering Rampart", "Cracked Rampart",
    "Proving Grounds", "Empty Grounds", "Spiral Castle", "Spiral Dungeons", "Still Boiling Lake",
    "Hidden Passages", "Sinking Passages", "Hallowed Spring", "Hiding Place", "School of Vines",
    "Ruined School", "Oaken Fortress", "Rotting Fortress", "Forbidden Forest", "Bandit Forest",
    "Forest Horn", "Broken Horn",
    # Relics
    "Shifting Map", "Crystal Vial", "Ancient Writ", "Painted Trumpet", "Bone Dice", "Brass Army",
    "Imperial Seal", "Fearsome Shield", "Singing Mask", "Lost Tapestry", "Bandit Standard",
    "Silver Charm", "Amber Flame", "Wine of Welcome", "Whispering Stone", "Black Sword",
    "Barbed Net", "Bag of Siegeworks", "Secret Testament", "Magic Carpet", "Yew Staff",
    "Spiteful Mirror", "Weeping Banner", "Sigil of the Eye", "Sigil of the Heart",
    "Magic Waterskin", "Demon Tail", "Clay Rattle",
    # Legacies
    "Iron Hand", "Chronicler", "Steadfast", "Peacemaker", "The Needle", "Circle of Swords",
    "Great Architect", "Ancestral Lands", "Scepter Bearer", "Royal Line", "Keeper of Order",
    "Golden Key", "World Crafter", "Matchmaker", "Revolutionary", "Populist", "Rival",
    "The Standard Bearer", "The Ear", "Heirloom", "High Priest", "Seer", "Arbiter",
    "The Bright Beacon", "Oaths of Loyalty", "Conspirator", "Light Fingers", "Secret Society",
    "Ruthless", "Quest to Distant Lands", "Wealthy", "Gatekeeper", "Beloved", "The Mouth",
    "Reformer", "Pathfinder",
)  # fmt: skip
