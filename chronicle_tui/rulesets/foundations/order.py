"""The steps by number. The Sun and the Throne are each several steps."""

END, LEGACIES, CROWN, CITIZENSHIP, EMPIRE, BUILD, RELICS, SCORE, OATH = range(9)
WORLD, BEACON, STARS, FINISHED = range(9, 13)
