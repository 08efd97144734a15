# The tutor writes in none of these languages, but a mail program may be set to one of them:
# German, French, Italian, Portuguese, Dutch and Ukrainian.
separator:
  - 'ursprüngliche nachricht|original-?nachricht'
  - 'message (d.origine|original)'
  - 'messaggio originale|mensagem original|oorspronkelijk bericht|вихідне повідомлення'
forward:
  - '(anfang der )?weitergeleitete[n]? nachricht'
  - '(début du )?message (transféré|réexpédié)'
  - 'messaggio inoltrato|mensagem encaminhada|doorgestuurd bericht|переслане повідомлення'
party_field: [von, an, à, pour, da, a, van, aan, від]
other_field:
  - 'gesendet|datum|betreff|kopie|envoyé|objet|sujet|inviato|data|oggetto'
  - 'enviada( em)?|assunto|verzonden|onderwerp|надіслано'
date_opening: ['(am|le|il|il giorno|em|op) ([\w-]{2,13}\.?,? )?\d.*']
wrote: ['.* (schrieb|schreef)\b.*:', '.* (a écrit|ha scritto|escreveu|пише)\s?:']
device:
  - 'von meinem [^?]{1,30} gesendet|gesendet von outlook für \w+ ?([<(]http\S+)?'
  - '(envoyé de mon|envoyé depuis|inviato da|enviado do meu)\b[^?]{0,40}'
closing:
  - '((mit )?(freundlichen?|besten?|viele|liebe) grü(ß|ss)en?|(bien )?cordialement)([,.!][^:]{0,40})?'

reply_prefix: ['(aw|antw|re ):']
forward_prefix: ['(wg|tr|enc) ?:']
automatic_prefix:
  - '(automatische antwort|abwesenheitsnotiz|abwesend|réponse automatique|absence du bureau) ?(:|$)'
  - '(risposta automatica|resposta automática|automatisch antwoord|автоматична відповідь) ?(:|$)'
away: ['\bich bin\b.{0,60}\b(abwesend|nicht im büro|im urlaub)\b', '\bje suis (\w+ )?(absente?|en congés?)\b']
away_details: ['\b(rückkehr|dringenden?|mon retour|urgence)\b']
