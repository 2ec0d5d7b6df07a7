"""What a campaign's games add up to: people, reigns, stories and the book."""
