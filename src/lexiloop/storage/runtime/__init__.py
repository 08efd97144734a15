"""Queries on the bot's own bookkeeping."""
