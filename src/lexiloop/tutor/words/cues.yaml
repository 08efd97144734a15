# Patterns are matched against a question's words in lower case, without accents, one space apart.
# Those of all languages are tried on any question, since learners mix them.

# A form's name, with the rows that show it in one language or another. The first match counts.
forms:
  imperfect-subjunctive: (imperfect|past) subjunctive|(preterito )?imperfecto del? subjuntivo|имперфект\w* (субхунтив|сослагательн)\w*
  subjunctive: (present )?subjunctive|(presente del? )?subjuntivo|субхунтив\w*|сослагательн\w*
  conditional: conditional|condicional|условн\w*|кондисионал\w*
  imperative: imperative|commands?|imperativo|повелительн\w*|императив\w*
  participle: (past )?participle|third form|v3|past perfect|pluperfect|pluscuamperfecto|participio( pasado)?|tercera forma|причасти\w*|(треть\w+|3|3 \w) форм\w*
  gerund: gerund|present participle|(present |past )?(continuous|progressive)|ing|gerundio|герунди\w*
  imperfect: imperfect|(preterito )?imperfecto|имперфект(а|е|у|ом)?
  perfect participle: (present )?perfect|(preterito )?perfecto(?! simple)( compuesto)?|перфект\w*
  preterite past: preterite?|second form|v2|(preterito )?(indefinido|perfecto simple)|preterito|претерит\w*|(втор\w+|2|2 \w) форм\w*
  past preterite imperfect: past|pasado|прошедш\w*
  future: future|futuro|будущ\w*
  present third-person: present|(yo|nosotros|vosotros) form|presente|настоящ\w*|third person|tercera persona|треть\w+ лиц\w+
  comparative superlative: comparative|superlative|comparativo|superlativo|сравнительн\w*|превосходн\w*|степен\w+ сравнения
  short: short form|forma (corta|breve)|кратк\w+ форм\w*
  genitive: genitive|genitivo|родительн\w*
  dative: dative|dativo|дательн\w*
  accusative: accusative|acusativo|винительн\w*
  instrumental: instrumental|творительн\w*
  prepositional: prepositional|locative|preposicional|prepositivo|предложн\w*
  feminine: feminine (form )?(?=of|for)\w+|femenino de|женск\w+ род\w* (от|для)
  plural nominative: plural|множественн\w*|мн ч\w*
  all: (ir)?regular verb|(regular or )?irregular$|verbo (ir)?regular|(не)?правильный глагол|forms?|conjugat\w+|declin\w+|declension|formas?|conjug\w+|(три )?форм\w*|\w*спря[гж]\w+|\w*склон[яе]\w+

kinds:
  examples: in a sentence|((make|write) )?(a )?sentences? (with|using)|en una (frase|oracion)|(frase|oracion)(es|s)? con|((составь|придумай)\w* )?предложени\w+ со?|в предложении
  sound: pronounc\w+|pronunciation|transcription|ipa|stress(ed)?|sounds?|say(?= .+ (correctly|aloud))|pronunci\w+|transcripcion|se lee|suena|произн\w+|читает\w+|читать|транскрипци\w+|ударени\w+|звучит
  prepositions: prepositions?( (comes?|goes|go|follows?|takes?|is used))?( (after|with))?|preposicion(es)?( (va|lleva|rige|sigue|se usa))?( (con|despues de|tras|a))?|предлог\w*( (нужен|идет|ставится|используется|употребляется))?( (после|с|у))?
  grammar: (masculine or feminine|feminine or masculine|(masculine|feminine|neuter|masculin[oa]|femenin[oa])$|(муж|жен)ского( или (муж|жен)ского)? рода|synonyms?|sinonimos?|синоним\w*|infinitiv[eo]|инфинитив\w*|начальн\w+ форм\w+|(what|which) (case|tense|form) is|(en )?que (caso|tiempo) (es|esta)|(какой|в каком) падеж\w*|gender|(un)?countable( or uncountable)?|(im)?perfective( or (im)?perfective)?( aspect| pair| partner)?|aspect( pair| partner)?|el (or|o|или) la|la (or|o|или) el|masculin[oa] o femenin[oa]|femenin[oa] o masculin[oa]|genero|(im)?perfectivo|какого рода|род|(не)?исчисляем\w+( или (нет|неисчисляем\w+))?|(не)?совершенн\w+ вид\w*)
  translation: (you|i|to) (say|spell)|spelling|se escribe|пишется|translate|translation|word for|se dice|decir(?= .+ en \w+$)|tradu\w+|будет|сказать|перев[ео]\w+
  meaning: means?|meaning|significa\w*|quiere decir|значит|означает|значени\w+

# These may as well be questions for a course, so the word list answers only if no course does.
guesses:
  examples: examples?( with)?|ejemplos?( con)?|((дай|приведи)\w* )?пример\w*( со)?
  translation: in (english|spanish|russian)|en (ingles|espanol|ruso)|(по|на) (английск|испанск|русск)\w+
  meaning: what is|what's|whats|que es|что такое

# How a follow-up begins, as "and in the future?" does, and how it points to the last word.
going-on: and|(what|how) about|y|а|и
pronouns: it its this that them both lo eso esto su оно он она его ее это этого него они их этим ним
# With one of these, a word that is also a noun is asked about as a verb.
verb: verb|verbo|глагол\w*|conjug\w+|\w*спря[гж]\w+

alphabet: cyrillic|cirilico|кириллиц\w+|alphabet|alfabeto|abecedario|алфавит\w*|russian letters|letras rusas|русски\w+ букв\w*
difference: differen\w+|differs?|diferenci\w+|distinguen?|разниц\w+|различ\w+|отлич\w+
# These join two words that are compared; the second group only after a word for difference.
either: vs|versus|or|o|u|или|и
also-joining: and|from|y|e|de|от

prepositions:
  en: about after against at by for from in into of off on over to under with
  es: a con contra de desde en entre hacia hasta para por sin sobre
  ru: в для до за из к на над о об от по под с у

# The words that may stand around the word asked about. Any other makes it a question for the course.
fillers:
  en: >
    a adjective all an and are between can case correct correctly could do does english explain
    first for form forms give has have he hello hi how i in indicative is it its letter me mean mood need
    noun of person please plural right russian second she should show simple singular spanish tell
    tense thanks the they third to use used verb want we what what's whats when where which word words
    you your there any aloud know nosotros vosotros yo tu el ella ellos usted ustedes
  es: >
    a adjetivo caso como conjuga correcto cual cuales cuando dame de del dime donde el ella ellos en
    entre es espanol favor forma formas gracias hay hola indicativo ingles la las letra lleva lo los me
    modo nosotros palabra palabras para persona plural por primera que ruso se segunda simple singular
    son sustantivo tercera tiempo tiene tu un una usa usar usted ustedes verbo vosotros y yo
  ru: >
    а английски английском буква букву будет в во есть со вообще времени время вот вы где глагол глагола глаголом
    глаголами для же здравствуйте и из использовать испански испанском как какая какие каким какое
    какой когда куда ли лица лице лицо между мне на наклонение наклонении не нужно образуется
    объясни объясните от падает падеж падеже по подскажи подскажите пожалуйста правильно привет
    прилагательного русски русском с скажи слова словами слове слово словом степень существительного
    такое у употреблять форма форме форму чем числа числе число что это я simple
# After one of these, even a filler is the word asked about: "the past of do".
pointers: of verb word de verbo palabra pronounce
# These name grammar, so a question on them is for the course.
terms: >
  adjective adjectives adverb adverbs article articles irregular noun nouns pronoun pronouns regular
  reflexive verb verbs adjetivo adjetivos irregulares pronombres regulares sustantivo sustantivos verbo
  verbos глагол глаголы существительное существительные прилагательное прилагательные
