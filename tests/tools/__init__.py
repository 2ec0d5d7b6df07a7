"""Scripts for whoever works on the project. Run them as `python -m tests.tools.NAME`."""
