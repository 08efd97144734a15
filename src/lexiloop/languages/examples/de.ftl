### The interface in German, written by a language model. Each heading names a file in texts/en/.
### The learner is "du". To type is "schreiben", since "tippen" also means to tap.

## achievements.ftl

go-achievements = 🏅 Erfolge
achievements-title = 🏅 <b>Erfolge: { $earned } von { $total }</b>
achievements-ahead = <b>Noch offen</b>
achievements-reached = bisher: { $reached }
achievements-reached-percent = bisher: { $reached } %
achievements-rules = Erfolge gibt es am Ende einer Lektion, in der du ein Wort aus dem Kopf schreibst.
achievements-new = 🏅 <b>{ $count ->
        [one] Neuer Erfolg!
       *[other] Neue Erfolge!
    }</b>
achievement-from-memory = ✍️ <b>Aus dem Kopf</b>: ein Wort ohne Tipp richtig schreiben
achievement-flawless = 💎 <b>Makellos</b>: in einer Lektion { $target } Wörter ohne Fehler und Tipps schreiben
achievement-comeback = 🧗 <b>Comeback</b>: ein Wort schreiben, das du { $target }-mal falsch hattest
achievement-long-memory = 🐘 <b>Elefantengedächtnis</b>: ein Wort nach { $target } Tagen Pause schreiben
achievement-roots = 🌱 <b>Erste Wurzeln</b>: { $target } Wörter im Langzeitgedächtnis haben
achievement-tree = 🌳 <b>Wörterbaum</b>: { $target } Wörter im Langzeitgedächtnis haben
achievement-forest = 🌲 <b>Wörterwald</b>: { $target } Wörter im Langzeitgedächtnis haben
achievement-first-mastered = 🏆 <b>Das sitzt</b>: ein Wort meistern
achievement-collector = 👑 <b>Wortschatz</b>: { $target } Wörter meistern
achievement-week = 🔥 <b>Eine ganze Woche</b>: { $target } Tage in Folge üben
achievement-month = 📅 <b>Gute Gewohnheit</b>: { $target } Tage in Folge üben
achievement-specialist = 🔎 <b>Vom Fach</b>: alle Wörter eines Themas auf deinem Niveau schreiben können
achievement-halfway = ⛰ <b>Auf halber Höhe</b>: { $target } % der Wörter deines Niveaus schreiben können
achievement-summit = 🏔 <b>Am Gipfel</b>: { $target } % der Wörter deines Niveaus schreiben können
achievement-polyglot = 🌍 <b>Sprachtalent</b>: in zwei Sprachen je { $target } Wörter im Langzeitgedächtnis haben

## alphabet.ftl

go-alphabet = 🔤 Russisches Alphabet
command-alphabet = Russisch lesen lernen
alphabet-offer = Du kannst noch kein Kyrillisch lesen? Das Alphabet lernst du in etwa zehn Minuten.
alphabet-intro =
    <b>Das russische Alphabet</b>
    33 Buchstaben in { $steps } kurzen Schritten, jeweils mit echten Wörtern zum Lesen. Ein Akzent wie in <i>ма́ма</i> zeigt, welche Silbe betont wird.
alphabet-step = <b>Schritt { $number } von { $steps }</b>
alphabet-letter = <b>{ $letter }</b> ({ $latin }): { $sound }
alphabet-read = Wörter lesen ›
alphabet-letters = ‹ Buchstaben
alphabet-question = Wie liest man das?
alphabet-right = ✅ { $word } liest man <b>{ $reading }</b>: { $meaning }.
alphabet-wrong = ❌ { $word } liest man <b>{ $reading }</b>: { $meaning }.
alphabet-step-done = Du kennst schon { $count } von 33 Buchstaben.
alphabet-next = Neue Buchstaben ›
alphabet-finished = 🎉 Das waren alle 33 Buchstaben. Du kannst Russisch lesen!

## ask.ftl

go-ask = 🎓 Fragen
tutor-invitation = Du lernst { $language }. Frag mich zur Grammatik oder zu Wörtern: wann man eine Zeitform benutzt, worin sich zwei Wörter unterscheiden, welche Formen ein Wort hat oder wie es klingt.
tutor-will-pass-on = Hat mein Kurs keine Antwort, leite ich deine Frage ohne deinen Namen an eine Lehrkraft weiter.
tutor-no-course = Für { $language } habe ich noch keinen Grammatikkurs, deshalb kann ich dazu keine Fragen beantworten. Lektionen und Nachschlagen funktionieren wie gewohnt.
tutor-no-question = Darin habe ich keine Frage gefunden. Was möchtest du über die Grammatik wissen?
tutor-not-covered = Dazu steht nichts in meinem Grammatikkurs, und raten möchte ich nicht. Wenn es um Grammatik geht, nenn mir am besten das Thema oder das Wort.
tutor-other-language = Diesen Kurs gibt es nicht in deiner Anzeigesprache, deshalb antworte ich auf { $language }.
tutor-topics = Darum ging es: { $names }.
tutor-read-next = Zum Weiterlesen:
tutor-too-many = Mehr Fragen als { $limit } schaffe ich pro Nachricht nicht. Schick mir den Rest bitte einzeln.
tutor-passed-on = Ich habe deine Frage ohne deinen Namen an eine Lehrkraft weitergeleitet. Sie kann dir hier nicht antworten, aber den Kurs ergänzen.
tutor-not-passed-on = Diesmal konnte ich deine Frage nicht an die Lehrkraft weiterleiten.
go-teacher = ✉️ Lehrkraft fragen
tutor-more = Mehr dazu
tutor-example = Ein Beispiel
tutor-unhelpful = 👎 Hilft mir nicht
tutor-look-up = 🔎 Als Wendung nachschlagen
tutor-sorry = Das tut mir leid. Frag noch einmal mit anderen Worten oder wähle unten etwas aus.
tutor-nothing-more = Mehr steht dazu nicht in meinem Kurs.
tutor-source = Quelle: { $places }
tutor-not-attested = <b>{ $phrase }</b> kommt in keinem meiner Beispiele vor.
tutor-no-teacher = Hier gibt es keine Lehrkraft, der du schreiben kannst, aber frag gern mich.
tutor-write-to-teacher = Schreib deine Frage an die Lehrkraft. Ich leite sie mit unseren letzten Nachrichten weiter, aber ohne deinen Namen.
privacy-tutor = Deine Fragen an den Tutor und seine Antworten bleiben einen Tag gespeichert, damit du nachhaken kannst.
tutor-class-invitation = Ich antworte aus den Unterlagen deiner Klasse: { $names }.
tutor-will-ask-class = Habe ich keine Antwort, bekommt deine Lehrkraft die Frage mit deinem Namen in der Klasse und kann hier antworten.
tutor-teacher-will-see = Wenn du die Lehrkraft fragst, sieht sie deinen Namen in der Klasse, diese Frage (bei einer Nachfrage auch die davor) und meine Antwort.
tutor-which-teacher = An die Lehrkraft welcher Klasse möchtest du schreiben?
tutor-would-come-to-you = Wer das in deiner Klasse fragt, kann die Frage an dich weiterleiten.
tutor-not-found = Dazu habe ich weder in den Unterlagen der Klasse noch sonst eine Antwort gefunden, und raten möchte ich nicht.
tutor-no-more-found = Mehr habe ich dazu nicht.
tutor-kept-answer = Antwort der Lehrkraft

## class_notes.ftl

notes-button = 🎓 Unterlagen und Fragen
notes-student-button = 🎓 Fragen
notes-about = Schick mir deine Unterlagen, dann antwortet /ask deinen Lernenden auch daraus und nennt Datei und Abschnitt. Was offen bleibt, landet hier bei dir.
notes-add = ➕ Neue Datei
notes-try = 🎓 Frage testen
notes-files-button = 📄 Dateien: { $count }
notes-waiting-button = 📩 Offene Fragen: { $count }
notes-kept-button = 📌 Gemerkte Antworten: { $count }
notes-send = Schick deine Unterlagen als eine oder mehrere Dateien. Die Lernenden können jeden Teil davon zu sehen bekommen, lass also Lösungen und Noten weg. Eine Datei ersetzt eine frühere mit demselben Namen.
notes-send-instead = Schick die Datei, die <b>{ $name }</b> ersetzen soll. Die alte bleibt, bis ich die neue gelesen habe.
notes-formats = Ich lese Word, PDF, PowerPoint, Markdown, HTML, EPUB und Text, bis { $limit } MB. Unterlagen mit Überschriften liefern die besten Antworten.
notes-as-file = Schick die Unterlagen bitte als Datei. Fotos kann ich nicht lesen, und eine Nachricht ist dafür zu kurz.
notes-reading = ⏳ Ich lese <b>{ $name }</b> und melde mich, wenn ich fertig bin.
notes-ready = ✅ /ask antwortet der Klasse jetzt auch aus <b>{ $name }</b>.
notes-not-added = Ich konnte <b>{ $name }</b> nicht hinzufügen. Die Unterlagen der Klasse sind unverändert.
notes-found = Abschnitte: { $sections }. Definierte Begriffe: { $terms }. Sprache: { $language }.
notes-topics = Erste Themen: { $names }
notes-no-headings = Die Datei hat keine Überschriften, deshalb können Antworten keinen Abschnitt nennen.
notes-unread-scans = ⚠️ Nicht gelesene gescannte Seiten: { $count }
notes-unread-pictures = ⚠️ Nicht gelesene Bilder: { $count }
notes-unread-objects = ⚠️ Nicht gelesene Diagramme und eingebettete Objekte: { $count }
notes-unread-damaged = ⚠️ Nicht gelesene beschädigte Teile: { $count }
notes-on-pages = (S. { $pages })
notes-too-much = Das Lesen dieser Datei braucht zu viel Zeit oder Arbeitsspeicher. Teile sie in kleinere auf.
notes-build-failed = Beim Lesen ist etwas schiefgelaufen. Schick die Datei noch einmal oder speichere sie in einem anderen Format.
notes-too-long = Die Unterlagen einer Klasse dürfen bis zu { $limit } Zeichen haben. Diese Datei hat { $size }, und Platz ist noch für { $room }. Kürze sie oder entferne eine andere Datei.
notes-too-many-files = Eine Klasse darf bis zu { $limit } Dateien haben. Entferne eine oder fasse mehrere zusammen.
notes-files = Dateien von <b>{ $name }</b>: { $count }
notes-replace = 🔄 Ersetzen
notes-remove = 🗑 Entfernen
notes-remove-question = <b>{ $name }</b> entfernen? /ask antwortet dann nicht mehr daraus.
notes-try-prompt = Schreib eine Frage, wie sie aus der Klasse kommen könnte, und du siehst die Antwort darauf.
notes-follows-up = Die Frage davor: <i>{ $question }</i>
notes-did-not-help = Meine Antwort hat nicht gereicht:
notes-how-to-answer = Antworte auf diese Nachricht oder tippe auf „Antworten“.
notes-closed-already = Diese Frage hast du schon erledigt, du kannst deine Antwort aber ergänzen.
notes-answer = ✍️ Antworten
notes-dismiss = ✖️ Ablehnen
notes-all-questions = 📩 Offene Fragen
notes-write-answer = Schreib deine Antwort, ich leite sie weiter.
notes-answer-in-text = Ich kann nur Text weiterleiten, deshalb habe ich nichts gesendet. Schreib deine Antwort bitte.
notes-answer-too-long = Ich habe nichts gesendet: Deine Antworten auf eine Frage dürfen zusammen bis zu { $limit } Zeichen haben.
notes-answer-sent = Ich habe deine Antwort gesendet.
notes-answer-waits = Ich konnte die Person nicht erreichen, vielleicht hat sie mich blockiert. Ich versuche es weiter, und deine Antwort wartet unter /class auf sie.
notes-keep-offer = Wenn ich mir die Antwort merken soll, bekommt sie auch, wer das als Nächstes fragt, ohne Namen und Wortlaut der ersten Frage.
notes-keep = 📌 Für andere merken
notes-dismissed = Abgelehnt. Ich habe Bescheid gesagt, dass hier keine Antwort kommt.
notes-dismissal-waits = Abgelehnt. Ich konnte die Person nicht erreichen, aber sie sieht es unter /class.
notes-question-gone = Diese Frage gibt es nicht mehr, deshalb habe ich nichts gesendet oder gespeichert. Die Person hat die Klasse verlassen, oder die Frage ist schon lange erledigt.
notes-waiting = Offene Fragen in <b>{ $name }</b>: { $count }
notes-kept = Gemerkte Antworten in <b>{ $name }</b>: { $count }
notes-is-kept = 📌 Gemerkt. Wer das als Nächstes fragt, sieht genau dies:
notes-withdraw = 🗑 Zurückziehen
notes-cannot-keep = Diese Antwort kann ich mir nicht merken: Die Frage hat kein Thema, an dem ich sie wiedererkennen würde.
notes-too-many-kept = Eine Klasse darf bis zu { $limit } gemerkte Antworten haben. Zieh zuerst eine zurück.
notes-student-about = Frag mich, ich sehe auch in den Unterlagen deiner Lehrkraft nach. Oder schreib ihr direkt: Deine Fragen und ihre Antworten stehen dann hier.
notes-my-questions = 📩 Meine Fragen
notes-write-question = Schreib deine Frage an die Lehrkraft von <b>{ $name }</b>. Sie sieht nur diese Nachricht und deinen Namen: { $student }.
notes-passed-on = Ich habe deine Frage an die Lehrkraft von <b>{ $name }</b> gesendet, mit deinem Namen: { $student }. Die Antwort bekommst du hier.
notes-teacher-unreachable = Ich erreiche die Lehrkraft von <b>{ $name }</b> gerade nicht. Deine Frage ist gespeichert, und ich versuche es weiter. Wenn es eilt, frag sie auf anderem Weg.
notes-teacher-answers = 💬 Die Lehrkraft von <b>{ $name }</b> antwortet auf deine Frage:
notes-still-waiting = ⏳ Die Lehrkraft von <b>{ $name }</b> hat noch nicht geantwortet:
notes-teacher-dismissed = Die Lehrkraft von <b>{ $name }</b> hat deine Frage gesehen, beantwortet sie hier aber nicht:
notes-question-too-long = Nicht gesendet: Eine Frage an die Lehrkraft darf bis zu { $limit } Zeichen haben.
notes-asked-already = Deine Lehrkraft hat diese Frage schon. Die Antwort bekommst du hier.
notes-enough-for-today = Nicht gesendet: In 24 Stunden leite ich bis zu { $limit } deiner Fragen weiter. Frag bitte morgen noch einmal.
privacy-notes = Eine Klasse speichert den Text der Unterlagen ihrer Lehrkraft und die gemerkten Antworten, die keine Namen oder Fragen von Lernenden enthalten. Eine Frage an deine Lehrkraft bleibt gespeichert, bis sie 30 Tage erledigt ist oder du die Klasse verlässt.

## classes.ftl

go-class = 🎓 Klassen
command-class = Unterrichten oder meine Klassen ansehen
class-intro =
    🎓 <b>Klassen</b>
    Du unterrichtest eine Sprache? Lege eine Klasse an, gib die Wörter der Woche auf und sieh, wer übt und was schwerfällt.
class-how-to-join = Du lernst in einer Klasse? Bitte deine Lehrkraft um den Link.
class-yours =
    <b>Deine Klassen</b>
    🎓 du unterrichtest · 🎒 du lernst
class-new = ➕ Klasse anlegen
class-open = 🎓 Zur Klasse
class-ask-language = Welche Sprache lernt die Klasse?
class-ask-name = Wie heißt die Klasse? Die Lernenden sehen diesen Namen.
class-bad-name = Ein Name braucht einen Buchstaben oder eine Ziffer und darf höchstens { $most } Zeichen haben. Schick bitte einen anderen.
class-too-many-classes = Du kannst bis zu { $most } Klassen unterrichten. Schließe zuerst eine.
class-student-count = Lernende: { $count }
class-no-tasks = Noch keine Aufgaben.
class-invite-first = Unter „Einladen“ findest du den Link für deine Lernenden.
class-assign = ➕ Neue Aufgabe
class-report = 📊 Bericht
class-assignments = 📝 Aufgaben
class-students = 👥 Lernende
class-link = 🔗 Einladen
class-manage = ⚙️ Verwalten
class-link-on = Schick diesen Link an deine Lernenden. Wer ihn hat, kann beitreten, bis zu { $most } Personen.
class-link-off = Die Klasse hat gerade keinen Link, also kann niemand neu beitreten.
class-link-make = 🔗 Link erstellen
class-link-replace = 🔄 Link ersetzen
class-link-revoke = 🚫 Link sperren
class-link-changed = Erledigt. Frühere Links funktionieren nicht mehr.
class-rename = ✏️ Umbenennen
class-close = 🗑 Klasse schließen
class-close-question = „{ $name }“ endgültig schließen? Aufgaben, Berichte, Unterlagen und gespeicherte Antworten werden gelöscht. Die Lernenden behalten ihre Wörter und ihren Fortschritt.
class-close-yes = 🗑 Ja, schließen
class-remove = 🚪 Aus der Klasse nehmen
class-remove-question = { $name } aus der Klasse nehmen? Du siehst die Arbeit dieser Person dann nicht mehr, und sie kann erst wieder beitreten, wenn du es erlaubst.
class-remove-yes = 🚪 Ja, herausnehmen
class-readmit = Entfernte wieder zulassen ({ $count })
class-readmitted = Sie können über den Link wieder beitreten.
class-ask-words =
    Schick die Wörter, eines pro Zeile oder als Datei (bis zu { $most }). Du kannst eigene Übersetzungen auf { $native } angeben:
    <i>Wort = Übersetzung</i>
class-or-list = Oder wähle eine deiner Listen.
class-translate-into = 🌍 Ich übersetze auf { $language }
class-no-words = Darin stehen keine Wörter für eine Aufgabe.
class-other-language = Diese Wörter scheinen nicht aus der Sprache der Klasse zu sein, oder ihre Übersetzungen nicht aus der, die du gewählt hast.
class-too-many-words = Eine Aufgabe fasst bis zu { $most } Wörter. Verteile sie bitte auf mehrere.
class-no-room = Eine Klasse fasst bis zu { $assignments } Aufgaben mit insgesamt { $words } Wörtern. Zieh zuerst eine alte zurück.
class-unknown-words = ⚠️ Ausgelassen, weil ich keine Übersetzung habe: { $words }. Um sie aufzunehmen, geh zurück und schick die Wörter noch einmal mit Übersetzung.
class-skipped-lines = ⚠️ Ausgelassene Zeilen: { $lines }.
class-draft = 📝 <b>{ $title }</b> · { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
class-ask-date = Bis wann? Tippe auf ein Datum oder schreib eines in Ziffern, etwa „15.03.“
class-confirm-date = Tippe auf das Datum, um es für „{ $title }“ zu bestätigen, oder schreib ein anderes.
class-unclear-date = Das konnte ich nicht als Datum lesen. Schreib Tag und Monat in Ziffern, etwa „15.03.“
class-date-out-of-range = Das Datum muss zwischen heute und dem { $last } liegen. Schick bitte ein anderes.
class-ask-title = Wie soll die Aufgabe heißen?
class-assigned = ✅ Die Aufgabe steht. { $count ->
        [0] Die Lernenden bekommen die Wörter, wenn sie beitreten.
        [one] Ich sage der Person in deiner Klasse Bescheid, wenn bei ihr Tag ist. Wer vor dem Termin beitritt, bekommt die Wörter auch.
       *[other] Ich sage deinen { $count } Lernenden Bescheid, wenn bei ihnen Tag ist. Wer vor dem Termin beitritt, bekommt die Wörter auch.
    }
class-date-moved = ✅ Der Termin ist gespeichert. Die Lernenden sehen ihn unter /class und bekommen keine zweite Nachricht.
class-see-progress = 📊 Fortschritt
class-pick-task = Wähle eine Aufgabe, um zu sehen, wer wie weit ist.
class-words-and-date = 📅 Wörter und Termin
class-withdraw = 🗑 Zurückziehen
class-withdraw-question = „{ $title }“ zurückziehen? Die Aufgabe verschwindet aus deinen Berichten. Die Lernenden behalten die Wörter.
class-withdraw-yes = 🗑 Ja, zurückziehen
class-invited = Du bist in eine Klasse eingeladen:
class-consent =
    <b>Die Lehrkraft sieht</b>
    • den Namen, den du wählst;
    • wie viele Wörter aus den Aufgaben du begonnen hast und kannst, auch früher gelernte;
    • an welchen Tagen du diese Wörter ab jetzt übst und wie viele Antworten richtig sind;
    • deine falschen Antworten dazu, zusammen mit denen der Klasse und ohne deinen Namen;
    • mit deinem Namen jede Frage an /ask, die ich nicht beantworten kann oder die du weiterleitest.

    <b>Sie sieht nicht</b> dein Telegram-Konto, frühere Antworten oder deine anderen Wörter, Texte, Fragen und Sprachen.

    Zu jeder Aufgabe schicke ich dir eine Nachricht. Mit /class kannst du jederzeit austreten und verschwindest dann aus den Berichten.
class-join = ✅ Klasse beitreten
class-ask-own-name = Welchen Namen soll die Lehrkraft sehen? Schreib ihn mir.
class-use-name = „{ $name }“ nehmen
class-name-taken = Diesen Namen hat schon jemand in der Klasse. Ergänze deinen Nachnamen oder seinen ersten Buchstaben.
class-dead-link = Dieser Link zu einer Klasse funktioniert nicht mehr. Bitte deine Lehrkraft um einen neuen.
class-barred = Die Lehrkraft hat dich aus dieser Klasse genommen, deshalb kann nur sie dich wieder zulassen.
class-full = Diese Klasse ist voll: Sie hat Platz für { $most } Lernende.
class-too-many-joined = Du kannst in bis zu { $most } Klassen sein. Verlasse zuerst eine.
class-welcome = ✅ Du bist dabei. Wörter aus Aufgaben kommen vor deinen anderen neuen Wörtern dran.
class-your-name = Die Lehrkraft sieht dich als { $name }.
class-nothing-assigned = Es gibt noch keine Aufgabe. Ich melde mich, sobald eine kommt.
class-task = <b>{ $title }</b> · { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }, bis { $day }
class-progress = Begonnen: { $begun } · gelernt: { $known }
class-before-joining = Der Termin lag vor dem Beitritt.
class-new-task = 📝 Eine neue Aufgabe:
class-words-first = Diese Wörter kommen vor deinen anderen neuen dran.
class-untranslated = ⚠️ Wörter ohne Übersetzung in deine Sprache: { $count }. Sie behalten die Übersetzung deiner Lehrkraft.
class-practise = ▶️ Wörter üben
class-nothing-to-ask = Es gibt nichts abzufragen: Diese Wörter sind gemeistert, geparkt oder entfernt.
class-not-learning = Die Sprache dieser Klasse lernst du gerade nicht. Prüfe /languages und deine Muttersprache unter /settings.
class-seen = 👁 Name und Datenschutz
class-change-name = ✏️ Namen ändern
class-leave = 🚪 Klasse verlassen
class-leave-question = „{ $name }“ verlassen? Du verschwindest aus den Berichten der Lehrkraft, und deine Fragen an sie werden gelöscht. Deine Wörter und deinen Fortschritt behältst du.
class-leave-yes = 🚪 Ja, verlassen
class-report-empty = Einen Bericht gibt es, sobald die Klasse Lernende und eine Aufgabe hat.
class-practised = <b>In den letzten { $days } Tagen geübt:</b> { $count } von { $students }
class-and-more = und { $count } mehr
class-standing = 🟢 fertig: { $finished } · 🟡 dabei: { $going } · ⚪ nicht begonnen: { $idle }
class-troubles = <b>Häufigste Fehler in { $days } Tagen</b>
class-trouble = • <b>{ $word }</b> – { $translation }: { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
class-practice = Zuletzt geübt am { $last }. Antworten in { $days } Tagen: { $given }, davon richtig: { $right }.
class-not-practised = Hat die Wörter der Aufgaben in den letzten { $days } Tagen nicht geübt.
class-student-progress = { $name }: { $begun } begonnen, { $known } gelernt
class-what-is-known = Ein Wort gilt als gelernt, sobald es so oft richtig ausgewählt wurde, dass es ans Schreiben geht.
class-rest-in-sheet = Der Rest steht in der Tabelle zum Bericht.
class-chart = 📈 Diagramm
class-chart-days = Wie viele von { $students } üben
class-chart-tasks = Aufgaben
class-chart-finished = fertig
class-chart-going = dabei
class-chart-idle = nicht begonnen
class-chart-words = Wie viele ein Wort falsch hatten
class-sheet = 📄 Tabelle
class-sheet-failed = Die Tabelle konnte ich leider nicht erstellen. Versuch es bitte später noch einmal.
class-sheet-progress = Aufgaben
class-sheet-practice = Antworten pro Tag
class-sheet-words = Schwierige Wörter
class-sheet-student = Name
class-sheet-known = { $title }, { $day }: gelernt von { $size }
class-sheet-begun = { $title }, { $day }: begonnen von { $size }
class-sheet-last = Zuletzt geübt
class-sheet-answers = Antworten in { $days } Tagen
class-sheet-right = Davon richtig
class-sheet-word = Wort
class-sheet-translation = Übersetzung
class-sheet-missed-by = Lernende mit Fehlern
class-sheet-misses = Fehler in { $days } Tagen
class-sheet-wrong = Falsche Antworten
privacy-classes = Wenn du einer Klasse beitrittst, speichere ich den Namen, den du dafür wählst. Bis du austrittst, sieht die Lehrkraft diesen Namen und deine Arbeit an den Aufgaben, wie unter /class beschrieben. Wirst du aus der Klasse genommen, merke ich mir das, damit du nicht wieder beitrittst. Wenn du unterrichtest, speichere ich deine Klassen und Aufgaben.
delete-classes = Die Klassen, die du unterrichtest, werden geschlossen. Die Lernenden behalten ihre Wörter.
export-no-language = Du lernst noch keine Sprache, also gibt es keine Wörter zu exportieren. Diese Datei enthält alles, was ich über dich speichere, auch deine Klassen.

## common.ftl

back = ‹ Zurück
go-start = 🏠 Menü
go-lesson = ▶️ Lektion
go-add = ➕ Neues Wort
go-words = 📖 Meine Wörter
go-stats = 📊 Fortschritt
go-languages = 🌍 Sprachen
go-settings = ⚙️ Einstellungen
go-help = ❓ Hilfe
go-delete = 🗑 Daten löschen
command-lesson = Lektion starten oder fortsetzen
command-stop = Lektion beenden
command-add = Wort nachschlagen und hinzufügen
command-words = Meine Wörter
command-stats = Mein Fortschritt
command-ask = Zu Grammatik oder Wörtern fragen
command-languages = Sprache wechseln oder hinzufügen
command-settings = Einstellungen
command-import = Wörter importieren
command-export = Meine Wörter exportieren
command-start = Hauptmenü
command-help = So funktioniert’s
command-cancel = Aktuellen Schritt abbrechen
command-privacy = Was über mich gespeichert ist
command-delete = Alle meine Daten löschen
help =
    <b>So funktioniert’s</b>
    Zuerst wählst du die Übersetzung eines Worts aus vier Antworten. Sobald das klappt, schreibst du sie selbst, in beide Richtungen. Kleine Tippfehler machen nichts.

    Was du falsch hast, kommt bald wieder, und was du kannst, immer seltener. Nach { $mastered ->
        [one] { $mastered } richtigen Antwort
       *[other] { $mastered } richtigen Antworten in Folge
    } ist ein Wort gemeistert.

    Außerhalb einer Lektion kannst du mir ein Wort zum Nachschlagen schicken, eine Frage zur Sprache oder einen Text, Untertitel oder ein Buch, um die Wörter daraus zu lernen.
cancelled = Abgebrochen.
nothing-to-cancel = Es gibt nichts abzubrechen.
lesson-paused = Die Lektion ist pausiert. Mit /lesson machst du jederzeit weiter.
terminal-help = Gib eine Zahl ein, um einen Button zu drücken, oder einen Dateipfad, um die Datei zu senden. Beenden mit /quit.
apology = Entschuldige, bei mir ist etwas schiefgelaufen. Dein Fortschritt ist gespeichert. Versuch es bitte noch einmal.
unknown-command = Diesen Befehl kenne ich nicht. Unter /help findest du alle.
text-only = Solche Nachrichten kann ich nicht lesen. Schick mir ein Wort oder starte eine Lektion.
unreadable-update = Diese Nachricht konnte ich nicht lesen. Falls sie weitergeleitet ist oder eine neue Art von Anhang hat, kopiere ihren Text und schick ihn mir.
update-set-aside = An einer deiner Nachrichten bin ich immer wieder gescheitert, deshalb habe ich sie übersprungen. Dein Fortschritt ist gespeichert.
too-many-messages = Das sind zu viele Nachrichten auf einmal. Ich beantworte die ersten { $limit } und überspringe den Rest. Schick ihn noch einmal, wenn ich fertig bin.
private-only = Ich gebe nur Einzelunterricht. Öffne einen privaten Chat mit mir und sende /start.
stale-button = Dieser Button ist veraltet, es hat sich nichts geändert. /lesson zeigt dir, wo du gerade bist.
stale-request = Das ist nicht mehr verfügbar, es hat sich nichts geändert.
privacy-kept =
    <b>Was ich speichere</b>
    Deine Telegram-ID, deine Einstellungen, deine Wörter und deine Antworten samt Zeitpunkt. Deinen Namen, deinen Benutzernamen und deine Telefonnummer speichere ich nicht. Wörter, die du hinzufügst, siehst nur du. Wenn du bei der Rangliste mitmachst, sehen die anderen dort deinen Spitznamen und deine Punkte.
privacy-no-model = Es ist kein Sprachmodell angebunden, deine Wörter und Antworten werden also an keines gesendet.
privacy-model = Um ein Wort nachzuschlagen, ein Synonym zu prüfen oder eine Frage zu beantworten, kann ich das Wort, die Antwort oder die Frage an ein Sprachmodell senden. Deine ID, deinen Namen und deinen Verlauf bekommt es nie.
privacy-erase = All das speichere ich, bis du es mit /delete löschst.
privacy-traces = In den Protokollen stehen { $logs } Tage lang deine ID und die Art jeder Aktion, aber nichts, was du geschrieben hast. Sicherungskopien werden { $backups ->
        [one] { $backups } Tag
       *[other] { $backups } Tage
    } aufbewahrt.
delete-confirm = Deine Einstellungen, deine Wörter und deinen Fortschritt in allen Sprachen löschen? Das lässt sich nicht rückgängig machen. Mit /export kannst du vorher eine Kopie speichern.
delete-yes = 🗑 Ja, alles löschen
deleted = Deine Daten sind gelöscht. Sende /start, wenn du wieder anfangen möchtest.
nothing-to-delete = Ich habe nichts über dich gespeichert.

## documents.ftl

document-scan = Diese Datei enthält nur Bilder von Seiten, keinen Text. Lass zuerst eine Texterkennung (OCR) darüberlaufen.
document-garbled = Die Schriften in diesem PDF verraten nicht, welche Buchstaben sie zeigen, deshalb ist der Text nicht lesbar. Lass eine Texterkennung (OCR) darüberlaufen oder nimm ein anderes Format.
document-locked = Diese Datei ist mit einem Passwort oder DRM geschützt. Nimm eine Kopie ohne Schutz.
document-damaged = Diese Datei ist beschädigt oder passt nicht zu ihrer Endung. Lade sie neu herunter oder speichere sie noch einmal.
document-empty = Diese Datei enthält keinen Text.
document-too-big = Diese Datei ist größer als { $limit } MB. Teile sie auf oder speichere sie ohne Bilder.
document-too-big-unpacked = Entpackt ist diese Datei größer als { $limit } MB. Teile sie in kleinere auf.
document-too-long = Dieser Text ist zu lang: Die Grenze liegt bei { $limit } Zeichen, also etwa einer Million Wörtern. Teile ihn auf.
document-too-many-pages = Diese Datei hat mehr als { $limit } Seiten. Teile sie auf.
document-too-complex = Diese Datei ist zu aufwendig formatiert. Teile sie auf oder speichere sie als reinen Text.
document-wrong-kind = Diesen Dateityp kann ich nicht lesen. Speichere die Datei als TXT (UTF-8), Markdown, DOCX, PPTX, PDF, HTML, EPUB oder FB2, oder nimm Untertitel als SRT, VTT oder ASS.
document-old-office = Diese Datei hat ein altes Office-Format. Speichere sie als DOCX, PPTX oder PDF.

## drills.ftl

task-form = Schreib die Form
task-form-choice = Wähle die Form
task-gender = Wähle das Geschlecht
task-article = Wähle den Artikel
form-in-full = { $row ->
        [feminine] weibliche Form
        [third-person] Präsens, nach he, she oder it
        [present] Präsens
        [perfect] Perfekt
        [past] { $language ->
            [en] Simple Past
           *[other] Präteritum
        }
        [preterite] Indefinido
        [imperfect] Imperfekt
        [future] { $language ->
            [es] Futur I
           *[other] Futur
        }
        [conditional] Konditional
        [subjunctive] Subjuntivo Präsens
        [imperfect-subjunctive] Subjuntivo Imperfekt
        [imperative] Imperativ
        [gerund] { $language ->
            [en] ing-Form
           *[other] Gerundium
        }
        [participle] Partizip Perfekt
        [short] Kurzform
        [comparative] Komparativ
        [superlative] Superlativ
        [nominative] Nominativ
        [genitive] Genitiv
        [dative] Dativ
        [accusative] Akkusativ
        [instrumental] Instrumental
        [prepositional] Präpositiv
       *[plural] Plural
    }
gender-name = { $gender ->
        [f] weiblich
        [n] sächlich
       *[m] männlich
    }
verdict-other-form = „{ $typed }“ ist eine andere Form: { $form }.
go-forms = 🧩 Formen üben
forms-none = Formen und Geschlecht frage ich nur bei Substantiven, Verben und Adjektiven ab, die du schon selbst schreibst, und davon gibt es noch keine. Mach erst noch ein paar Lektionen.
task-listen = 🎧 Hör zu
what-do-you-hear = <b>Was hörst du?</b> Schreib es auf { $language }.
cant-listen = 🔇 Gerade ohne Ton
no-sound-from-now = In dieser Lektion kommen keine Hörfragen mehr. Dauerhaft abschalten kannst du sie unter /settings.
verdict-homophone = ✅ Das zählt: „{ $typed }“ klingt genauso. Diesmal war es „{ $expected }“.

## exchange.ftl

go-import = 📥 Import
import-how =
    📥 <b>Bring deine Wörter mit</b>
    Schick mir eine Datei: CSV, Excel, Word, eine Textliste, einen Anki-Stapel, gespeicherte Wörter aus Google Übersetzer, die vocab.db vom Kindle oder einen Lexiloop-Export.

    Oder füge eine Liste ein, etwa aus Quizlet, mit einem Wort pro Zeile:
    <i>Wort - Übersetzung</i>
    Wörter ohne Übersetzung gehen auch. Ich zeige dir alles, bevor ich es hinzufüge.
import-limits = Eine Datei darf bis zu { $megabytes } MB und { $rows } Zeilen haben.
import-last = 🕘 Letzter Import
import-which-column = Ich kann die Spalten nicht auseinanderhalten. Welche ist auf { $language }?
import-other-columns = 🔀 Andere Spalten
import-swap = ↔️ Tauschen
import-pick-table = Diese Datei enthält mehrere Tabellen oder Notiztypen. Wo möchtest du die Spalten ändern?
import-pick-word = In welcher Spalte stehen die Wörter, die du lernen willst?
import-pick-translation = In welcher Spalte stehen die Übersetzungen?
import-pick-no-translation = 🔎 Keine, nachschlagen
import-preview = 📥 <b>Bereit zum Import</b>
import-nothing-new = Es gibt nichts Neues hinzuzufügen.
import-count-new = Neu: { $count }
import-count-there = Schon in deinen Wörtern: { $count }
import-count-skipped = Übersprungen: { $count }
import-count-progress = Mit übernommenem Fortschritt: { $count }
import-count-look-up = Im Hintergrund nachzuschlagen: { $count }
import-count-texts = Texte: { $count }
import-count-familiar = Als bekannt markierte Wörter: { $count }
import-title = Als Titel erkannt: „{ $title }“
import-skipped-lines = { $reason }: { $count ->
        [one] Zeile { $lines }
       *[other] Zeilen { $lines } (insgesamt { $count })
    }
import-skipped-repeated = Doppelt
import-skipped-no-word = Kein Wort
import-skipped-too-long = Über 100 Zeichen
import-skipped-other-language = In einer anderen Sprache
import-skipped-cloze = Lückentext-Karte
import-skipped-heading = Als Überschrift erkannt
import-skipped-no-translation = Keine Übersetzung angegeben oder gefunden
import-add = ✅ Hinzufügen
import-cancel = ✖️ Abbrechen
import-cancelled = Import abgebrochen. Ich habe nichts hinzugefügt.
import-adding = ⏳ Ich füge deine Wörter hinzu: { $percent } %. Du kannst solange eine Lektion machen.
import-finished = ✅ Der Import ist abgeschlossen.
import-added = ✅ Hinzugefügte Wörter: { $count }
import-looking-up = ⏳ Ich schlage Übersetzungen nach: { $done } von { $total }
import-paused = ⏸ Noch nachzuschlagen: { $count }. Das Sprachmodell ist nicht erreichbar, oder das Limit für heute ist erreicht. Unter /import kannst du später weitermachen.
import-resume = 🔄 Weiter
import-not-found = Nicht gefunden ({ $count }): { $words }
import-undo = ↩️ Import rückgängig
import-undo-question = Diesen Import rückgängig machen? Wörter, die dann aus deinem Wörterbuch verschwinden: { $count }.
import-undo-yes = ↩️ Ja, rückgängig
import-undoing = ⏳ Ich mache den Import rückgängig …
import-undone = Der Import ist rückgängig gemacht.
import-look-up-failed = Beim Nachschlagen der Übersetzungen ist etwas schiefgelaufen. Noch offen: { $count }. Unter /import kannst du später weitermachen.
import-undo-failed = Leider konnte ich nicht den ganzen Import rückgängig machen. Versuch es später noch einmal unter /import.
import-failed = Der Import hat leider nicht geklappt, deshalb habe ich nichts hinzugefügt.
import-too-big = Diese Datei ist größer als { $limit } MB. Teile sie auf oder exportiere den Anki-Stapel ohne Medien.
import-too-big-unpacked = Entpackt ist diese Datei größer als { $limit } MB. Teile sie in kleinere auf.
import-too-many-rows = Diese Datei hat mehr als { $limit } Zeilen. Teile sie in kleinere auf.
import-row-too-long = Eine Zeile in dieser Datei ist viel zu lang. Schreib jedes Wort in eine eigene Zeile.
import-too-slow = Das Lesen dieser Datei dauert zu lange. Teile sie auf oder speichere sie als CSV.
import-too-much-memory = Das Lesen dieser Datei braucht zu viel Arbeitsspeicher. Teile sie auf oder speichere sie als CSV.
import-reader-died = Das Lesen der Datei ist unerwartet abgebrochen, ich habe nichts hinzugefügt. Versuch es noch einmal oder speichere sie als CSV.
import-damaged = Diese Datei ist beschädigt oder passt nicht zu ihrer Endung. Speichere oder exportiere sie noch einmal.
import-wrong-kind = Diesen Dateityp kann ich nicht importieren. Nimm CSV, TSV, Text, Excel (.xlsx), Word (.docx), PDF, HTML, Anki (.apkg), die vocab.db vom Kindle oder einen Lexiloop-Export.
import-old-excel = Diese Arbeitsmappe hat das alte Excel-Format oder ein Passwort. Speichere sie ohne Passwort als .xlsx oder CSV.
import-quotes = In Zeile { $line } steht ein Anführungszeichen falsch oder wird nicht geschlossen. Korrigiere es und versuch es noch einmal.
import-empty = Darin stehen keine Wörter.
import-other-language = Diese Wörter scheinen aus einer anderen Sprache zu sein: { $language }. Wähle sie zuerst unter /languages oder /settings aus.
import-newer-version = Dieser Export stammt aus einer neueren Version von Lexiloop, ich kann ihn nicht lesen.
import-bad-record = Dieser Export ist beschädigt: Eintrag { $number } in „{ $table }“ ist ungültig. Exportiere noch einmal.
import-no-space = Auf dem Server ist kein Platz, um diese Datei zu öffnen. Sie selbst ist vielleicht in Ordnung: Versuch es später noch einmal oder sag der Person Bescheid, die den Bot betreibt.
import-no-columns = Diese Datei hat keine Spalten zum Auswählen.
import-no-such-column = Diese Spalte gibt es in der Datei nicht. Es gibt diese: { $columns }
import-busy = Ein anderer Import läuft noch. Versuch es in einer Minute noch einmal.
import-no-download = Ich konnte die Datei nicht von Telegram herunterladen. Schick sie bitte noch einmal.
go-export = 📤 Export
export-how =
    📤 <b>Nimm deine Wörter mit</b>
    Deine Wörter auf { $language }: { $count }.

    <b>CSV</b> öffnest du in Excel oder Google Tabellen.
    <b>Anki</b> ist ein Stapel mit deinem Fortschritt.
    <b>JSON</b> enthält alles, was ich über dich speichere, in all deinen Sprachen.
export-csv = 📄 CSV
export-anki = 🗂 Anki
export-json = 💾 JSON
export-csv-sent = Deine Wörter, für Excel oder Google Tabellen.
export-anki-sent = Öffne diese Datei in Anki. Damit dein Fortschritt erhalten bleibt, schalte dort den Import des Lernfortschritts ein.
export-json-sent = Alle deine Daten. Schick mir diese Datei jederzeit, um deine Wörter und deinen Fortschritt zurückzubekommen.
export-failed = Diese Datei konnte ich leider nicht erstellen. Nimm ein anderes Format oder versuch es später noch einmal.
export-example = Beispiel
export-example-translation = Übersetzung des Beispiels
export-level = Niveau
export-next-review = Nächste Wiederholung

## goal.ftl

go-goal = 🎯 Tagesziel
goal-today = 🎯 Tagesziel: { $done } von { $goal } richtigen Antworten
goal-reached = 🎯 Tagesziel erreicht!
streak-none = 🔥 Mit einer Lektion startest du heute eine Serie.
streak-freezes = 🧊 { $count } Joker in Reserve
streak-best = Längste Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
streak-rules = Jede Übung hält deine Serie am Laufen. Für je { $days } Tage in Folge bekommst du einen Joker, der einen verpassten Tag ausgleicht. Du kannst bis zu { $most } sammeln.
goal-choose = <b>Wie viele richtige Antworten nimmst du dir pro Tag vor?</b>

## grammar.ftl

pos-noun = Substantiv
pos-verb = Verb
pos-adjective = Adjektiv
pos-adverb = Adverb
pos-numeral = Zahlwort
pos-pronoun = Pronomen
pos-preposition = Präposition
pos-conjunction = Konjunktion
pos-phrase = Wendung
pos-particle = Partikel
pos-article = Artikel
grammar-m = männlich
grammar-f = weiblich
grammar-n = sächlich
grammar-pl = Plural
grammar-uncountable = nicht zählbar
grammar-impf = unvollendet
grammar-pf = vollendet
mark-US = amerik.
mark-GB = brit.
mark-ES = Spanien
mark-LA = Lateinamerika
form-plural = Plural
form-feminine = Femininum
form-third-person = 3. Person
form-present = Präsens
form-perfect = Perfekt
form-past = Vergangenheit
form-preterite = Indefinido
form-imperfect = Imperfekt
form-future = Futur
form-conditional = Konditional
form-subjunctive = Subjuntivo
form-imperfect-subjunctive = Subjuntivo Imperfekt
form-imperative = Imperativ
form-gerund = Gerundium
form-participle = Partizip
form-short = Kurzform
form-comparative = Komparativ
form-superlative = Superlativ
form-nominative = Nominativ
form-genitive = Genitiv
form-dative = Dativ
form-accusative = Akkusativ
form-instrumental = Instrumental
form-prepositional = Präpositiv
column-1sg = ich
column-2sg = du
column-3sg = er oder sie
column-1pl = wir
column-2pl = ihr
column-3pl = sie (Plural)
column-polite = Sie (eine Person)
column-polite-plural = Sie (mehrere)
column-singular = Singular
column-plural = Plural
column-masculine = männlich
column-feminine = weiblich
column-neuter = sächlich

## leaderboard.ftl

go-leaderboard = 🥇 Rangliste
go-nickname = ✏️ Spitznamen wählen
go-leave-leaderboard = 🚪 Verlassen
leaderboard-invitation =
    🥇 <b>Rangliste der Woche</b>
    Du machst nicht mit. Wähle einen Spitznamen, um einzusteigen. Die anderen sehen nur ihn und deine Punkte. Du kannst jederzeit wieder aussteigen.
leaderboard-title = 🥇 <b>Woche ab dem { $monday }</b>
leaderboard-place = { $rank }. { $nickname } – { $points }
leaderboard-rules = Jedes Wort zählt einmal am Tag: 1 Punkt für eine richtige Antwort, 2 Punkte, wenn du es ohne Tipp schreibst. Montags geht es von vorn los. Die Punkte der anderen werden alle { $minutes } Minuten aktualisiert.
leaderboard-rename = ✏️ Spitznamen ändern
leaderboard-left = Du hast die Rangliste verlassen, und dein Spitzname ist gelöscht.
nickname-ask = Schick mir einen Spitznamen, den die anderen sehen sollen.
nickname-bad = Das geht als Spitzname leider nicht.
nickname-taken = Dieser Spitzname ist schon vergeben. Versuch einen anderen.
nickname-rules = Er braucht { $least } bis { $most } Zeichen, darunter einen Buchstaben, und alle Buchstaben müssen aus demselben Alphabet stammen. Ziffern, Leerzeichen, - und _ gehen auch.

## lesson.ftl

task-new-word = Neues Wort: Wähle die Übersetzung
task-choose = Wähle die Übersetzung
task-type = Schreib es auf { $language }
task-gap = Setz die richtige Form ein
hint = Tipp: { $letters }
give-hint = 💡 Tipp
dont-know = Weiß ich nicht
know-word = 😎 Kenne ich schon
stop-lesson = ⏹ Stopp
tap-an-option = Wähle unten eine Antwort. Zum Nachschlagen sende /add und das Wort.
type-an-answer = Hier ist die aktuelle Frage. Schreib deine Antwort.
no-lesson = Gerade läuft keine Lektion.
nothing-to-ask = Hier habe ich gerade keine Wörter zum Abfragen. Füge eigene hinzu oder probier ein anderes Niveau.
verdict-correct = ✅ Richtig!
verdict-typo = ✅ Richtig, aber achte auf die Schreibweise: { $expected }
verdict-form = ✅ Richtig! Die Grundform ist „{ $expected }“.
verdict-misfit = ✅ Du kennst das Wort, aber in diesen Satz gehört „{ $expected }“.
verdict-synonym = ✅ Das zählt, auch wenn ich „{ $expected }“ erwartet habe.
verdict-claimed = ✅ Gewertet. Ab jetzt lasse ich „{ $typed }“ gelten.
verdict-wrong = ❌ Nicht „{ $typed }“. Richtig ist „{ $expected }“.
verdict-unchecked = ❌ Ich habe „{ $expected }“ erwartet und kann gerade keine Synonyme prüfen. Wenn „{ $typed }“ auch passt, tippe auf „Ich hatte recht“.
verdict-skipped = 📝 Zum Merken:
verdict-gender = ✅ Das Wort stimmt, aber achte auf Geschlecht und Artikel: { $expected }
verdict-alternative = ☑️ „{ $typed }“ ist eine andere Bedeutung von „{ $shown }“. Das ist kein Fehler, aber hier war „{ $expected }“ gesucht, also frage ich noch einmal.
verdict-attested = ☑️ „{ $typed }“ passt vielleicht auch, aber gesucht war „{ $expected }“, also frage ich noch einmal. Wenn es hier dasselbe bedeutet, tippe auf „Ich hatte recht“.
verdict-means = „{ $typed }“ bedeutet <i>{ $means }</i>.
verdict-false-friend = ⚠️ Ein falscher Freund: „{ $typed }“ sieht nur so aus wie „{ $shown }“.
verdict-it-means = Es bedeutet <i>{ $means }</i>.
verdict-other-meanings = Weitere Bedeutungen von „{ $word }“: { $words }
first-letter = Erster Buchstabe: { $letter }
verdict-also = Auch richtig: { $words }
moved-to-learning = ↩️ Vorerst wählst du wieder aus Antworten.
moved-to-reviewing = ⬆️ Ab jetzt schreibst du dieses Wort selbst.
moved-to-mastered = 🏆 Gemeistert! Das frage ich nicht mehr ab.
was-right = ✋ Ich hatte recht
counted-as-right = Als richtig gewertet.
leech = Dieses Wort will einfach nicht hängen bleiben. Du kannst es eine Weile parken.
park-leech = ⏸ Das Wort parken
dont-ask-again = 🙅 „{ $word }“ nicht mehr fragen
leech-parked = Geparkt. Unter /words kannst du es zurückholen.
summary =
    🏁 <b>Lektion geschafft</b>
    Richtig: { $right }
    Falsch: { $wrong }
    Neue Wörter: { $new }
    Ab jetzt zum Schreiben: { $promoted }
summary-mastered = Gemeistert: { $count }
summary-mistakes = <b>Noch einmal ansehen</b>
summary-empty = Lektion beendet. Komm wieder, wann immer du magst.
and-more = … und { $count } mehr
streak = 🔥 { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } in Folge
repeat-mistakes = 🔁 Fehler wiederholen
level-run-out = Du hast alle Wörter gesehen, die ich auf diesem Niveau habe.
level-too-easy = Du kanntest zwei Lektionen hintereinander fast alle neuen Wörter. Vielleicht passt das nächste Niveau besser zu dir.
level-too-hard = Die neuen Wörter waren zwei Lektionen hintereinander schwer. Probier doch das Niveau darunter, dein Fortschritt bleibt erhalten.
move-down = ⬇️ Zurück zu { $level }
move-up = ⬆️ Weiter zu { $level }
cant-type = 👆 Gerade ohne Tastatur
taps-from-now = Für den Rest der Lektion gibt es nur Buttons. Dauerhaft einstellen kannst du das unter /settings.
typed-in-latin = Das sind lateinische Buchstaben, deshalb habe ich es nicht gewertet. Antworte auf Kyrillisch oder tippe unten auf den Button, um weiter so zu schreiben.
looked-up-in-latin = „{ $word }“ sieht nach Russisch in lateinischen Buchstaben aus. Schreib es auf Kyrillisch oder tippe auf den Button, um weiter so zu schreiben.
no-russian-keyboard = ⌨️ Keine russische Tastatur
latin-allowed = Ab jetzt zählen auch lateinische Buchstaben, wie in „privet“. Ändern kannst du das unter /settings.
go-preview = 👀 Neue Wörter
preview-first = 👀 Erst neue Wörter ansehen
preview-title = 👀 <b>Neue Wörter dieser Lektion</b>{ $pages ->
        [1] {""}
       *[other] {" "}(Seite { $page } von { $pages })
    }
preview-none = Diese Lektion hat keine neuen Wörter, nur solche, die du schon gesehen hast.
preview-begin = ▶️ Zu den Fragen

## links.ftl

link-broken = Dieser Link ist unvollständig oder falsch geschrieben. Lass ihn dir noch einmal schicken und öffne ihn ganz.
link-native-language = Dieser Link ist für alle, die { $language } lernen, und das ist als deine Muttersprache eingestellt. Du kannst das in den Einstellungen ändern.

## lists.ftl

go-lists = 🗂 Meine Listen
command-lists = Wortlisten zum Üben und Teilen
privacy-lists = Deine Listen sind privat, bis du eine teilst. Wer den Link hat, sieht dann ihren Namen, die Wörter und die Übersetzungen, aber nicht, wer du bist, und deine Sätze nur, wenn du zustimmst. Kopien, die andere übernommen haben, bleiben bei ihnen, auch nach /delete.
lists-intro = 🗂 <b>Meine Listen</b>
    Eine Liste ist eine Gruppe von Wörtern, die du gezielt üben oder per Link teilen kannst.
lists-none = Du hast noch keine. Lege hier eine an, nach einem Import oder aus einem Text unter /read.
lists-limits = Bis zu { $lists } Listen mit je bis zu { $words } Wörtern.
list-about = { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    } · { $language }
list-shared = 🔗 Per Link geteilt.
list-new = ➕ Neue Liste
list-make = 🗂 Als Liste speichern
list-open = 🗂 Liste öffnen
list-practise = ▶️ Liste üben
list-words = 👀 Wörter
list-add = ➕ Hinzufügen
list-share = 🔗 Teilen
list-rename = ✏️ Umbenennen
list-delete = 🗑 Löschen
list-done = ✔️ Fertig
list-nothing-to-ask = Es gibt nichts abzufragen: Diese Wörter sind gemeistert, geparkt oder entfernt.
list-not-learned = Um diese Liste zu üben, füge zuerst { $language } zu deinen Sprachen hinzu.
list-ask-language = Aus welcher Sprache sind die Wörter der Liste?
list-ask-name = Wie soll die Liste heißen? Schreib einen Namen.
list-ask-new-name = Schreib einen neuen Namen für „{ $name }“.
list-bad-name = Ein Name ist eine Zeile mit bis zu { $limit } Zeichen. Schreib zuerst den Namen, die Wörter kommen danach.
list-add-how = Schick Wörter, eines pro Zeile: nur das Wort oder <i>Wort - Übersetzung</i>. Eine Datei geht auch, wie bei /import.
list-add-more = Schick weitere Wörter oder tippe auf „Fertig“.
list-added = Hinzugefügte Wörter: { $count }.
list-had = Schon in der Liste: { $count }.
list-unknown = Für diese habe ich keine Übersetzung, schick sie also als <i>Wort - Übersetzung</i>: { $words }
list-pick = ☑️ Aus meinen Wörtern
list-pick-how = Tippe auf ein Wort, um es in die Liste aufzunehmen oder herauszunehmen. Zum Suchen schreib einfach los.
list-edit = ✖ Wörter entfernen
list-edit-how = Tippe auf ein Wort, um es aus der Liste zu nehmen. Dein Wörterbuch und dein Fortschritt bleiben, wie sie sind.
list-delete-question = Die Liste „{ $name }“ löschen? Dein Wörterbuch und dein Fortschritt bleiben, wie sie sind.
list-delete-shared = Ihr Link funktioniert dann nicht mehr. Wer die Liste übernommen hat, behält die Kopie.
list-delete-yes = 🗑 Ja, löschen
list-deleted = Die Liste ist gelöscht.
lists-too-many = Du hast das Limit von { $limit } Listen erreicht. Lösche eine, um Platz zu schaffen.
list-too-long = Eine Liste fasst bis zu { $limit } Wörter, und diese passen nicht mehr hinein. Verteile sie auf mehrere Listen.
lists-too-long = Alle deine Listen fassen zusammen bis zu { $limit } Wörter, und diese passen nicht mehr hinein. Lösche eine Liste, um Platz zu schaffen.
import-count-lists = Wiederherzustellende Listen: { $count }
import-too-many-lists = Die Listen aus dieser Datei haben neben deinen keinen Platz. Das Limit liegt bei { $lists } Listen mit je { $words } Wörtern und bei { $total } Wörtern insgesamt. Lösche einige unter /lists und schick die Datei noch einmal.
list-link-how = Wer diesen Link hat, sieht den Namen der Liste, die Wörter und die Übersetzungen und kann eine Kopie übernehmen. Wer du bist, sieht niemand.
list-sentences-private = Deine eigenen Sätze ({ $count }) bleiben privat.
list-sentences-shared = Eigene Sätze, die mit der Liste geteilt werden: { $shared } von { $count }.
list-sentences-preview = 💬 Auch Sätze teilen …
list-sentences-withdraw = 🔒 Sätze privat halten
list-sentences-question = Diese Sätze stammen aus deinen Texten und Dateien. Mit der Liste teilen? Wer sie übernimmt, behält auch die Sätze. Später hinzugefügte bleiben privat, bis du erneut zustimmst.
list-sentences-agree = Alle diese Sätze teilen ({ $count })
list-revoke = 🚫 Link sperren
list-revoke-question = Den Link zu „{ $name }“ sperren? Er funktioniert dann nie wieder, aber du kannst einen neuen erstellen. Wer die Liste übernommen hat, behält die Kopie.
list-revoke-yes = 🚫 Ja, sperren
list-revoked = Der Link funktioniert nicht mehr.
list-dead-link = Dieser Link funktioniert nicht mehr. Bitte die Person, die ihn geschickt hat, um einen neuen.
list-invitation = Übernimm die Liste, um eine eigene Kopie zu bekommen. Ihre Wörter kommen vor deinen anderen neuen dran.
list-invitation-new = Ich bin Lexiloop, ein kostenloser Bot, der dir in kurzen Lektionen Wörter beibringt. Übernimm die Liste, beantworte zwei Fragen und leg los.
list-own-link = Das ist deine eigene Liste, so wie andere sie sehen.
list-has-copy = Du hast schon eine Kopie dieser Liste.
list-empty = Diese Liste hat noch keine Wörter.
list-reversed = Mit dieser Liste lernt man deine Muttersprache, deshalb habe ich sie für dich umgedreht.
list-other-native = ⚠️ Wörter ohne Übersetzung auf { $language }: { $count }. Sie behalten die Übersetzungen aus der ursprünglichen Liste.
list-take = ➕ Liste übernehmen
list-take-again = ➕ Fehlende Wörter holen
list-taken = Die Liste gehört jetzt dir. Neue Wörter für deine Lektionen: { $count }.
list-nothing-new = Deine Kopie hat schon alle diese Wörter.
list-undo = ↩️ Rückgängig
list-undo-question = Die Übernahme von „{ $name }“ rückgängig machen? Deine Kopie wird gelöscht, und die Wörter, die mit ihr kamen, verschwinden aus deinem Wörterbuch. Was du vorher hattest, bleibt.
list-undo-yes = ↩️ Ja, rückgängig
list-undone = Rückgängig gemacht. Entfernte Wörter: { $count }.

## lookup.ftl

ask-word = Schick mir ein Wort in einer der beiden Sprachen. Für eine eigene Übersetzung schick beides: <i>Wort = Übersetzung</i>.
word-too-long = Das ist zu lang für ein Wort. Es gehen höchstens { $limit } Zeichen.
not-found = Ich habe „{ $word }“ nicht gefunden.
did-you-mean = Meintest du eines davon?
own-pair-tip = Du kannst es selbst hinzufügen: Sende <i>Wort = Übersetzung</i>.
add-one = ➕ Zu meinen Wörtern
add-all = ➕ Alle hinzufügen
already-added = ✓ In deinen Wörtern
typed-form = <b>{ $typed }</b>: { $lemma }, { $labels }
typed-form-of = <b>{ $typed }</b>: eine Form von { $lemma }
related-words = Ähnliche Bedeutung: { $words }
show-forms = 📋 Formen
false-friend = ⚠️ Es bedeutet nicht „{ $alike }“. Das heißt <i>{ $means }</i>.
entry-source = Quelle: { $source }

## model.ftl

judged-right = ✅ Das zählt, obwohl ich „{ $expected }“ erwartet habe, weil { $reason }.
judged-alternative = ☑️ „{ $typed }“ ist kein Fehler, aber hier war „{ $expected }“ gesucht, weil { $reason }. Ich frage noch einmal.
judged-wrong = ❌ „{ $typed }“ ist falsch, weil { $reason }. Richtig ist „{ $expected }“.
more-meanings = 🔍 Mehr Bedeutungen
no-more-meanings = Ich habe keine weiteren Bedeutungen von „{ $word }“ gefunden.
no-such-word = Das Wort „{ $word }“ scheint es nicht zu geben.
still-working = Ich schlage „{ $word }“ noch nach und schicke es dir, sobald ich es habe. Du kannst solange weitermachen.
look-up-paused = Ich kann „{ $word }“ nicht nachschlagen: Wegen einer technischen Störung pausiert die Suche nach neuen Wörtern. Sie startet von selbst wieder, versuch es also später. Lektionen und die Wörter, die ich schon kenne, funktionieren weiter.
look-up-failed = Ich konnte „{ $word }“ gerade nicht nachschlagen. Versuch es bitte etwas später noch einmal.
look-up-over-budget = Ich kann „{ $word }“ nicht nachschlagen: Dein Limit für neue Wörter ist für heute erreicht. Lektionen und die Wörter, die ich schon kenne, funktionieren weiter.
new-words-coming = Ich stelle neue Wörter für dein Niveau zusammen und melde mich in ein paar Minuten.
new-words-ready = Deine neuen Wörter sind da.
new-words-failed = Ich kann gerade keine neuen Wörter zusammenstellen. Versuch es später noch einmal oder füge mit /add eigene hinzu.
report-mistake = ⚠️ Fehler melden
report-which = Bei welcher Bedeutung ist der Fehler?
report-what = Danke, ich habe deine Meldung zu „{ $word }“ weitergeleitet. Was genau stimmt nicht?
report-thanks = Danke, ich habe deine Meldung weitergeleitet.
flaw-translation = Die Übersetzung
flaw-example = Das Beispiel
flaw-grammar = Formen oder Grammatik
privacy-model-cache = Um schneller zu antworten, speichere ich die Auskünfte des Modells zusammen mit dem Wort oder der Antwort, um die es geht, aber ohne deine ID.
privacy-reports = Wenn du einen Fehler meldest, sieht die Person, die diesen Bot betreibt, das Wort und deine Antwort.

## placement.ftl

placement-offer = 🤔 Ich kenne mein Niveau nicht
placement-intro = Finden wir dein Niveau heraus. Je nach deinen Antworten werden die Wörter schwerer oder leichter. Wenn du eines nicht kennst, sag es einfach.
placement-question =
    Frage { $number } von { $total }. Was bedeutet dieses Wort?
    <b>{ $word }</b>
placement-leave = ‹ Niveau selbst wählen
placement-result = Richtige Antworten: { $right } von { $total }. <b>{ $level }</b> dürfte gut zu dir passen. Ändern kannst du das unter /settings.

## reading.ftl

go-read = 📰 Meine Texte
command-read = Wörter aus einem Text lernen
read-how =
    📰 <b>Lerne mit deinen eigenen Texten</b>
    Füge einen Text auf { $language } ein, leite ihn weiter oder schick eine Datei. Ich sage dir, wie viel du davon kennst, und suche die Wörter heraus, die sich lohnen.
read-formats = Es gehen Artikel, Untertitel und Bücher: TXT, SRT, VTT, ASS, EPUB, FB2, DOCX, PDF oder HTML, bis { $megabytes } MB.
read-listed = Unten stehen deine Texte (ich behalte die letzten { $most }), jeweils mit dem Anteil der Wörter, die du kennst.
read-length = { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
read-known = Du kennst wahrscheinlich { $percent } % dieses Texts.
read-ready = Du kannst loslegen.
read-nearly-ready = Fast so weit: Den Rest kannst du dir erschließen.
read-with-effort = Mit einem Wörterbuch schaffst du ihn.
read-too-hard = Im Moment wird es noch mühsam.
read-your-words = Wörter, die du daraus lernst: { $count }. Davon kannst du schon { $known }.
read-after-yours = Lerne sie alle, dann kommst du auf { $percent } %.
read-send-again = Die übrigen Wörter dieses Texts habe ich nicht mehr. Schick ihn noch einmal, um weitere auszuwählen.
read-remove = 🗑 Text entfernen
read-remove-question = „{ $title }“ aus deinen Texten entfernen? Die Wörter, die du daraus hinzugefügt hast, bleiben.
read-remove-yes = 🗑 Ja, entfernen
read-after = { $count ->
        [one] Lerne dieses Wort, dann kommst du auf { $percent } %.
       *[other] Lerne diese { $count } Wörter, dann kommst du auf { $percent } %.
    }
read-nothing-new = In diesem Text habe ich keine neuen Wörter für dein Niveau.
read-untranslated = Keine Übersetzung für: { $words }
read-know = Kenne ich
read-not-known = ↩️ Kenne ich nicht
read-add-ticked = ➕ Ausgewählte ({ $count })
read-add-best = ➕ Top { $count }
read-add-all = ➕ Alle ({ $count })
read-senses = 🔀 Bedeutungen
read-which-word = Wähle ein Wort, um seinen Satz und seine anderen Bedeutungen zu sehen.
read-which-sense = Was bedeutet es hier?
read-one-sense = Ich habe nur diese Bedeutung. Für eine eigene schick mir <i>/add Wort = Übersetzung</i>.
read-added = ✅ Hinzugefügte Wörter: { $count }. Jedes behält seinen Satz aus deinem Text als Beispiel.
read-had-them = Diese Wörter lernst du schon.
read-lesson = ▶️ Lektion mit diesen Wörtern
task-two-gaps = Fülle beide Lücken in einer Nachricht
read-nothing-to-ask = Von diesen Wörtern ist keines mehr zu üben.
read-more-words = ☑️ Wörter wählen
read-undo = ↩️ Rückgängig
read-undo-question = Das Hinzufügen rückgängig machen? Wörter, die dann aus deinem Wörterbuch verschwinden: { $count }.
read-undo-yes = ↩️ Ja, rückgängig
read-undone = Rückgängig gemacht. Entfernte Wörter: { $count }.
read-ask-model = ✨ Mit KI prüfen
read-consent =
    Ein Sprachmodell kann erkennen, was jedes Wort in deinem Text bedeutet, und die Wörter übersetzen, die mir fehlen.

    Dafür würde ich ihm bis zu { $count } Wörter auf einmal senden, jedes mit seinem Satz, und nur, wenn du auf diesen Button tippst. Deine ID und deinen Namen bekommt es nie, und niemand sonst sieht seine Antworten.

    Ich frage nur einmal. Unter /read kannst du dich umentscheiden.
read-agree = ✅ Ja, Sätze senden
read-withdraw = 🔒 Keine Sätze mehr an die KI
read-withdrawn = Ich sende keine Sätze mehr, ohne zu fragen.
read-checked = ✨ Geprüfte Wörter: { $asked }. Geänderte Bedeutungen: { $changed }. Neu übersetzt: { $new }.
read-over-budget = Dein Limit für das Sprachmodell ist für heute erreicht. Wörter und ihre Bedeutungen kannst du weiterhin selbst auswählen.
read-model-failed = Das Sprachmodell antwortet gerade nicht. Versuch es später noch einmal oder wähle die Bedeutungen selbst.
read-text-or-list = Ist das ein Text, aus dem ich Wörter heraussuchen soll, oder eine Wortliste zum Importieren?
read-as-text = 📰 Ein Text
read-as-list = 📥 Eine Wortliste
read-other-language = Dieser Text scheint auf { $found } zu sein, aber du lernst gerade { $learned }.
read-switch = 🌍 Zu { $language } wechseln und lesen
read-link = Links öffne ich nicht. Kopiere den Text von der Seite und füge ihn hier ein, oder speichere die Seite und schick mir die Datei.
read-picture = Text in Bildern kann ich nicht lesen. Füge den Text selbst ein oder schick ihn als Datei.
read-no-words = Darin habe ich keine Wörter zum Lernen gefunden.
read-too-much = Dieser Text ist zu groß für mich. Teile ihn auf und schick die Teile nacheinander.
read-died = Das Lesen ist unerwartet abgebrochen, ich habe nichts hinzugefügt. Versuch es bitte noch einmal.
read-scanned-pages = ⚠️ Ausgelassene Seiten (Scans ohne Text): { $count }.
read-damaged-parts = ⚠️ Ein Teil der Datei ist beschädigt, deshalb habe ich nur den Rest gelesen.
privacy-texts = Von einem Text, den du schickst, speichere ich den Titel, wie oft jedes Wort vorkommt, und die Sätze der Wörter, die du hinzufügst. Während du auswählst, behalte ich einen Tag lang auch die Sätze der anderen vorgeschlagenen Wörter. Der Text selbst bleibt höchstens etwa eine Stunde gespeichert.
privacy-texts-model = Sätze aus deinen Texten gehen erst an das Modell, wenn du zustimmst, und seine Antworten dazu siehst nur du.

## reminders.ftl

reminder = 🔔 Zeit, { $language } zu üben.
reminder-due = { $count ->
        [0] Es gibt nichts zu wiederholen, also ist Zeit für neue Wörter.
        [one] { $count } Wort wartet auf die Wiederholung.
       *[other] { $count } Wörter warten auf die Wiederholung.
    }
reminder-open-lesson = Deine Lektion geht da weiter, wo du aufgehört hast.
reminder-streak-at-stake = 🔥 Übe heute, damit deine { $days }-Tage-Serie nicht reißt.
reminder-streak-freeze = 🔥 Übe heute, sonst muss ein Joker deine { $days }-Tage-Serie retten.
reminder-streak-safe = 🔥 Deine { $days }-Tage-Serie ist für heute gesichert.
reminder-last = Das ist vorerst meine letzte Erinnerung. Deine Wörter warten hier, bis du wiederkommst.
reminder-start = ▶️ Lektion starten
reminder-continue = ▶️ Lektion fortsetzen
reminder-later = ⏰ Später
reminder-off = 🔕 Abschalten
reminder-postponed = Alles klar, ich erinnere dich { $days ->
        [0] heute
        [1] morgen
       *[other] am { $day }
    } um { $time } Uhr.
reminders-are-off = Erinnerungen sind aus. Unter /settings kannst du sie wieder einschalten.

## settings.ftl

settings =
    ⚙️ <b>Einstellungen</b>
    Muttersprache: { $native }
    Anzeigesprache: { $interface }
    Du lernst: { $target }, { $level }
    Wörter pro Lektion: { $size }
    Tempo: { $pace }
    Zeitzone: { $zone } (jetzt { $time })
    Erinnerungen: { $reminders ->
        [on] an
       *[off] aus
    }
go-native = Muttersprache
go-interface = Anzeigesprache
go-level = Niveau
go-size = Lektionslänge
go-pace = Tempo
go-zone = Zeitzone
go-variety = Regionale Wörter
reminders-turn-off = 🔕 Nicht erinnern
reminders-turn-on = 🔔 Erinnere mich
ask-interface = In welcher Sprache soll ich mit dir sprechen?
ask-variety = Wenn sich ein Wort je nach Region unterscheidet: Welches soll ich dir beibringen und zuerst zeigen? Als Antwort zählen immer beide.
variety-US = 🇺🇸 Amerikanisch
variety-GB = 🇬🇧 Britisch
variety-ES = 🇪🇸 Spanien
variety-LA = 🌎 Lateinamerika
ask-size = Wie viele Wörter soll eine Lektion haben? Die Änderung gilt ab der nächsten Lektion.
ask-pace =
    Möchtest du lieber mehr Wörter können oder sie sicherer beherrschen?

    <b>Mehr Wörter</b>: Weniger Wiederholungen lassen Platz für Neues, aber du machst mehr Fehler.
    <b>Mehr Sicherheit</b>: Wörter kommen früher wieder. Du vergisst weniger, lernst aber weniger neue.

    Die Änderung gilt für jedes Wort ab deiner nächsten Antwort darauf.
pace-name = { $pace ->
        [more] Mehr Wörter
        [surer] Mehr Sicherheit
       *[balanced] Ausgewogen
    }
ask-zone = Deine Zeitzone bestimmt, wann dein Tag beginnt und wann ich dich erinnern darf. Wähle eine Stadt, oder schreib eine Großstadt in deiner Nähe oder eine Angabe wie UTC+1.
unknown-zone = Diese Zeitzone kenne ich nicht. Versuch es mit der Hauptstadt deines Landes oder einer Angabe wie UTC+1.
level-keep-or-restart = Zu <b>{ $level }</b> wechseln? Du kannst deine Wörter und deine Statistik behalten oder neu anfangen.
level-keep = Behalten, { $level }-Wörter ergänzen
level-restart = Neu anfangen
level-confirm-restart = Deine Lektionen, deine Serie und deine Statistik für { $language } löschen und auf { $level } neu anfangen? Selbst hinzugefügte Wörter bleiben und gelten wieder als neu. Das lässt sich nicht rückgängig machen.
level-restart-yes = Ja, neu anfangen
level-changed = Dein Niveau ist jetzt <b>{ $level }</b>. { $added ->
        [0] Neue Wörter kommen ab jetzt von diesem Niveau.
        [one] Ich habe { $added } Wort hinzugefügt.
       *[other] Ich habe { $added } Wörter hinzugefügt.
    }
go-own-language = Sprache und Region
go-questions = Fragearten
own-language =
    Muttersprache: { $native }
    Anzeigesprache: { $interface }
ask-questions = Tippe auf eine Einstellung, um sie ein- oder auszuschalten.
switch-name = { $switch ->
        [listening] Hörfragen
        [shows_transliteration] Umschrift
        [types_in_latin] Keine russische Tastatur
       *[taps_only] Nur Buttons
    }
switch-note = { $switch ->
        [listening] <b>Hörfragen</b>: Ab und zu hörst du ein Wort und schreibst es.
        [shows_transliteration] <b>Umschrift</b>: Auf A1 stehen russische Wörter auch in lateinischen Buchstaben da: приве́т [privét].
        [types_in_latin] <b>Keine russische Tastatur</b>: „privet“ zählt in Antworten und beim Nachschlagen als „привет“.
       *[taps_only] <b>Nur Buttons</b>: Jede Frage hat Antworten zur Auswahl, du schreibst also nie. Geschriebenes bleibt allerdings besser hängen.
    }

## sound.ftl

sound-missing = Für dieses Wort gibt es keine Aufnahme.
sound-coming = Einen Moment, die Aufnahme kommt gleich.
sound-failed = 🔇 Die Aufnahme hat nicht geklappt. Versuch es bitte später noch einmal.
sound-forbidden = 🔇 Deine Telegram-Einstellungen blockieren Sprachnachrichten. Um Wörter zu hören, erlaube sie für diesen Bot unter Einstellungen → Privatsphäre und Sicherheit → Sprachnachrichten.

## start.ftl

greeting = 👋 Hallo! Ich bin Lexiloop. Ich bringe dir in kurzen Lektionen Vokabeln bei und wiederhole jedes Wort mit dir, bevor du es vergisst.
ask-native = Was ist deine Muttersprache?
ask-target = Welche Sprache möchtest du lernen?
ask-level = Wie gut kannst du { $language }?
level-A1 = ich fange gerade an
level-A2 = einfache Alltagssätze
level-B1 = Gespräche im Alltag
level-B2 = sicher bei vielen Themen
level-C1 = fließend
level-C2 = fast muttersprachlich
ready = Alles bereit: <b>{ $language }, { $level }</b>. { $words ->
        [0] Dein Wörterbuch ist noch leer.
        [one] Für den Anfang habe ich { $words } Wort ausgesucht.
       *[other] Für den Anfang habe ich { $words } häufige Wörter auf deinem Niveau ausgesucht.
    }
ready-topics = Lieber zuerst Wörter zu Reisen, Arbeit oder Essen? Wähle deine Themen, jetzt oder später.
menu = Du lernst <b>{ $language }, { $level }</b>.
due-today = { $count ->
        [one] { $count } Wort wartet
       *[other] { $count } Wörter warten
    } auf die Wiederholung.
continue-lesson = ▶️ Lektion fortsetzen
languages = <b>Deine Sprachen</b>
languages-line = { $name }: { $level }, { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörter
    }
languages-choose = Mit welcher machen wir weiter? Jede hat ihren eigenen Fortschritt.
language-not-offered = { $language } gibt es hier leider nicht. Zur Auswahl stehen: { $offered }.
menu-read = 📰 Text lesen
go-practice = 🧩 Üben
go-more = ⚙️ Klassen, Einstellungen …
menu-practice = Sieh dir deine nächsten neuen Wörter an, übe Wortformen oder wähle, was du lernen willst.
menu-more = Was brauchst du?

## stats.ftl

stats-title = 📊 <b>Dein Fortschritt: { $language }, { $level }</b>
stats-words =
    Wörter insgesamt: { $total }
    🏆 Gemeistert: { $mastered }
    🌱 In Arbeit: { $started }
    🆕 Neu: { $new }
stats-lessons = Lektionen: { $count }
stats-accuracy = <b>Richtige Antworten</b>
stats-direction = { $source } → { $target }: { $percent } % von { $answers }
stats-level =
    <b>Niveau { $level }</b>
    { $bar } du schreibst { $done } von { $total }
stats-known = 🧠 Heute wüsstest du <b>{ $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }</b>.
stats-hardest = <b>Die schwierigsten Wörter</b>
chart-known = { $count ->
        [one] Wort
       *[other] Wörter
    } wüsstest du heute
chart-calendar = Antworten pro Tag
chart-accuracy = Richtige Antworten
chart-no-answers = noch keine Antworten
chart-reviews = Bald zu wiederholen

## teachers.ftl

class-teachers-menu = 🎓 Um deinen Lernenden Wörter oder Unterlagen zu schicken, öffne zuerst ihre Klasse. Um selbst Wörter nachzuschlagen und Lektionen zu machen, fang eine Sprache an.
class-i-teach = 🎓 Ich unterrichte
class-learn-too = 🌍 Sprache lernen
settings-of-teacher =
    ⚙️ <b>Einstellungen</b>
    Muttersprache: { $native }
    Anzeigesprache: { $interface }
    Zeitzone: { $zone } (jetzt { $time })

    Die Termine deiner Aufgaben und Berichte richten sich nach dieser Zeitzone.

## topics.ftl

go-topics = 🗂 Themen
go-topic-lessons = ▶️ Lektion zu einem Thema
topics-title =
    🗂 <b>Themen: { $language }, { $level }</b>
    So viele Wörter schreibst du schon selbst:
topics-line = { $topic }: { $done } von { $total }
topics-any = Neue Wörter kommen aus allen Themen. Hake die an, die du zuerst möchtest.
topics-chosen = Neue Wörter kommen zuerst aus den angehakten Themen, dann aus den übrigen.
topics-none = Auf diesem Niveau habe ich keine nach Themen sortierten Wörter.
topics-all = Alle Themen
topics-pick-lesson = Um welches Thema soll es gehen? Läuft gerade eine Lektion, endet sie, und deine Antworten zählen trotzdem.
topics-nothing-to-ask = Zu diesem Thema habe ich auf deinem Niveau nichts mehr abzufragen.
hardest-lesson = 💪 Schwierige Wörter üben
hardest-none = Du hast gerade keine schwierigen Wörter.
topic-people = 👪 Menschen
topic-feelings = 💛 Gefühle
topic-health = 🩺 Gesundheit
topic-food = 🍎 Essen
topic-home = 🛋 Wohnen
topic-everyday = ☕ Alltag
topic-shopping = 🛍 Einkaufen
topic-travel = 🧳 Reisen
topic-city = 🏙 Stadt
topic-nature = 🌿 Natur
topic-time = 🕰 Zeit und Zahlen
topic-work = 💼 Arbeit
topic-business = 📈 Wirtschaft
topic-education = 🎓 Bildung
topic-science = 🔬 Forschung, Technik
topic-culture = 🎭 Kultur
topic-leisure = ⚽ Sport und Freizeit
topic-society = 🏛 Gesellschaft
topic-law = ⚖️ Recht
topic-mind = 💭 Denken
topic-communication = 💬 Kommunikation
topic-actions = 🏃 Tätigkeiten
topic-qualities = 🎨 Eigenschaften

## words.ftl

words-all = 📖 <b>Deine Wörter</b>: { $count }
words-parked = ⏸ <b>Geparkte Wörter</b>: { $count }
words-found = 🔎 { $count ->
        [0] Keines deiner Wörter passt
        [one] { $count } Wort passt
       *[other] { $count } Wörter passen
    } zu „{ $search }“.
words-page = Seite { $page } von { $pages }
words-legend = 🆕 neu · 🌱 auswählen · ✍️ schreiben · 🏆 gemeistert · ⏸ geparkt
go-search = 🔎 Suchen
show-parked = ⏸ Geparkte
ask-search = Schreib ein Wort oder einen Teil davon, in einer der beiden Sprachen.
status-new = Noch nicht abgefragt
status-learning = Du wählst es aus Antworten
status-reviewing = Du schreibst es selbst
status-mastered = Gemeistert
card-synonyms = Auch: { $words }
card-answers = Richtig: { $right }, falsch: { $wrong }, richtig in Folge: { $run }
card-due = Nächste Wiederholung: { $day }
card-parked = ⏸ Geparkt: Ich frage es erst wieder ab, wenn du es zurückholst.
card-removed = 🗑 Aus deinen Wörtern entfernt.
park = ⏸ Parken
restore = ↩️ Zurückholen
remove = 🗑 Entfernen
