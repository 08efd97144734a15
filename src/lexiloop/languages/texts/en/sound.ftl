sound-missing = There is no sound for this word.
sound-coming = One moment, the recording is on its way.
sound-failed = 🔇 I couldn't make the recording. Please try again later.
sound-forbidden = 🔇 Your Telegram settings block voice messages. To hear words, allow them for this bot in Settings → Privacy and Security → Voice Messages.
