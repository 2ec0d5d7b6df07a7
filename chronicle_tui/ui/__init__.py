"""The Textual app. Screens hold no rules, and are given views with the secrets removed."""
