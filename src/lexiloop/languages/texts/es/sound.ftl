sound-missing = Esta palabra no tiene audio.
sound-coming = Un momento, el audio ya va en camino.
sound-failed = 🔇 No he podido preparar el audio. Inténtalo más tarde.
sound-forbidden = 🔇 Tus ajustes de Telegram bloquean los mensajes de voz. Para oír las palabras, añade este bot como excepción en Ajustes → Privacidad y seguridad → Mensajes de voz.
