"""Which forms and genders of a word can be asked, and which answers count."""
