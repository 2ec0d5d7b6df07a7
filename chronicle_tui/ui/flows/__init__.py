"""Conversations: functions that await the values of dialogs, and act on them."""
