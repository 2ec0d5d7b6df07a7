"""Reading result files as people type them, for any ruleset."""
