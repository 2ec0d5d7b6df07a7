"""The steps by number, for asking how far a Chronicle has come."""

END, OATH, CITIZENSHIP, MAP, ADD, REMOVE, RELICS, PACK, DECK, FINISHED = range(10)
