### The interface in French, written by a language model. Each heading names a file in texts/en/.
### The learner is "tu". The spaces before high punctuation and inside guillemets are no-break.
### A name never follows "le", "de" or "que", which would have to elide before a vowel.

## achievements.ftl

go-achievements = 🏅 Succès
achievements-title = 🏅 <b>Succès : { $earned } sur { $total }</b>
achievements-ahead = <b>À débloquer</b>
achievements-reached = pour l’instant : { $reached }
achievements-reached-percent = pour l’instant : { $reached } %
achievements-rules = Ils sont attribués à la fin d’une leçon où tu écris un mot de mémoire.
achievements-new = 🏅 <b>{ $count ->
        [one] Nouveau succès !
       *[other] Nouveaux succès !
    }</b>
achievement-from-memory = ✍️ <b>De mémoire</b> : écrire un mot correctement, sans indice
achievement-flawless = 💎 <b>Sans faute</b> : écrire { $target } mots en une leçon, sans erreur ni indice
achievement-comeback = 🧗 <b>Revanche</b> : écrire un mot que tu avais raté { $target } fois
achievement-long-memory = 🐘 <b>Mémoire d’éléphant</b> : écrire un mot après { $target } jours sans le voir
achievement-roots = 🌱 <b>Premières racines</b> : retenir durablement { $target } mots
achievement-tree = 🌳 <b>Arbre à mots</b> : retenir durablement { $target } mots
achievement-forest = 🌲 <b>Forêt de mots</b> : retenir durablement { $target } mots
achievement-first-mastered = 🏆 <b>À toi pour de bon</b> : maîtriser un mot
achievement-collector = 👑 <b>Belle collection</b> : maîtriser { $target } mots
achievement-week = 🔥 <b>Semaine complète</b> : atteindre une série de { $target } jours
achievement-month = 📅 <b>Bonne habitude</b> : atteindre une série de { $target } jours
achievement-specialist = 🔎 <b>Spécialiste</b> : savoir écrire tous les mots d’un thème à ton niveau
achievement-halfway = ⛰ <b>À mi-chemin</b> : savoir écrire { $target } % des mots de ton niveau
achievement-summit = 🏔 <b>Au sommet</b> : savoir écrire { $target } % des mots de ton niveau
achievement-polyglot = 🌍 <b>Polyglotte</b> : retenir durablement { $target } mots par langue, dans deux langues

## alphabet.ftl

go-alphabet = 🔤 Alphabet russe
command-alphabet = Apprendre à lire le russe
alphabet-offer = Tu ne lis pas encore le cyrillique ? L’alphabet s’apprend en une dizaine de minutes.
alphabet-intro =
    <b>L’alphabet russe</b>
    33 lettres en { $steps } petites étapes, chacune avec de vrais mots à lire. Un accent, comme dans <i>ма́ма</i>, indique la syllabe accentuée.
alphabet-step = <b>Étape { $number } sur { $steps }</b>
alphabet-letter = <b>{ $letter }</b> ({ $latin }) : { $sound }
alphabet-read = Lire des mots ›
alphabet-letters = ‹ Les lettres
alphabet-question = Comment ça se lit ?
alphabet-right = ✅ { $word } se lit <b>{ $reading }</b> : { $meaning }.
alphabet-wrong = ❌ { $word } se lit <b>{ $reading }</b> : { $meaning }.
alphabet-step-done = Tu connais déjà { $count } lettres sur 33.
alphabet-next = Lettres suivantes ›
alphabet-finished = 🎉 Tu connais les 33 lettres. Tu sais lire le russe !

## ask.ftl

go-ask = 🎓 Demander
tutor-invitation = Une question de grammaire ou de vocabulaire en { $language } ? Demande-moi quand employer un temps, ce qui distingue deux mots, les formes d’un mot ou sa prononciation.
tutor-will-pass-on = Si mon cours n’a pas la réponse, je transmettrai ta question à un professeur, sans ton nom.
tutor-no-course = Je n’ai pas encore de cours de grammaire pour cette langue ({ $language }), je ne peux donc pas répondre à tes questions. Les leçons et la recherche de mots fonctionnent comme d’habitude.
tutor-no-question = Je ne vois pas de question. Que veux-tu savoir sur la grammaire en { $language } ?
tutor-not-covered = Mon cours de grammaire n’en parle pas, et je préfère ne rien inventer. S’il s’agit de grammaire, essaie de nommer le sujet ou le mot.
tutor-other-language = Ce cours n’existe pas dans la langue de ton interface, le voici donc en { $language }.
tutor-topics = Points abordés : { $names }.
tutor-read-next = À lire ensuite :
tutor-too-many = Le nombre de questions par message est limité à { $limit }. Envoie-moi les autres séparément.
tutor-passed-on = J’ai transmis ta question à un professeur, sans ton nom. Il ne peut pas te répondre ici, mais il pourra compléter le cours.
tutor-not-passed-on = Cette fois, je n’ai pas pu transmettre ta question au professeur.
go-teacher = ✉️ Demander au prof
tutor-more = En savoir plus
tutor-example = Un exemple
tutor-unhelpful = 👎 Ça ne m’aide pas
tutor-look-up = 🔎 Chercher l’expression
tutor-sorry = Désolé. Essaie de reformuler ta question, ou choisis ci-dessous.
tutor-nothing-more = Mon cours n’en dit pas plus.
tutor-source = Source : { $places }
tutor-not-attested = <b>{ $phrase }</b> ne figure dans aucun de mes exemples.
tutor-no-teacher = Il n’y a pas de professeur à qui écrire ici, mais tu peux me poser ta question.
tutor-write-to-teacher = Écris ta question pour le professeur. Je la transmettrai avec nos derniers messages, mais sans ton nom.
privacy-tutor = Tes questions au tuteur et ses réponses sont conservées un jour, pour que tu puisses poursuivre la conversation.
tutor-class-invitation = Je réponds à partir des supports de ta classe : { $names }.
tutor-will-ask-class = Si je n’ai pas la réponse, ton professeur reçoit la question avec ton nom dans la classe, et peut y répondre ici.
tutor-teacher-will-see = Si tu demandes au professeur, il verra ton nom dans la classe, cette question (et la précédente, si elle y fait suite) et ma réponse.
tutor-which-teacher = Au professeur de quelle classe veux-tu écrire ?
tutor-would-come-to-you = Un élève qui pose cette question dans ta classe peut te la transmettre.
tutor-not-found = Je n’ai trouvé de réponse ni dans les supports de la classe ni ailleurs, et je préfère ne rien inventer.
tutor-no-more-found = Je n’ai rien de plus à ce sujet.
tutor-kept-answer = réponse du professeur

## class_notes.ftl

notes-button = 🎓 Supports et questions
notes-student-button = 🎓 Questions
notes-about = Envoie tes supports de cours : /ask s’en servira aussi pour répondre à tes élèves, en citant le fichier et la section. Les questions sans réponse t’arriveront ici.
notes-add = ➕ Ajouter un support
notes-try = 🎓 Tester une question
notes-files-button = 📄 Fichiers : { $count }
notes-waiting-button = 📩 En attente : { $count }
notes-kept-button = 📌 Réponses gardées : { $count }
notes-send = Envoie tes supports en un ou plusieurs fichiers. Les élèves peuvent en voir n’importe quel passage : retire donc les corrigés et les notes. Un fichier remplace celui qui porte déjà le même nom.
notes-send-instead = Envoie le fichier qui remplace <b>{ $name }</b>. L’ancien reste en place tant que je n’ai pas lu le nouveau.
notes-formats = Je lis les formats Word, PDF, PowerPoint, Markdown, HTML, EPUB et texte, jusqu’à { $limit } Mo. Les supports avec des titres donnent les meilleures réponses.
notes-as-file = Envoie tes supports sous forme de fichier. Je ne sais pas lire les photos, et un message est trop court pour cela.
notes-reading = ⏳ Je lis <b>{ $name }</b>, et je t’écris dès que j’ai fini.
notes-ready = ✅ Dans cette classe, /ask s’appuie maintenant sur <b>{ $name }</b>.
notes-not-added = Je n’ai pas pu ajouter <b>{ $name }</b>. Les supports de la classe n’ont pas changé.
notes-found = Sections : { $sections }. Termes définis : { $terms }. Langue : { $language }.
notes-topics = Premiers sujets : { $names }
notes-no-headings = Ce fichier n’a pas de titres, les réponses ne pourront donc pas citer de section.
notes-unread-scans = ⚠️ Pages scannées non lues : { $count }
notes-unread-pictures = ⚠️ Images non lues : { $count }
notes-unread-objects = ⚠️ Graphiques et objets incorporés non lus : { $count }
notes-unread-damaged = ⚠️ Parties endommagées non lues : { $count }
notes-on-pages = (p. { $pages })
notes-too-much = La lecture de ce fichier demande trop de temps ou de mémoire. Découpe-le en fichiers plus petits.
notes-build-failed = Un problème est survenu pendant la lecture. Renvoie le fichier ou enregistre-le dans un autre format.
notes-too-long = Les supports d’une classe peuvent compter jusqu’à { $limit } caractères. Ce fichier en compte { $size }, et il reste de la place pour { $room }. Raccourcis-le ou retire un autre fichier.
notes-too-many-files = Une classe peut avoir jusqu’à { $limit } fichiers. Retires-en un ou regroupes-en plusieurs.
notes-files = Fichiers de la classe <b>{ $name }</b> : { $count }
notes-replace = 🔄 Remplacer
notes-remove = 🗑 Retirer
notes-remove-question = Retirer <b>{ $name }</b> ? /ask ne s’en servira plus pour répondre.
notes-try-prompt = Écris une question comme le ferait un élève, et tu verras ce qu’il recevrait.
notes-follows-up = Elle fait suite à : <i>{ $question }</i>
notes-did-not-help = Ma réponse n’a pas suffi :
notes-how-to-answer = Réponds à ce message, ou appuie sur « Répondre ».
notes-closed-already = Tu as déjà traité cette question, mais tu peux compléter ta réponse.
notes-answer = ✍️ Répondre
notes-dismiss = ✖️ Écarter
notes-all-questions = 📩 Questions en attente
notes-write-answer = Écris ta réponse, et je l’enverrai à l’élève.
notes-answer-in-text = Je ne peux transmettre que du texte, je n’ai donc rien envoyé. Écris ta réponse.
notes-answer-too-long = Rien n’a été envoyé : tes réponses à une même question sont limitées à { $limit } caractères en tout.
notes-answer-sent = J’ai envoyé ta réponse.
notes-answer-waits = Je n’ai pas pu joindre l’élève, qui m’a peut-être bloqué. Je continue d’essayer, et ta réponse l’attend dans /class.
notes-keep-offer = Si tu la gardes, je la donnerai au prochain qui posera cette question, sans le nom ni les mots de l’élève.
notes-keep = 📌 Garder pour les autres
notes-dismissed = Question écartée. J’ai dit à l’élève qu’il n’y aura pas de réponse ici.
notes-dismissal-waits = Question écartée. Je n’ai pas pu joindre l’élève, qui le verra dans /class.
notes-question-gone = Cette question n’existe plus, je n’ai donc rien envoyé ni gardé. L’élève a quitté la classe, ou la question est close depuis longtemps.
notes-waiting = Questions en attente dans <b>{ $name }</b> : { $count }
notes-kept = Réponses gardées dans <b>{ $name }</b> : { $count }
notes-is-kept = 📌 Réponse gardée. Le prochain qui posera la question verra exactement ceci :
notes-withdraw = 🗑 Retirer
notes-cannot-keep = Je ne peux pas garder celle-ci : la question n’a pas de sujet qui me permettrait de la reconnaître.
notes-too-many-kept = Une classe peut avoir jusqu’à { $limit } réponses gardées. Retires-en une d’abord.
notes-student-about = Pose-moi ta question, je chercherai aussi dans les supports de ton professeur. Ou écris-lui : tes questions et ses réponses s’affichent ici.
notes-my-questions = 📩 Mes questions
notes-write-question = Écris ta question pour le professeur de la classe <b>{ $name }</b>. Il ne verra que ce message et ton nom : { $student }.
notes-passed-on = J’ai envoyé ta question au professeur de la classe <b>{ $name }</b>, avec ton nom : { $student }. La réponse arrivera ici.
notes-teacher-unreachable = Je n’arrive pas à joindre le professeur de la classe <b>{ $name }</b>. Ta question est enregistrée et je continue d’essayer, mais si c’est urgent, contacte-le autrement.
notes-teacher-answers = 💬 Le professeur de la classe <b>{ $name }</b> répond à ta question :
notes-still-waiting = ⏳ Le professeur de la classe <b>{ $name }</b> n’a pas encore répondu :
notes-teacher-dismissed = Le professeur de la classe <b>{ $name }</b> a vu ta question, mais n’y répondra pas ici :
notes-question-too-long = Rien n’a été envoyé : une question au professeur est limitée à { $limit } caractères.
notes-asked-already = Ton professeur a déjà cette question. La réponse arrivera ici.
notes-enough-for-today = Rien n’a été envoyé : je transmets au plus { $limit } de tes questions en 24 heures. Repose-la demain.
privacy-notes = Une classe conserve le texte des supports de son professeur et les réponses qu’il garde, sans aucun nom ni question d’élève. Une question à ton professeur est conservée jusqu’à 30 jours après qu’il l’a traitée, ou jusqu’à ton départ.

## classes.ftl

go-class = 🎓 Classes
command-class = Enseigner ou voir mes classes
class-intro =
    🎓 <b>Classes</b>
    Tu enseignes une langue ? Crée une classe, donne les mots de la semaine, et vois qui s’entraîne et ce qui pose problème.
class-how-to-join = Tu es élève ? Demande le lien de la classe à ton professeur.
class-yours =
    <b>Tes classes</b>
    🎓 tu enseignes · 🎒 tu apprends
class-new = ➕ Créer une classe
class-open = 🎓 Voir la classe
class-ask-language = Quelle langue la classe apprend-elle ?
class-ask-name = Comment s’appelle la classe ? Les élèves verront ce nom.
class-bad-name = Un nom doit contenir une lettre ou un chiffre, et { $most } caractères au plus. Envoies-en un autre.
class-too-many-classes = Tu peux avoir jusqu’à { $most } classes. Fermes-en une d’abord.
class-student-count = Élèves : { $count }
class-no-tasks = Pas encore de devoirs.
class-invite-first = Appuie sur « Inviter » pour obtenir le lien à envoyer à tes élèves.
class-assign = ➕ Nouveau devoir
class-report = 📊 Bilan
class-assignments = 📝 Devoirs
class-students = 👥 Élèves
class-link = 🔗 Inviter
class-manage = ⚙️ Gérer
class-link-on = Envoie ce lien à tes élèves. Toute personne qui l’a peut rejoindre la classe, dans la limite de { $most } places.
class-link-off = La classe n’a pas de lien pour le moment : personne ne peut la rejoindre.
class-link-make = 🔗 Créer un lien
class-link-replace = 🔄 Remplacer le lien
class-link-revoke = 🚫 Désactiver le lien
class-link-changed = C’est fait. Les anciens liens ne fonctionnent plus.
class-rename = ✏️ Renommer
class-close = 🗑 Fermer la classe
class-close-question = Fermer « { $name } » définitivement ? Ses devoirs, bilans, supports et réponses enregistrées seront effacés. Les élèves gardent leurs mots et leurs progrès.
class-close-yes = 🗑 Oui, la fermer
class-remove = 🚪 Retirer de la classe
class-remove-question = Retirer { $name } ? Tu ne verras plus son travail, et cette personne ne pourra revenir qu’avec ton accord.
class-remove-yes = 🚪 Oui, retirer
class-readmit = Réadmettre les élèves retirés ({ $count })
class-readmitted = Ils peuvent de nouveau rejoindre la classe avec le lien.
class-ask-words =
    Envoie les mots, un par ligne ou dans un fichier (jusqu’à { $most }). Tu peux ajouter tes propres traductions en { $native } :
    <i>mot = traduction</i>
class-or-list = Ou choisis une de tes listes.
class-translate-into = 🌍 Je traduis en { $language }
class-no-words = Je n’y trouve aucun mot à donner en devoir.
class-other-language = Ces mots ne semblent pas être dans la langue de la classe, ou leurs traductions ne sont pas dans celle que tu as choisie.
class-too-many-words = Un devoir contient jusqu’à { $most } mots. Répartis-les en plusieurs devoirs.
class-no-room = Une classe contient jusqu’à { $assignments } devoirs et { $words } mots en tout. Retire d’abord un ancien devoir.
class-unknown-words = ⚠️ Ignorés, faute de traduction : { $words }. Pour les inclure, reviens en arrière et renvoie les mots avec leur traduction.
class-skipped-lines = ⚠️ Lignes ignorées : { $lines }.
class-draft = 📝 <b>{ $title }</b> · { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
class-ask-date = C’est pour quand ? Appuie sur une date ou écris-la en chiffres, par exemple « 15/03 ».
class-confirm-date = Appuie sur la date pour la confirmer pour « { $title } », ou écris-en une autre.
class-unclear-date = Je n’ai pas compris cette date. Écris le jour et le mois en chiffres, par exemple « 15/03 ».
class-date-out-of-range = La date doit être comprise entre aujourd’hui et le { $last }. Envoies-en une autre.
class-ask-title = Quel titre donner au devoir ?
class-assigned = ✅ Le devoir est donné. { $count ->
        [0] Les élèves recevront les mots en rejoignant la classe.
        [one] Je préviendrai ton élève en journée, à son heure locale. Ceux qui arrivent avant la date recevront aussi les mots.
       *[other] Je préviendrai tes { $count } élèves en journée, à leur heure locale. Ceux qui arrivent avant la date recevront aussi les mots.
    }
class-date-moved = ✅ La date est enregistrée. Les élèves la voient dans /class, sans recevoir de second message.
class-see-progress = 📊 Progrès
class-pick-task = Choisis un devoir pour voir où en est chaque élève.
class-words-and-date = 📅 Mots et date
class-withdraw = 🗑 Retirer
class-withdraw-question = Retirer « { $title } » ? Ce devoir disparaîtra de tes bilans. Les élèves gardent les mots.
class-withdraw-yes = 🗑 Oui, le retirer
class-invited = On t’invite à rejoindre une classe :
class-consent =
    <b>Le professeur verra</b>
    • le nom que tu choisis ;
    • combien de mots des devoirs tu as commencés et combien tu en sais, y compris ceux appris avant ;
    • les jours où tu travailles ces mots à partir de maintenant, et ton nombre de bonnes réponses ;
    • tes erreurs sur ces mots, mêlées à celles de la classe et sans ton nom ;
    • avec ton nom, toute question posée dans /ask à laquelle je ne sais pas répondre ou que tu lui transmets.

    <b>Il ne verra pas</b> ton compte Telegram, tes réponses passées, ni tes autres mots, textes, questions et langues.

    Je t’enverrai un message par devoir. Tu peux quitter la classe à tout moment avec /class, et tu disparaîtras de ses bilans.
class-join = ✅ Rejoindre la classe
class-ask-own-name = Quel nom le professeur doit-il voir ? Écris-le.
class-use-name = Utiliser « { $name } »
class-name-taken = Quelqu’un porte déjà ce nom dans la classe. Ajoute ton nom de famille ou une initiale.
class-dead-link = Ce lien vers une classe ne fonctionne plus. Demandes-en un nouveau à ton professeur.
class-barred = Le professeur a retiré ton nom de cette classe : lui seul peut t’autoriser à revenir.
class-full = Cette classe est complète : elle accueille jusqu’à { $most } élèves.
class-too-many-joined = Tu peux faire partie de { $most } classes au plus. Quittes-en une d’abord.
class-welcome = ✅ Tu fais partie de la classe. Les mots des devoirs passent avant tes autres nouveaux mots.
class-your-name = Le professeur te voit sous le nom { $name }.
class-nothing-assigned = Il n’y a pas encore de devoir. Je t’écrirai dès qu’il y en aura un.
class-task = <b>{ $title }</b> · { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }, pour le { $day }
class-progress = Commencés : { $begun } · acquis : { $known }
class-before-joining = C’était à rendre avant l’arrivée dans la classe.
class-new-task = 📝 Un nouveau devoir :
class-words-first = Ces mots passent avant tes autres nouveaux mots.
class-untranslated = ⚠️ Mots sans traduction dans ta langue : { $count }. Ils gardent la traduction de ton professeur.
class-practise = ▶️ Les travailler
class-nothing-to-ask = Je n’ai rien à te demander : ces mots sont maîtrisés, mis de côté ou retirés.
class-not-learning = Tu n’apprends pas la langue de cette classe en ce moment. Vérifie /languages et ta langue maternelle dans /settings.
class-seen = 👁 Nom et confidentialité
class-change-name = ✏️ Changer de nom
class-leave = 🚪 Quitter la classe
class-leave-question = Quitter « { $name } » ? Tu disparaîtras des bilans du professeur, et les questions que tu lui as posées seront effacées. Tu gardes tes mots et tes progrès.
class-leave-yes = 🚪 Oui, quitter
class-report-empty = Il y aura un bilan dès que la classe aura des élèves et un devoir.
class-practised = <b>Élèves actifs ces { $days } derniers jours :</b> { $count } sur { $students }
class-and-more = et { $count } de plus
class-standing = 🟢 fini : { $finished } · 🟡 en cours : { $going } · ⚪ pas commencé : { $idle }
class-troubles = <b>Les plus ratés en { $days } jours</b>
class-trouble = • <b>{ $word }</b> — { $translation } : { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
class-practice = Dernier entraînement le { $last }. Réponses en { $days } jours : { $given }, dont justes : { $right }.
class-not-practised = Aucun entraînement sur les mots des devoirs ces { $days } derniers jours.
class-student-progress = { $name } : commencés { $begun }, acquis { $known }
class-what-is-known = Un mot est acquis quand l’élève l’a choisi correctement assez souvent pour passer à l’écrit.
class-rest-in-sheet = La suite est dans le tableau du bilan.
class-chart = 📈 Graphique
class-chart-days = Élèves actifs, sur { $students }
class-chart-tasks = Devoirs
class-chart-finished = fini
class-chart-going = en cours
class-chart-idle = pas commencé
class-chart-words = Élèves ayant raté un mot
class-sheet = 📄 Tableau
class-sheet-failed = Désolé, je n’ai pas pu créer le tableau. Réessaie plus tard.
class-sheet-progress = Devoirs
class-sheet-practice = Réponses par jour
class-sheet-words = Mots difficiles
class-sheet-student = Élève
class-sheet-known = { $title }, { $day } : acquis sur { $size }
class-sheet-begun = { $title }, { $day } : commencés sur { $size }
class-sheet-last = Dernier entraînement
class-sheet-answers = Réponses en { $days } jours
class-sheet-right = Dont justes
class-sheet-word = Mot
class-sheet-translation = Traduction
class-sheet-missed-by = Élèves qui l’ont raté
class-sheet-misses = Erreurs en { $days } jours
class-sheet-wrong = Mauvaises réponses
privacy-classes = Si tu rejoins une classe, je conserve le nom que tu y as choisi. Jusqu’à ton départ, son professeur voit ce nom et ton travail sur les mots des devoirs, comme le détaille /class. Si on te retire de la classe, je m’en souviens pour t’empêcher d’y revenir. Si tu enseignes, je conserve tes classes et tes devoirs.
delete-classes = Les classes où tu enseignes seront fermées. Leurs élèves gardent leurs mots.
export-no-language = Tu n’apprends pas encore de langue, il n’y a donc pas de mots à exporter. Ce fichier contient tout ce que je conserve sur toi, y compris tes classes.

## common.ftl

back = ‹ Retour
go-start = 🏠 Menu
go-lesson = ▶️ Leçon
go-add = ➕ Ajouter un mot
go-words = 📖 Mes mots
go-stats = 📊 Progrès
go-languages = 🌍 Langues
go-settings = ⚙️ Réglages
go-help = ❓ Aide
go-delete = 🗑 Effacer mes données
command-lesson = Commencer ou reprendre une leçon
command-stop = Terminer la leçon
command-add = Chercher et ajouter un mot
command-words = Mes mots
command-stats = Mes progrès
command-ask = Poser une question de langue
command-languages = Changer de langue ou en ajouter une
command-settings = Réglages
command-import = Importer des mots
command-export = Exporter mes mots
command-start = Menu principal
command-help = Comment ça marche
command-cancel = Annuler l’étape en cours
command-privacy = Les données conservées sur moi
command-delete = Effacer toutes mes données
help =
    <b>Comment ça marche</b>
    D’abord, tu choisis la traduction d’un mot parmi quatre réponses. Quand c’est acquis, tu l’écris toi-même, dans les deux sens. Les fautes de frappe sont pardonnées.

    Les mots que tu rates reviennent vite, et ceux que tu connais, de moins en moins souvent. Après { $mastered ->
        [one] { $mastered } bonne réponse
       *[other] { $mastered } bonnes réponses d’affilée
    }, un mot est maîtrisé.

    En dehors d’une leçon, envoie-moi un mot à chercher, une question sur la langue, ou bien un texte, des sous-titres ou un livre pour en apprendre les mots.
cancelled = C’est annulé.
nothing-to-cancel = Il n’y a rien à annuler.
lesson-paused = La leçon est en pause. Reprends-la quand tu veux avec /lesson.
terminal-help = Saisis un numéro pour appuyer sur un bouton, ou le chemin d’un fichier pour l’envoyer. /quit pour quitter.
apology = Désolé, quelque chose s’est mal passé de mon côté. Tes progrès sont enregistrés. Tu peux réessayer.
unknown-command = Je ne connais pas cette commande. Tu les trouveras toutes dans /help.
text-only = Je ne sais pas lire ce type de message. Envoie-moi un mot ou commence une leçon.
unreadable-update = Je n’ai pas pu lire ce message. S’il est transféré ou contient un nouveau type de pièce jointe, copie son texte et envoie-le-moi.
update-set-aside = Un de tes messages provoquait sans cesse une erreur, alors je l’ai ignoré. Tes progrès sont enregistrés.
too-many-messages = Ça fait trop de messages d’un coup. Je réponds aux { $limit } premiers et j’ignore les autres : renvoie-les quand j’aurai fini.
private-only = Je ne donne que des cours particuliers. Ouvre une discussion privée avec moi et envoie /start.
stale-button = Ce bouton n’est plus actif, rien n’a changé. /lesson te montre où tu en es.
stale-request = Ce n’est plus disponible, rien n’a changé.
privacy-kept =
    <b>Ce que je conserve</b>
    Ton identifiant Telegram, tes réglages, tes mots, et tes réponses avec leur heure. Je ne conserve ni ton nom, ni ton nom d’utilisateur, ni ton numéro de téléphone. Les mots que tu ajoutes ne sont visibles que par toi. Si tu rejoins le classement, les autres participants voient ton pseudo et tes points.
privacy-no-model = Aucun modèle de langage n’est connecté : tes mots et tes réponses ne sont envoyés à aucun modèle.
privacy-model = Pour chercher un mot, vérifier un synonyme ou répondre à une question, je peux envoyer ce mot, cette réponse ou cette question à un modèle de langage. Il ne reçoit jamais ton identifiant, ton nom ni ton historique.
privacy-erase = Je conserve tout cela jusqu’à ce que tu l’effaces avec /delete.
privacy-traces = Les journaux gardent pendant { $logs } jours ton identifiant et le type de chaque action, mais rien de ce que tu écris. Les sauvegardes sont conservées { $backups ->
        [one] { $backups } jour
       *[other] { $backups } jours
    }.
delete-confirm = Effacer tes réglages, tes mots et tes progrès dans toutes les langues ? C’est irréversible. Tu peux d’abord en garder une copie avec /export.
delete-yes = 🗑 Oui, tout effacer
deleted = Tes données sont effacées. Envoie /start si tu veux recommencer un jour.
nothing-to-delete = Je n’ai aucune donnée sur toi.

## documents.ftl

document-scan = Ce fichier ne contient que des images de pages, sans texte. Passe-le d’abord dans un outil de reconnaissance de texte (OCR).
document-garbled = Les polices de ce PDF n’indiquent pas quelles lettres elles affichent, son texte est donc illisible. Passe-le dans un outil de reconnaissance de texte (OCR) ou utilise un autre format.
document-locked = Ce fichier est protégé par un mot de passe ou des DRM. Utilise une copie sans protection.
document-damaged = Ce fichier est endommagé ou ne correspond pas à son extension. Télécharge-le ou enregistre-le de nouveau.
document-empty = Ce fichier ne contient pas de texte.
document-too-big = Ce fichier dépasse { $limit } Mo. Découpe-le ou enregistre-le sans images.
document-too-big-unpacked = Une fois décompressé, ce fichier dépasse { $limit } Mo. Découpe-le en fichiers plus petits.
document-too-long = Ce texte est trop long : la limite est de { $limit } caractères, soit environ un million de mots. Découpe-le en plusieurs parties.
document-too-many-pages = Ce fichier dépasse { $limit } pages. Découpe-le en plusieurs parties.
document-too-complex = La mise en forme de ce fichier est trop complexe. Découpe-le ou enregistre-le en texte brut.
document-wrong-kind = Je ne sais pas lire ce type de fichier. Enregistre-le en TXT (UTF-8), Markdown, DOCX, PPTX, PDF, HTML, EPUB ou FB2, ou utilise des sous-titres SRT, VTT ou ASS.
document-old-office = Ce fichier est dans un ancien format Office. Enregistre-le en DOCX, PPTX ou PDF.

## drills.ftl

task-form = Écris la forme
task-form-choice = Choisis la forme
task-gender = Choisis le genre
task-article = Choisis l’article
form-in-full = { $row ->
        [feminine] féminin
        [third-person] présent, après he, she ou it
        [present] présent
        [perfect] passé composé
        [past] { $language ->
            [en] prétérit
           *[other] passé
        }
        [preterite] passé simple
        [imperfect] imparfait
        [future] { $language ->
            [es] futur simple
           *[other] futur
        }
        [conditional] conditionnel
        [subjunctive] subjonctif présent
        [imperfect-subjunctive] subjonctif imparfait
        [imperative] impératif
        [gerund] { $language ->
            [en] forme en -ing
           *[other] gérondif
        }
        [participle] participe passé
        [short] forme courte
        [comparative] comparatif
        [superlative] superlatif
        [nominative] nominatif
        [genitive] génitif
        [dative] datif
        [accusative] accusatif
        [instrumental] instrumental
        [prepositional] prépositionnel
       *[plural] pluriel
    }
gender-name = { $gender ->
        [f] féminin
        [n] neutre
       *[m] masculin
    }
verdict-other-form = « { $typed } » est une autre forme : { $form }.
go-forms = 🧩 Réviser les formes
forms-none = Je ne demande les formes et le genre que pour les noms, verbes et adjectifs que tu écris déjà, et il n’y en a pas encore. Fais d’abord quelques leçons de plus.
task-listen = 🎧 Écoute
what-do-you-hear = <b>Qu’entends-tu ?</b> Écris-le en { $language }.
cant-listen = 🔇 Je ne peux pas écouter
no-sound-from-now = Plus de questions audio dans cette leçon. Pour les désactiver pour de bon, va dans /settings.
verdict-homophone = ✅ Ça compte : « { $typed } » se prononce pareil. Cette fois, c’était « { $expected } ».

## exchange.ftl

go-import = 📥 Importer
import-how =
    📥 <b>Apporte tes mots</b>
    Envoie-moi un fichier : CSV, Excel, Word, une liste en texte, un paquet Anki, tes expressions enregistrées dans Google Traduction, le vocab.db d’un Kindle ou un export Lexiloop.

    Ou colle une liste, de Quizlet par exemple, avec un mot par ligne :
    <i>mot - traduction</i>
    Les mots sans traduction conviennent aussi. Je te montre tout avant de l’ajouter.
import-limits = Un fichier peut faire jusqu’à { $megabytes } Mo et { $rows } lignes.
import-last = 🕘 Dernier import
import-which-column = Je n’arrive pas à distinguer les colonnes. Laquelle est en { $language } ?
import-other-columns = 🔀 Autres colonnes
import-swap = ↔️ Inverser
import-pick-table = Ce fichier contient plusieurs tableaux ou types de notes. Pour lequel veux-tu changer les colonnes ?
import-pick-word = Quelle colonne contient les mots à apprendre ?
import-pick-translation = Quelle colonne contient leurs traductions ?
import-pick-no-translation = 🔎 Aucune, cherche-les
import-preview = 📥 <b>Tout est prêt pour l’import</b>
import-nothing-new = Il n’y a rien de nouveau à ajouter.
import-count-new = Nouveaux : { $count }
import-count-there = Déjà dans tes mots : { $count }
import-count-skipped = Ignorés : { $count }
import-count-progress = Avec leurs progrès : { $count }
import-count-look-up = À chercher en arrière-plan : { $count }
import-count-texts = Textes : { $count }
import-count-familiar = Mots marqués comme connus : { $count }
import-title = Pris pour un titre : « { $title } »
import-skipped-lines = { $reason } : { $count ->
        [one] ligne { $lines }
       *[other] lignes { $lines } ({ $count } en tout)
    }
import-skipped-repeated = Doublon
import-skipped-no-word = Pas de mot
import-skipped-too-long = Plus de 100 caractères
import-skipped-other-language = Dans une autre langue
import-skipped-cloze = Texte à trous
import-skipped-heading = Pris pour un en-tête
import-skipped-no-translation = Aucune traduction fournie ni trouvée
import-add = ✅ Ajouter
import-cancel = ✖️ Annuler
import-cancelled = Import annulé. Je n’ai rien ajouté.
import-adding = ⏳ J’ajoute tes mots : { $percent } %. Tu peux faire une leçon en attendant.
import-finished = ✅ L’import est terminé.
import-added = ✅ Mots ajoutés : { $count }
import-looking-up = ⏳ Je cherche les traductions : { $done } sur { $total }
import-paused = ⏸ Encore à chercher : { $count }. Le modèle de langage est indisponible, ou les recherches du jour sont épuisées. Tu pourras reprendre plus tard depuis /import.
import-resume = 🔄 Reprendre
import-not-found = Sans résultat ({ $count }) : { $words }
import-undo = ↩️ Annuler l’import
import-undo-question = Annuler cet import ? Mots qui quitteront ton dictionnaire : { $count }.
import-undo-yes = ↩️ Oui, l’annuler
import-undoing = ⏳ J’annule l’import…
import-undone = L’import est annulé.
import-look-up-failed = Un problème est survenu pendant la recherche des traductions. Encore à chercher : { $count }. Tu pourras reprendre plus tard depuis /import.
import-undo-failed = Désolé, je n’ai pas pu annuler tout l’import. Tu pourras réessayer plus tard depuis /import.
import-failed = Désolé, l’import a échoué, je n’ai donc rien ajouté.
import-too-big = Ce fichier dépasse { $limit } Mo. Découpe-le ou exporte le paquet Anki sans les médias.
import-too-big-unpacked = Une fois décompressé, ce fichier dépasse { $limit } Mo. Découpe-le en fichiers plus petits.
import-too-many-rows = Ce fichier dépasse { $limit } lignes. Découpe-le en fichiers plus petits.
import-row-too-long = Une ligne de ce fichier est bien trop longue. Mets chaque mot sur sa propre ligne.
import-too-slow = Ce fichier est trop long à lire. Découpe-le ou enregistre-le en CSV.
import-too-much-memory = La lecture de ce fichier demande trop de mémoire. Découpe-le ou enregistre-le en CSV.
import-reader-died = La lecture du fichier s’est interrompue, et rien n’a été ajouté. Réessaie ou enregistre-le en CSV.
import-damaged = Ce fichier est endommagé ou ne correspond pas à son extension. Enregistre-le ou exporte-le de nouveau.
import-wrong-kind = Je ne peux pas importer ce type de fichier. Formats acceptés : CSV, TSV, texte, Excel (.xlsx), Word (.docx), PDF, HTML, Anki (.apkg), vocab.db de Kindle et export Lexiloop.
import-old-excel = Ce classeur est dans l’ancien format Excel ou protégé par un mot de passe. Enregistre-le en .xlsx ou en CSV, sans mot de passe.
import-quotes = À la ligne { $line }, un guillemet est mal placé ou jamais refermé. Corrige-le et réessaie.
import-empty = Il n’y a aucun mot là-dedans.
import-other-language = Ces mots semblent être dans une autre langue : { $language }. Choisis-la d’abord dans /languages ou /settings.
import-newer-version = Cet export vient d’une version plus récente de Lexiloop, et je ne peux pas le lire.
import-bad-record = Cet export est endommagé : l’entrée { $number } de la table « { $table } » n’est pas valide. Refais l’export.
import-no-space = Le serveur n’a plus assez d’espace pour ouvrir ce fichier. Le fichier lui-même est peut-être intact : réessaie plus tard ou préviens la personne qui gère le bot.
import-no-columns = Ce fichier n’a pas de colonnes à choisir.
import-no-such-column = Ce fichier n’a pas cette colonne. Voici les siennes : { $columns }
import-busy = Un autre import est encore en cours. Réessaie dans une minute.
import-no-download = Je n’ai pas pu télécharger le fichier depuis Telegram. Peux-tu me le renvoyer ?
go-export = 📤 Exporter
export-how =
    📤 <b>Emporte tes mots</b>
    Tes mots en { $language } : { $count }.

    <b>CSV</b> s’ouvre dans Excel ou Google Sheets.
    <b>Anki</b> est un paquet avec tes progrès.
    <b>JSON</b> contient tout ce que je conserve sur toi, dans toutes tes langues.
export-csv = 📄 CSV
export-anki = 🗂 Anki
export-json = 💾 JSON
export-csv-sent = Tes mots, pour Excel ou Google Sheets.
export-anki-sent = Ouvre ce fichier dans Anki. Pour garder tes progrès, active l’option qui importe la progression de l’apprentissage.
export-json-sent = Toutes tes données. Envoie-moi ce fichier quand tu veux pour retrouver tes mots et tes progrès.
export-failed = Désolé, je n’ai pas pu créer ce fichier. Choisis un autre format ou réessaie plus tard.
export-example = Exemple
export-example-translation = Traduction de l’exemple
export-level = Niveau
export-next-review = Prochaine révision

## goal.ftl

go-goal = 🎯 Objectif du jour
goal-today = 🎯 Objectif du jour : { $done ->
        [one] { $done } bonne réponse
       *[other] { $done } bonnes réponses
    } sur { $goal }
goal-reached = 🎯 Objectif du jour atteint !
streak-none = 🔥 Une leçon aujourd’hui, et ta série commence.
streak-freezes = 🧊 { $count ->
        [one] { $count } joker
       *[other] { $count } jokers
    } en réserve
streak-best = Plus longue série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
streak-rules = Le moindre entraînement prolonge ta série. Tous les { $days } jours d’affilée, tu gagnes un joker, qui rattrape un jour manqué. Tu peux en garder jusqu’à { $most }.
goal-choose = <b>Combien de bonnes réponses vises-tu par jour ?</b>

## grammar.ftl

pos-noun = nom
pos-verb = verbe
pos-adjective = adjectif
pos-adverb = adverbe
pos-numeral = numéral
pos-pronoun = pronom
pos-preposition = préposition
pos-conjunction = conjonction
pos-phrase = expression
pos-particle = particule
pos-article = article
grammar-m = masculin
grammar-f = féminin
grammar-n = neutre
grammar-pl = pluriel
grammar-uncountable = indénombrable
grammar-impf = imperfectif
grammar-pf = perfectif
mark-US = É.-U.
mark-GB = R.-U.
mark-ES = Espagne
mark-LA = Amérique latine
form-plural = Pluriel
form-feminine = Féminin
form-third-person = Troisième personne
form-present = Présent
form-perfect = Passé composé
form-past = Passé
form-preterite = Passé simple
form-imperfect = Imparfait
form-future = Futur
form-conditional = Conditionnel
form-subjunctive = Subjonctif
form-imperfect-subjunctive = Subjonctif imparfait
form-imperative = Impératif
form-gerund = Gérondif
form-participle = Participe
form-short = Forme courte
form-comparative = Comparatif
form-superlative = Superlatif
form-nominative = Nominatif
form-genitive = Génitif
form-dative = Datif
form-accusative = Accusatif
form-instrumental = Instrumental
form-prepositional = Prépositionnel
column-1sg = je
column-2sg = tu
column-3sg = il ou elle
column-1pl = nous
column-2pl = vous
column-3pl = ils ou elles
column-polite = vous (politesse)
column-polite-plural = vous (politesse, pluriel)
column-singular = singulier
column-plural = pluriel
column-masculine = masculin
column-feminine = féminin
column-neuter = neutre

## leaderboard.ftl

go-leaderboard = 🥇 Classement
go-nickname = ✏️ Choisir un pseudo
go-leave-leaderboard = 🚪 Quitter
leaderboard-invitation =
    🥇 <b>Classement de la semaine</b>
    Tu n’y participes pas. Pour le rejoindre, choisis un pseudo. Les autres participants ne verront que ce pseudo et tes points. Tu peux le quitter à tout moment.
leaderboard-title = 🥇 <b>Semaine du { $monday }</b>
leaderboard-place = { $rank }. { $nickname } — { $points }
leaderboard-rules = Chaque mot compte une fois par jour : 1 point pour une bonne réponse, ou 2 si tu l’écris sans indice. On repart de zéro le lundi. Les points des autres sont mis à jour toutes les { $minutes } minutes.
leaderboard-rename = ✏️ Changer de pseudo
leaderboard-left = Tu as quitté le classement, et ton pseudo est effacé.
nickname-ask = Envoie-moi le pseudo que verront les autres participants.
nickname-bad = Ce pseudo ne convient pas.
nickname-taken = Ce pseudo est déjà pris. Essaies-en un autre.
nickname-rules = Il doit compter de { $least } à { $most } caractères, dont une lettre, sans mélanger les alphabets. Les chiffres, les espaces, - et _ sont aussi acceptés.

## lesson.ftl

task-new-word = Nouveau mot : choisis la traduction
task-choose = Choisis la traduction
task-type = Écris-le en { $language }
task-gap = Complète avec la bonne forme
hint = Indice : { $letters }
give-hint = 💡 Indice
dont-know = Je ne sais pas
know-word = 😎 Je connais ce mot
stop-lesson = ⏹ Arrêter
tap-an-option = Choisis une réponse ci-dessous. Pour chercher un mot, envoie /add suivi du mot.
type-an-answer = Voici la question en cours. Écris ta réponse.
no-lesson = Aucune leçon n’est en cours.
nothing-to-ask = Je n’ai aucun mot à te demander ici pour l’instant. Ajoute les tiens ou essaie un autre niveau.
verdict-correct = ✅ C’est juste !
verdict-typo = ✅ C’est juste, mais attention à l’orthographe : { $expected }
verdict-form = ✅ C’est juste ! La forme du dictionnaire est « { $expected } ».
verdict-misfit = ✅ Tu connais le mot, mais dans cette phrase il faut « { $expected } ».
verdict-synonym = ✅ Ça compte, même si j’attendais « { $expected } ».
verdict-claimed = ✅ C’est compté. J’accepterai désormais « { $typed } ».
verdict-wrong = ❌ Ce n’est pas « { $typed } ». La réponse est « { $expected } ».
verdict-unchecked = ❌ J’attendais « { $expected } », et je ne peux pas vérifier les synonymes pour l’instant. Si « { $typed } » convient aussi, appuie sur « J’avais raison ».
verdict-skipped = 📝 À retenir :
verdict-gender = ✅ C’est le bon mot, mais attention au genre et à l’article : { $expected }
verdict-alternative = ☑️ « { $typed } » est un autre sens du mot « { $shown } ». Ce n’est pas une erreur, mais ici j’attendais « { $expected } », alors je te le redemanderai.
verdict-attested = ☑️ « { $typed } » peut aussi convenir, mais j’attendais « { $expected } », alors je te le redemanderai. Si le sens est le même ici, appuie sur « J’avais raison ».
verdict-means = « { $typed } » signifie <i>{ $means }</i>.
verdict-false-friend = ⚠️ Un faux ami : « { $typed } » ne fait que ressembler à « { $shown } ».
verdict-it-means = Ce mot signifie <i>{ $means }</i>.
verdict-other-meanings = Autres sens du mot « { $word } » : { $words }
first-letter = Première lettre : { $letter }
verdict-also = J’accepte aussi : { $words }
moved-to-learning = ↩️ Retour au choix multiple pour le moment.
moved-to-reviewing = ⬆️ Désormais, tu écriras ce mot toi-même.
moved-to-mastered = 🏆 Maîtrisé ! Je ne te le demanderai plus.
was-right = ✋ J’avais raison
counted-as-right = Compté comme juste.
leech = Ce mot t’échappe sans arrêt. Tu peux le mettre de côté un moment.
park-leech = ⏸ Le mettre de côté
dont-ask-again = 🙅 Ne plus demander « { $word } »
leech-parked = Mis de côté. Tu peux le reprendre dans /words.
summary =
    🏁 <b>Leçon terminée</b>
    Bonnes réponses : { $right }
    Erreurs : { $wrong }
    Nouveaux mots : { $new }
    Désormais à écrire : { $promoted }
summary-mastered = Maîtrisés : { $count }
summary-mistakes = <b>À revoir</b>
summary-empty = Leçon arrêtée. Reviens quand tu veux.
and-more = … et { $count } de plus
streak = 🔥 Série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
repeat-mistakes = 🔁 Revoir mes erreurs
level-run-out = Tu as vu tous les mots que j’ai à ce niveau.
level-too-easy = Tu connaissais presque tous les nouveaux mots deux leçons de suite. Le niveau suivant te conviendrait peut-être mieux.
level-too-hard = Les nouveaux mots t’ont donné du mal deux leçons de suite. Tu peux essayer le niveau en dessous, sans perdre tes progrès.
move-down = ⬇️ Revenir en { $level }
move-up = ⬆️ Passer en { $level }
cant-type = 👆 Je ne peux pas écrire
taps-from-now = Uniquement des boutons jusqu’à la fin de la leçon. Pour que ça reste ainsi, va dans /settings.
typed-in-latin = C’est en lettres latines, je ne l’ai donc pas compté. Réponds en cyrillique, ou appuie sur le bouton ci-dessous pour continuer à écrire ainsi.
looked-up-in-latin = « { $word } » ressemble à du russe en lettres latines. Écris-le en cyrillique, ou appuie sur le bouton pour continuer à écrire ainsi.
no-russian-keyboard = ⌨️ Je n’ai pas de clavier russe
latin-allowed = Les lettres latines comptent désormais, comme dans « privet ». Tu peux changer cela dans /settings.
go-preview = 👀 Nouveaux mots
preview-first = 👀 D’abord les nouveaux mots
preview-title = 👀 <b>Les nouveaux mots de cette leçon</b>{ $pages ->
        [1] {""}
       *[other] {" "}(page { $page } sur { $pages })
    }
preview-none = Cette leçon n’a pas de nouveaux mots, seulement des mots que tu as déjà vus.
preview-begin = ▶️ Passer aux questions

## links.ftl

link-broken = Ce lien est incomplet ou mal recopié. Redemande-le, puis ouvre-le en entier.
link-native-language = Ce lien sert à apprendre la langue que tu as indiquée comme langue maternelle ({ $language }). Tu peux en changer dans les réglages.

## lists.ftl

go-lists = 🗂 Mes listes
command-lists = Listes de mots à réviser et à partager
privacy-lists = Tes listes restent privées tant que tu ne les partages pas. Toute personne qui a le lien d’une liste voit alors son nom, ses mots et leurs traductions, mais pas qui tu es, et tes phrases seulement si tu l’acceptes. Les copies faites par d’autres leur restent, même après /delete.
lists-intro = 🗂 <b>Mes listes</b>
    Une liste est un groupe de mots que tu peux réviser à part ou partager par un lien.
lists-none = Tu n’en as pas encore. Crées-en une ici, après un import ou à partir d’un texte dans /read.
lists-limits = Jusqu’à { $lists } listes, de { $words } mots chacune au plus.
list-about = { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    } · { $language }
list-shared = 🔗 Partagée par un lien.
list-new = ➕ Nouvelle liste
list-make = 🗂 En faire une liste
list-open = 🗂 Ouvrir la liste
list-practise = ▶️ Réviser cette liste
list-words = 👀 Mots
list-add = ➕ Ajouter
list-share = 🔗 Partager
list-rename = ✏️ Renommer
list-delete = 🗑 Supprimer
list-done = ✔️ Terminé
list-nothing-to-ask = Je n’ai rien à te demander : ces mots sont maîtrisés, mis de côté ou retirés.
list-not-learned = Pour réviser cette liste, ajoute d’abord sa langue ({ $language }) aux tiennes.
list-ask-language = Dans quelle langue sont les mots de la liste ?
list-ask-name = Comment appeler la liste ? Écris un nom.
list-ask-new-name = Écris un nouveau nom pour « { $name } ».
list-bad-name = Un nom tient sur une ligne de { $limit } caractères au plus. Écris d’abord le nom, les mots viendront ensuite.
list-add-how = Envoie des mots, un par ligne : le mot seul, ou <i>mot - traduction</i>. Un fichier convient aussi, comme dans /import.
list-add-more = Envoie d’autres mots, ou appuie sur « Terminé ».
list-added = Mots ajoutés : { $count }.
list-had = Déjà dans la liste : { $count }.
list-unknown = Je n’ai pas de traduction pour ces mots, envoie-les sous la forme <i>mot - traduction</i> : { $words }
list-pick = ☑️ Choisir dans mes mots
list-pick-how = Appuie sur un mot pour l’ajouter à la liste ou l’en retirer. Écris pour chercher.
list-edit = ✖ Retirer des mots
list-edit-how = Appuie sur un mot pour le retirer de la liste. Ton dictionnaire et tes progrès ne changent pas.
list-delete-question = Supprimer la liste « { $name } » ? Ton dictionnaire et tes progrès ne changent pas.
list-delete-shared = Son lien ne fonctionnera plus. Ceux qui ont copié la liste gardent leur copie.
list-delete-yes = 🗑 Oui, la supprimer
list-deleted = La liste est supprimée.
lists-too-many = Tu as atteint la limite de { $limit } listes. Supprimes-en une pour faire de la place.
list-too-long = Une liste contient jusqu’à { $limit } mots, et ceux-ci n’y tiendraient pas. Répartis-les entre plusieurs listes.
lists-too-long = Tes listes contiennent jusqu’à { $limit } mots en tout, et ceux-ci n’y tiendraient pas. Supprime une liste pour faire de la place.
import-count-lists = Listes à restaurer : { $count }
import-too-many-lists = Les listes de ce fichier ne tiendraient pas avec les tiennes. La limite est de { $lists } listes de { $words } mots chacune, et de { $total } mots en tout. Supprimes-en dans /lists, puis renvoie le fichier.
list-link-how = Toute personne qui a ce lien voit le nom de la liste, ses mots et leurs traductions, et peut la copier. Elle ne voit pas qui tu es.
list-sentences-private = Tes propres phrases ({ $count }) restent privées.
list-sentences-shared = Tes phrases partagées avec la liste : { $shared } sur { $count }.
list-sentences-preview = 💬 Partager aussi les phrases…
list-sentences-withdraw = 🔒 Garder mes phrases privées
list-sentences-question = Ces phrases viennent de tes textes et de tes fichiers. Les partager avec la liste ? Ceux qui la copient les garderont. Celles que tu ajouteras plus tard resteront privées jusqu’à ce que tu acceptes de nouveau.
list-sentences-agree = Partager toutes ces phrases ({ $count })
list-revoke = 🚫 Désactiver le lien
list-revoke-question = Désactiver le lien vers « { $name } » ? Il ne fonctionnera plus jamais, mais tu pourras en créer un autre. Ceux qui ont copié la liste gardent leur copie.
list-revoke-yes = 🚫 Oui, le désactiver
list-revoked = Le lien ne fonctionne plus.
list-dead-link = Ce lien ne fonctionne plus. Demandes-en un nouveau à la personne qui te l’a envoyé.
list-invitation = Copie la liste pour l’avoir à toi. Ses mots passeront avant tes autres nouveaux mots.
list-invitation-new = Moi, c’est Lexiloop, un bot gratuit qui enseigne des mots en courtes leçons. Copie la liste, réponds à deux questions, et c’est parti.
list-own-link = C’est ta propre liste, telle que les autres la voient.
list-has-copy = Tu as déjà une copie de cette liste.
list-empty = Cette liste n’a pas encore de mots.
list-reversed = Cette liste sert à apprendre ta langue maternelle, alors je l’ai inversée pour toi.
list-other-native = ⚠️ Mots sans traduction en { $language } : { $count }. Ils gardent les traductions données par l’auteur de la liste.
list-take = ➕ Copier cette liste
list-take-again = ➕ Ajouter les mots manquants
list-taken = La liste est à toi. Mots ajoutés à tes leçons : { $count }.
list-nothing-new = Ta copie contient déjà tous ces mots.
list-undo = ↩️ Annuler la copie
list-undo-question = Annuler la copie de la liste « { $name } » ? Ta copie sera supprimée, et les mots venus avec elle quitteront ton dictionnaire. Ceux que tu avais déjà restent.
list-undo-yes = ↩️ Oui, l’annuler
list-undone = C’est annulé. Mots retirés : { $count }.

## lookup.ftl

ask-word = Envoie-moi un mot dans l’une des deux langues. Pour ajouter ta propre traduction, envoie les deux : <i>mot = traduction</i>.
word-too-long = C’est trop long pour un mot. La limite est de { $limit } caractères.
not-found = Je n’ai pas trouvé « { $word } ».
did-you-mean = Tu cherchais peut-être un de ces mots ?
own-pair-tip = Tu peux l’ajouter toi-même : envoie <i>mot = traduction</i>.
add-one = ➕ Ajouter à mes mots
add-all = ➕ Tout ajouter
already-added = ✓ Dans tes mots
typed-form = <b>{ $typed }</b> : { $lemma }, { $labels }
typed-form-of = <b>{ $typed }</b> : une forme du mot { $lemma }
related-words = De sens proche : { $words }
show-forms = 📋 Formes
false-friend = ⚠️ Ne signifie pas « { $alike } », qui se dit <i>{ $means }</i>.
entry-source = Source : { $source }

## model.ftl

judged-right = ✅ Ça compte, même si j’attendais « { $expected } », car { $reason }.
judged-alternative = ☑️ « { $typed } » n’est pas une erreur, mais ici j’attendais « { $expected } », car { $reason }. Je te le redemanderai.
judged-wrong = ❌ « { $typed } » ne convient pas, car { $reason }. La bonne réponse est « { $expected } ».
more-meanings = 🔍 Autres sens
no-more-meanings = Je n’ai pas trouvé d’autre sens pour « { $word } ».
no-such-word = Le mot « { $word } » ne semble pas exister.
still-working = Je cherche encore « { $word } », et je te l’envoie dès que je l’ai. Tu peux continuer en attendant.
look-up-paused = Je ne peux pas chercher « { $word } » : un problème technique a suspendu les nouvelles recherches. Elles reprendront d’elles-mêmes, réessaie plus tard. Les leçons et les mots que je connais déjà restent disponibles.
look-up-failed = Je n’ai pas pu chercher « { $word } ». Réessaie un peu plus tard.
look-up-over-budget = Je ne peux pas chercher « { $word } » : tu as atteint la limite de nouvelles recherches pour aujourd’hui. Les leçons et les mots que je connais déjà restent disponibles.
new-words-coming = Je prépare de nouveaux mots pour ton niveau, et je te préviens dans quelques minutes.
new-words-ready = Tes nouveaux mots sont prêts.
new-words-failed = Je ne peux pas préparer de nouveaux mots pour l’instant. Réessaie plus tard ou ajoute les tiens avec /add.
report-mistake = ⚠️ Signaler une erreur
report-which = Quel sens contient l’erreur ?
report-what = Merci, j’ai transmis ton signalement sur « { $word } ». Qu’est-ce qui ne va pas, au juste ?
report-thanks = Merci, j’ai transmis ton signalement.
flaw-translation = La traduction
flaw-example = L’exemple
flaw-grammar = Les formes ou la grammaire
privacy-model-cache = Pour aller plus vite, je conserve ce que répond le modèle avec le mot ou la réponse en question, mais sans ton identifiant.
privacy-reports = Si tu signales une erreur, la personne qui gère ce bot voit le mot et ta réponse.

## placement.ftl

placement-offer = 🤔 Je ne connais pas mon niveau
placement-intro = Trouvons ton niveau. Les mots deviennent plus difficiles ou plus faciles selon tes réponses. Si tu n’en connais pas un, dis-le simplement.
placement-question =
    Question { $number } sur { $total }. Que signifie ce mot ?
    <b>{ $word }</b>
placement-leave = ‹ Choisir moi-même
placement-result = Bonnes réponses : { $right } sur { $total }. Le niveau <b>{ $level }</b> semble fait pour toi. Tu peux en changer dans /settings.

## reading.ftl

go-read = 📰 Mes textes
command-read = Apprendre les mots d’un texte
read-how =
    📰 <b>Apprends avec tes propres textes</b>
    Colle ou transfère n’importe quel texte en { $language }, ou envoie un fichier. Je te dirai quelle part tu en connais, et je choisirai les mots qui valent la peine d’être appris.
read-formats = Articles, sous-titres et livres conviennent : TXT, SRT, VTT, ASS, EPUB, FB2, DOCX, PDF ou HTML, jusqu’à { $megabytes } Mo.
read-listed = Voici tes textes (je garde les { $most } derniers), chacun avec la part de mots que tu connais.
read-length = { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
read-known = Tu connais sans doute { $percent } % de ce texte.
read-ready = Tu peux te lancer.
read-nearly-ready = Tu y es presque : le reste se devine.
read-with-effort = Tu t’en sortiras avec un dictionnaire.
read-too-hard = Ce sera difficile pour le moment.
read-your-words = Mots de ce texte que tu apprends : { $count }. Tu en connais déjà { $known }.
read-after-yours = Apprends-les tous pour atteindre { $percent } %.
read-send-again = Je n’ai plus les autres mots de ce texte. Renvoie-le pour en choisir d’autres.
read-remove = 🗑 Retirer ce texte
read-remove-question = Retirer « { $title } » de tes textes ? Les mots que tu en as tirés resteront.
read-remove-yes = 🗑 Oui, le retirer
read-after = { $count ->
        [one] Apprends ce mot pour atteindre { $percent } %.
       *[other] Apprends ces { $count } mots pour atteindre { $percent } %.
    }
read-nothing-new = Je n’ai pas de nouveaux mots de ton niveau à te proposer dans ce texte.
read-untranslated = Pas de traduction pour : { $words }
read-know = Je connais
read-not-known = ↩️ Je ne connais pas
read-add-ticked = ➕ Mots cochés ({ $count })
read-add-best = ➕ Top { $count }
read-add-all = ➕ Tous ({ $count })
read-senses = 🔀 Sens
read-which-word = Choisis un mot pour voir sa phrase et ses autres sens.
read-which-sense = Que signifie-t-il ici ?
read-one-sense = C’est le seul sens que j’ai. Pour ajouter le tien, envoie-moi <i>/add mot = traduction</i>.
read-added = ✅ Mots ajoutés : { $count }. Chacun garde comme exemple sa phrase tirée de ton texte.
read-had-them = Tu apprends déjà ces mots.
read-lesson = ▶️ Une leçon sur ces mots
task-two-gaps = Complète les deux blancs en un seul message
read-nothing-to-ask = Il ne reste aucun de ces mots à réviser.
read-more-words = ☑️ Choisir des mots
read-undo = ↩️ Annuler l’ajout
read-undo-question = Annuler cet ajout ? Mots qui quitteront ton dictionnaire : { $count }.
read-undo-yes = ↩️ Oui, l’annuler
read-undone = C’est annulé. Mots retirés : { $count }.
read-ask-model = ✨ Vérifier par IA
read-consent =
    Un modèle de langage peut trouver le sens de chaque mot dans ton texte, et traduire les mots qui me manquent.

    Pour cela, je lui enverrais jusqu’à { $count } mots à la fois, chacun avec sa phrase, et seulement quand tu appuies sur ce bouton. Il ne reçoit jamais ton identifiant ni ton nom, et personne d’autre ne voit ses réponses.

    Je ne te le demande qu’une fois. Tu peux changer d’avis dans /read.
read-agree = ✅ Oui, envoyer les phrases
read-withdraw = 🔒 Ne plus rien envoyer à l’IA
read-withdrawn = Je n’enverrai plus de phrases sans te le demander.
read-checked = ✨ Mots vérifiés : { $asked }. Sens modifiés : { $changed }. Nouvelles traductions : { $new }.
read-over-budget = Tu as atteint la limite du jour pour le modèle de langage. Tu peux toujours choisir toi-même les mots et leur sens.
read-model-failed = Le modèle de langage ne répond pas pour l’instant. Réessaie plus tard ou choisis les sens toi-même.
read-text-or-list = Est-ce un texte où choisir des mots, ou une liste de mots à importer ?
read-as-text = 📰 Un texte
read-as-list = 📥 Une liste de mots
read-other-language = Ce texte semble être en { $found }, mais en ce moment tu travailles ton { $learned }.
read-switch = 🌍 Passer en { $language } et le lire
read-link = Je n’ouvre pas les liens. Copie le texte de la page et colle-le ici, ou enregistre la page et envoie-moi le fichier.
read-picture = Je ne sais pas lire le texte des images. Colle le texte lui-même ou envoie-le dans un fichier.
read-no-words = Je n’y ai trouvé aucun mot à apprendre.
read-too-much = Ce texte est trop volumineux pour moi. Découpe-le et envoie une partie à la fois.
read-died = La lecture s’est interrompue, et rien n’a été ajouté. Tu peux réessayer.
read-scanned-pages = ⚠️ Pages ignorées, car scannées et sans texte : { $count }.
read-damaged-parts = ⚠️ Une partie de ce fichier est endommagée, je n’ai donc lu que le reste.
privacy-texts = D’un texte que tu envoies, je conserve le titre, la fréquence de chaque mot et les phrases des mots que tu ajoutes. Le temps que tu choisisses, je garde aussi pendant un jour les phrases des autres mots proposés. Le texte lui-même est conservé environ une heure au plus.
privacy-texts-model = Les phrases de tes textes ne sont envoyées au modèle qu’avec ton accord, et ses réponses à leur sujet ne sont visibles que par toi.

## reminders.ftl

reminder = 🔔 C’est l’heure de travailler ton { $language }.
reminder-due = { $count ->
        [0] Rien à réviser : c’est le bon moment pour de nouveaux mots.
        [one] Tu as { $count } mot à réviser.
       *[other] Tu as { $count } mots à réviser.
    }
reminder-open-lesson = Ta leçon t’attend là où tu l’as laissée.
reminder-streak-at-stake = 🔥 Entraîne-toi aujourd’hui pour garder ta série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
reminder-streak-freeze = 🔥 Entraîne-toi aujourd’hui, sinon il faudra un joker pour sauver ta série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
reminder-streak-safe = 🔥 Ta série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } est assurée pour aujourd’hui.
reminder-last = C’est mon dernier rappel pour le moment. Tes mots t’attendront ici jusqu’à ton retour.
reminder-start = ▶️ Lancer une leçon
reminder-continue = ▶️ Reprendre la leçon
reminder-later = ⏰ Plus tard
reminder-off = 🔕 Désactiver
reminder-postponed = D’accord, je te le rappellerai { $days ->
        [0] aujourd’hui
        [1] demain
       *[other] le { $day }
    } à { $time }.
reminders-are-off = Les rappels sont désactivés. Tu peux les réactiver dans /settings.

## settings.ftl

settings =
    ⚙️ <b>Réglages</b>
    Langue maternelle : { $native }
    Interface : { $interface }
    Langue étudiée : { $target }, { $level }
    Mots par leçon : { $size }
    Rythme : { $pace }
    Fuseau horaire : { $zone } (il est { $time })
    Rappels : { $reminders ->
        [on] activés
       *[off] désactivés
    }
go-native = Langue maternelle
go-interface = Langue de l’interface
go-level = Niveau
go-size = Mots par leçon
go-pace = Rythme
go-zone = Fuseau horaire
go-variety = Variante régionale
reminders-turn-off = 🔕 Pas de rappels
reminders-turn-on = 🔔 Activer les rappels
ask-interface = Dans quelle langue veux-tu que je te parle ?
ask-variety = Quand un mot change selon la région, lequel dois-je t’apprendre et afficher en premier ? Les deux sont toujours acceptés comme réponse.
variety-US = 🇺🇸 Américain
variety-GB = 🇬🇧 Britannique
variety-ES = 🇪🇸 Espagne
variety-LA = 🌎 Amérique latine
ask-size = Combien de mots veux-tu par leçon ? Le changement s’applique dès la prochaine leçon.
ask-pace =
    Préfères-tu connaître plus de mots, ou mieux les retenir ?

    <b>Plus de mots</b> : moins de révisions, donc plus de place pour les nouveaux mots, mais tu feras plus d’erreurs.
    <b>Mieux retenir</b> : les mots reviennent plus tôt, tu en oublies moins, mais tu en découvres moins aussi.

    Le changement s’applique à chaque mot dès ta prochaine réponse.
pace-name = { $pace ->
        [more] Plus de mots
        [surer] Mieux retenir
       *[balanced] Équilibré
    }
ask-zone = Ton fuseau horaire détermine quand ta journée commence et quand je peux t’envoyer des rappels. Choisis une ville, ou écris une grande ville près de chez toi ou un décalage comme UTC+1.
unknown-zone = Je ne connais pas ce fuseau horaire. Essaie la capitale de ton pays, ou un décalage comme UTC+1.
level-keep-or-restart = Passer en <b>{ $level }</b> ? Tu peux garder tes mots et tes statistiques, ou repartir de zéro.
level-keep = Tout garder, ajouter des mots { $level }
level-restart = Repartir de zéro
level-confirm-restart = Effacer tes leçons, ta série et tes statistiques en { $language }, et repartir de zéro en { $level } ? Les mots que tu as ajoutés toi-même restent, comme de nouveaux mots. C’est irréversible.
level-restart-yes = Oui, repartir de zéro
level-changed = Ton niveau est maintenant <b>{ $level }</b>. { $added ->
        [0] Les nouveaux mots viendront de ce niveau.
        [one] J’ai ajouté { $added } mot.
       *[other] J’ai ajouté { $added } mots.
    }
go-own-language = Langue et région
go-questions = Questions
own-language =
    Langue maternelle : { $native }
    Interface : { $interface }
ask-questions = Appuie sur un réglage pour l’activer ou le désactiver.
switch-name = { $switch ->
        [listening] Questions audio
        [shows_transliteration] Translittération
        [types_in_latin] Je n’ai pas de clavier russe
       *[taps_only] Boutons uniquement
    }
switch-note = { $switch ->
        [listening] <b>Questions audio</b> : de temps en temps, tu entends un mot et tu l’écris.
        [shows_transliteration] <b>Translittération</b> : en A1, les mots russes s’affichent aussi en lettres latines : приве́т [privét].
        [types_in_latin] <b>Pas de clavier russe</b> : « privet » vaut « привет » dans les réponses et les recherches.
       *[taps_only] <b>Boutons uniquement</b> : chaque question propose des réponses, tu n’écris donc jamais. Mais on retient mieux les mots en les écrivant.
    }

## sound.ftl

sound-missing = Il n’y a pas d’audio pour ce mot.
sound-coming = Un instant, l’audio arrive.
sound-failed = 🔇 Je n’ai pas pu préparer l’audio. Réessaie plus tard.
sound-forbidden = 🔇 Tes paramètres Telegram bloquent les messages vocaux. Pour entendre les mots, autorise-les pour ce bot dans Paramètres → Confidentialité et sécurité → Messages vocaux.

## start.ftl

greeting = 👋 Salut ! Moi, c’est Lexiloop. Je t’apprends du vocabulaire en courtes leçons, et je te fais revoir chaque mot avant que tu ne l’oublies.
ask-native = Quelle est ta langue maternelle ?
ask-target = Quelle langue veux-tu apprendre ?
ask-level = Quel est ton niveau en { $language } ?
level-A1 = je débute
level-A2 = des phrases simples
level-B1 = conversation courante
level-B2 = à l’aise presque partout
level-C1 = je parle couramment
level-C2 = quasi bilingue
ready = Tout est prêt : <b>{ $language }, { $level }</b>. { $words ->
        [0] Ton dictionnaire est encore vide.
        [one] J’ai choisi { $words } mot pour commencer.
       *[other] J’ai choisi { $words } mots courants de ton niveau pour commencer.
    }
ready-topics = Envie de commencer par les voyages, le travail ou la cuisine ? Choisis tes thèmes, maintenant ou plus tard.
menu = Tu travailles ton <b>{ $language }, { $level }</b>.
due-today = Tu as { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    } à réviser.
continue-lesson = ▶️ Reprendre la leçon
languages = <b>Tes langues</b>
languages-line = { $name } : { $level }, { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }
languages-choose = Laquelle veux-tu travailler ? Chacune garde ses propres progrès.
language-not-offered = Désolé, cette langue ({ $language }) n’est pas proposée ici. Langues disponibles : { $offered }.
menu-read = 📰 Lire un texte
go-practice = 🧩 S’entraîner
go-more = ⚙️ Classes, réglages et plus
menu-practice = Découvre tes prochains mots, révise leurs formes ou choisis quoi apprendre.
menu-more = De quoi as-tu besoin ?

## stats.ftl

stats-title = 📊 <b>Tes progrès : { $language }, { $level }</b>
stats-words =
    Mots au total : { $total }
    🏆 Maîtrisés : { $mastered }
    🌱 En cours : { $started }
    🆕 Nouveaux : { $new }
stats-lessons = Leçons : { $count }
stats-accuracy = <b>Bonnes réponses</b>
stats-direction = { $source } → { $target } : { $percent } % sur { $answers }
stats-level =
    <b>Niveau { $level }</b>
    { $bar } tu sais en écrire { $done } sur { $total }
stats-known = 🧠 Aujourd’hui, tu te souviendrais de <b>{ $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }</b>.
stats-hardest = <b>Les mots les plus difficiles</b>
chart-known = { $count ->
        [one] mot
       *[other] mots
    } en mémoire aujourd’hui
chart-calendar = Réponses par jour
chart-accuracy = Bonnes réponses
chart-no-answers = aucune réponse
chart-reviews = Révisions à venir

## teachers.ftl

class-teachers-menu = 🎓 Pour envoyer des mots ou des supports à tes élèves, ouvre d’abord leur classe. Pour chercher des mots et suivre des leçons toi-même, commence à apprendre une langue.
class-i-teach = 🎓 J’enseigne
class-learn-too = 🌍 Apprendre une langue
settings-of-teacher =
    ⚙️ <b>Réglages</b>
    Langue maternelle : { $native }
    Interface : { $interface }
    Fuseau horaire : { $zone } (il est { $time })

    Les dates de tes devoirs et de tes bilans suivent ce fuseau horaire.

## topics.ftl

go-topics = 🗂 Thèmes
go-topic-lessons = ▶️ Leçon sur un thème
topics-title =
    🗂 <b>Thèmes : { $language }, { $level }</b>
    Les mots que tu sais écrire dans chacun :
topics-line = { $topic } : { $done } sur { $total }
topics-any = Les nouveaux mots viennent de tous les thèmes. Coche ceux que tu veux voir en premier.
topics-chosen = Les nouveaux mots viennent d’abord des thèmes cochés, puis des autres.
topics-none = Je n’ai pas de mots classés par thème à ce niveau.
topics-all = Tous les thèmes
topics-pick-lesson = Sur quel thème veux-tu la leçon ? Si une leçon est en cours, elle se termine et tes réponses restent comptées.
topics-nothing-to-ask = Je n’ai plus de mots à te demander sur ce thème à ton niveau.
hardest-lesson = 💪 Réviser les mots difficiles
hardest-none = Tu n’as pas de mots difficiles en ce moment.
topic-people = 👪 Les gens
topic-feelings = 💛 Sentiments
topic-health = 🩺 Santé
topic-food = 🍎 Cuisine
topic-home = 🛋 Maison
topic-everyday = ☕ Quotidien
topic-shopping = 🛍 Achats
topic-travel = 🧳 Voyages
topic-city = 🏙 Ville
topic-nature = 🌿 Nature
topic-time = 🕰 Temps et nombres
topic-work = 💼 Travail
topic-business = 📈 Affaires
topic-education = 🎓 Études
topic-science = 🔬 Sciences et tech
topic-culture = 🎭 Culture
topic-leisure = ⚽ Sport et loisirs
topic-society = 🏛 Société
topic-law = ⚖️ Droit
topic-mind = 💭 Pensée
topic-communication = 💬 Communication
topic-actions = 🏃 Actions
topic-qualities = 🎨 Qualités

## words.ftl

words-all = 📖 <b>Tes mots</b> : { $count }
words-parked = ⏸ <b>Mots mis de côté</b> : { $count }
words-found = 🔎 { $count ->
        [0] Aucun de tes mots ne correspond
        [one] { $count } mot correspond
       *[other] { $count } mots correspondent
    } à « { $search } ».
words-page = Page { $page } sur { $pages }
words-legend = 🆕 nouveau · 🌱 à choisir · ✍️ à écrire · 🏆 maîtrisé · ⏸ de côté
go-search = 🔎 Chercher
show-parked = ⏸ Mis de côté
ask-search = Écris un mot ou une partie d’un mot, dans l’une des deux langues.
status-new = Pas encore demandé
status-learning = Tu le choisis parmi des réponses
status-reviewing = Tu l’écris toi-même
status-mastered = Maîtrisé
card-synonyms = Aussi : { $words }
card-answers = Bonnes réponses : { $right }, erreurs : { $wrong }, réussites d’affilée : { $run }
card-due = Prochaine révision : { $day }
card-parked = ⏸ Mis de côté : je ne te le demanderai plus tant que tu ne l’auras pas repris.
card-removed = 🗑 Retiré de tes mots.
park = ⏸ Mettre de côté
restore = ↩️ Reprendre
remove = 🗑 Retirer
