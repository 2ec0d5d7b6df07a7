"""The community's seed string, and the Tabletop Simulator saves that hold one."""
