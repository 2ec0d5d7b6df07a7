"""The names that only New Foundations has, so that none is taken for a slip of the pen."""

NOT_PLAYED = "New Foundations, which this version of Chronicle can't play"
