"""What every ruleset of Oath shares: its words, cards, piles, sites and worlds."""
