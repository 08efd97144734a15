"""Registration, settings, the placement test and reminders."""
