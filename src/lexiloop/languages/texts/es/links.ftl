link-broken = Este enlace está incompleto o mal escrito. Pide que te lo envíen otra vez y ábrelo entero.
link-native-language = Este enlace es para quienes aprenden { $language }, que figura como tu lengua materna. Puedes cambiarlo en Ajustes.
