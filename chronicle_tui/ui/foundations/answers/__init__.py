"""Ways of answering that only New Foundations needs."""
