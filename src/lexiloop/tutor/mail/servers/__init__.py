"""The connections to the IMAP, SMTP and OAuth servers."""
