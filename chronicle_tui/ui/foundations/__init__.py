"""The screens that only New Foundations has."""
