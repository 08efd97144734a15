"""The connection to Telegram, and how calls to it are paced and repeated."""
