"""The screens around the wizard."""
