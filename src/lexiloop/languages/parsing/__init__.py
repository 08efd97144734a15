"""Reading a date, a language or a time zone as people type it."""
