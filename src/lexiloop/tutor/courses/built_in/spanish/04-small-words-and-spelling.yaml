- id: por
  contrasts_with: [para]
  ru:
    name: Предлог por
    aliases: [por]
    asked_as:
      - два предлога для, за
    definition: Предлог por обозначает причину, путь, средство или обмен.
    facts:
      - 'Por отвечает на вопрос «из-за чего?» или «за что?»: gracias por la ayuda.'
      - 'Por обозначает движение по месту или через него и часть суток: por el parque, por la mañana.'
      - 'С por называют цену, способ связи и исполнителя в пассиве: por diez euros, por teléfono.'
    differences:
      para: Por указывает на причину, путь или обмен, а para — на цель, получателя, направление или срок.
        Lo hago por ti значит «делаю это из-за тебя или ради тебя», а Es para ti — «это для тебя».
    how_to:
      - task: Как выбрать между por и para
        steps:
          - Если речь о цели, получателе, пункте назначения или сроке, возьмите para.
          - Если речь о причине, маршруте, средстве или цене, возьмите por.
    examples:
      - Paseamos por el centro. — Мы гуляем по центру.
  en:
    name: The preposition por
    aliases: [por]
    asked_as:
      - two words for "for"
    definition: Por expresses a cause, a route, a means or an exchange.
    facts:
      - 'Por means "because of" or "in return for": gracias por la ayuda.'
      - 'Por marks movement through a place and parts of the day: por el parque, por la mañana.'
      - 'Por introduces a price, a means of communication and the doer in a passive: por diez euros, por
        teléfono.'
    differences:
      para: Por points to a cause, route or exchange, while para points to a purpose, recipient, destination
        or deadline. Lo hago por ti means "I do it because of you", and Es para ti means "It is for you".
    how_to:
      - task: How to choose between por and para
        steps:
          - Use para for a purpose, a recipient, a destination or a deadline.
          - Use por for a reason, a route, a means or a price.
    examples:
      - Paseamos por el centro. — We stroll through the centre.

- id: para
  ru:
    name: Предлог para
    aliases: [para]
    definition: Предлог para обозначает цель, получателя, направление или срок.
    facts:
      - 'Para с инфинитивом значит «чтобы»: Estudio para aprender.'
      - 'Para указывает срок, к которому нужно что-то сделать: para el lunes.'
      - Para mí может вводить мнение и значить «по-моему».
    examples:
      - Este regalo es para ti. — Этот подарок для тебя.
  en:
    name: The preposition para
    aliases: [para]
    definition: Para expresses a purpose, a recipient, a destination or a deadline.
    facts:
      - 'Para with an infinitive means "in order to": Estudio para aprender.'
      - 'Para sets a deadline: para el lunes means "by Monday".'
      - Para mí can introduce an opinion and mean "in my view".
    examples:
      - Este regalo es para ti. — This present is for you.

- id: basic-prepositions
  ru:
    name: Предлоги a, en и de
    aliases: [предлоги, preposiciones, en, de, a или en]
    definition: Предлог a обозначает направление, en — местонахождение, а de — происхождение или принадлежность.
    facts:
      - 'На вопрос «куда?» обычно отвечает a, а на вопрос «где?» — en: voy a Madrid, vivo en Madrid.'
      - 'Предлог de часто передаёт русский родительный падеж: el libro de Ana.'
      - С транспортом употребляют en, но «пешком» будет a pie.
    examples:
      - Voy al trabajo en metro. — Я езжу на работу на метро.
  en:
    name: The prepositions a, en and de
    aliases: [prepositions, preposiciones, en, de, a or en]
    definition: The preposition a marks direction, en marks location, and de marks origin or possession.
    facts:
      - 'En covers English "in", "on" and "at" for places: en casa, en la mesa.'
      - 'The preposition a gives a destination or a clock time: a Madrid, a las dos.'
      - Means of transport take en, but "on foot" is a pie.
    examples:
      - Voy al trabajo en metro. — I go to work by metro.

- id: personal-a
  requires: [basic-prepositions]
  ru:
    name: Личное a
    aliases: [a personal, предлог a перед человеком, a перед дополнением]
    asked_as:
      - лишнее a перед именем человека
    definition: Личное a — это предлог, который ставится перед прямым дополнением, обозначающим конкретного
      человека.
    facts:
      - Личное a не переводится и употребляется также с домашними животными и словами alguien и nadie.
      - 'После hay и обычно после tener личное a не ставят: Tengo dos hijos.'
      - 'Если имеется в виду любой подходящий человек, личное a часто опускают: Busco un médico.'
    examples:
      - Veo a María. — Я вижу Марию.
  en:
    name: Personal a
    aliases: [a personal, a before a person]
    asked_as:
      - the extra a before a person's name
    definition: The personal a is a preposition placed before a direct object that is a specific person.
    facts:
      - The personal a has no English translation and is also used with pets and with alguien and nadie.
      - 'The personal a is not used after hay, nor usually after tener: Tengo dos hijos.'
      - 'The personal a is often dropped when any suitable person will do: Busco un médico.'
    examples:
      - Veo a María. — I see María.

- id: time-expressions
  ru:
    name: Hace, desde и desde hace
    aliases: [hace, desde, desde hace, durante]
    asked_as:
      - два года назад
      - уже два года
    definition: Hace значит «назад», desde указывает на начальный момент, а desde hace — на срок, в течение
      которого действие продолжается.
    facts:
      - 'Hace ставится перед отрезком времени: hace dos años.'
      - С desde и desde hace продолжающееся действие обычно стоит в настоящем времени.
      - Фраза Hace dos años que vivo aquí значит то же, что Vivo aquí desde hace dos años.
    examples:
      - Trabajo aquí desde mayo. — Я работаю здесь с мая.
  en:
    name: Hace, desde and desde hace
    aliases: [hace, desde, desde hace, durante, ago, since]
    asked_as:
      - two years ago
      - for how long
    definition: Hace means "ago", desde means "since", and desde hace means "for" with an action that
      is still going on.
    facts:
      - 'Hace goes before the length of time: hace dos años.'
      - With desde and desde hace, Spanish usually uses the present tense where English uses the present
        perfect.
      - Hace dos años que vivo aquí means the same as Vivo aquí desde hace dos años.
    examples:
      - Trabajo aquí desde mayo. — I have worked here since May.

- id: negation
  ru:
    name: Отрицание
    aliases: [negación, двойное отрицание, nada, nadie, nunca, tampoco, también, ningún]
    asked_as:
      - никогда, ничего, никто
    definition: Отрицание в испанском образуется словом no перед глаголом.
    facts:
      - 'Если nada, nadie или nunca стоят после глагола, перед ним нужно no: No veo nada.'
      - 'Если отрицательное слово стоит перед глаголом, no не ставится, в отличие от русского «не»: Nadie
        sabe.'
      - También значит «тоже», а tampoco — «тоже не».
    examples:
      - Nunca como carne. — Я никогда не ем мяса.
  en:
    name: Negation
    aliases: [negación, double negative, nada, nadie, nunca, tampoco, también, ningún]
    asked_as:
      - never, nothing, nobody
    definition: Spanish makes a sentence negative by putting no before the verb, with no helper like English
      "do".
    facts:
      - 'Double negatives are required when nada, nadie or nunca follows the verb: No veo nada.'
      - 'When a negative word comes before the verb, no is left out: Nadie sabe.'
      - También means "also", and tampoco means "neither" or "not either".
    examples:
      - Nunca como carne. — I never eat meat.

- id: que-and-cual
  ru:
    name: Qué и cuál
    aliases: [qué, cuál, вопросительные слова, interrogativos]
    asked_as:
      - что, какой, который в вопросе
    definition: Qué спрашивает об определении или сути, а cuál предлагает выбрать из нескольких возможностей.
    facts:
      - 'Перед существительным обычно ставят qué: ¿Qué libro quieres?'
      - Об имени, адресе или номере спрашивают с cuál es, а qué es требует объяснения понятия.
      - Вопросительные слова пишутся со знаком ударения, а прямой вопрос открывается знаком ¿.
    examples:
      - ¿Cuál es tu número? — Какой у тебя номер?
  en:
    name: Qué and cuál
    aliases: [qué, cuál, question words, interrogativos]
    asked_as:
      - what or which in a question
    definition: Qué asks for a definition or explanation, while cuál asks for one item out of the possible
      ones.
    facts:
      - 'Directly before a noun, qué is the usual choice: ¿Qué libro quieres?'
      - Names, addresses and numbers are asked for with cuál es, while qué es asks what something is.
      - Question words carry a written accent, and a direct question opens with the sign ¿.
    examples:
      - ¿Cuál es tu número? — What is your number?

- id: porque
  requires: [por]
  ru:
    name: Porque и por qué
    aliases: [porque, por qué, porqué]
    asked_as:
      - почему и потому что
    definition: Por qué в два слова значит «почему», а porque в одно слово — «потому что».
    facts:
      - Por qué пишется раздельно и с ударением и в прямом, и в косвенном вопросе.
      - El porqué — это существительное со значением «причина».
      - 'Если причина стоит в начале фразы, вместо porque обычно говорят como: Como llueve, no salgo.'
    examples:
      - ¿Por qué no vienes? Porque estoy enfermo. — Почему ты не идёшь? Потому что я болен.
  en:
    name: Porque and por qué
    aliases: [porque, por qué, porqué]
    asked_as:
      - why and because
    definition: Por qué in two words means "why", and porque in one word means "because".
    facts:
      - Por qué keeps its space and accent in both direct and indirect questions.
      - El porqué is a noun meaning "the reason".
      - 'When the reason opens the sentence, como usually replaces porque: Como llueve, no salgo.'
    examples:
      - ¿Por qué no vienes? Porque estoy enfermo. — Why aren't you coming? Because I am ill.

- id: pero-and-sino
  requires: [negation]
  ru:
    name: Pero и sino
    aliases: [pero, sino, sino que]
    asked_as:
      - но, а
    definition: Pero значит «но» и добавляет возражение, а sino значит «а» и исправляет сказанное после
      отрицания.
    facts:
      - Перед спрягаемым глаголом вместо sino употребляют sino que.
      - «Не только, но и» передаётся как no solo, sino también.
      - Si no в два слова значит «если не» и не связано с союзом sino.
    examples:
      - No es rojo, sino azul. — Он не красный, а синий.
  en:
    name: Pero and sino
    aliases: [pero, sino, sino que]
    asked_as:
      - two words for "but"
    definition: Pero means "but" and adds a contrast, while sino means "but rather" and corrects a negative
      statement.
    facts:
      - Before a conjugated verb, sino becomes sino que.
      - '"Not only, but also" is no solo, sino también.'
      - Si no in two words means "if not" and is different from sino.
    examples:
      - No es rojo, sino azul. — It is not red but blue.

- id: accents
  ru:
    name: Ударение
    aliases: [знак ударения, tilde, acento, тильда, графическое ударение]
    asked_as:
      - значок, чёрточка над буквой
    definition: Испанские слова на гласную, n или s имеют ударение на предпоследнем слоге, остальные —
      на последнем, а исключения отмечаются знаком ударения.
    facts:
      - 'Если ударение падает на третий слог от конца, знак ставится всегда: música.'
      - 'Знак ударения различает одинаковые слова: tú — «ты» и tu — «твой», él — «он» и артикль el, sí
        — «да» и si — «если».'
      - 'Ударные i и u рядом с a, e или o получают знак и образуют отдельный слог: día, país.'
    examples:
      - Hablo hoy, y él habló ayer. — Я говорю сегодня, а он говорил вчера.
  en:
    name: Stress and written accents
    aliases: [accent marks, accents, tilde, acento, stress]
    asked_as:
      - the little mark over a letter
    definition: Spanish words ending in a vowel, n or s are stressed on the next-to-last syllable, others
      on the last, and a written accent marks every exception.
    facts:
      - 'A word stressed on the third syllable from the end always has a written accent: música.'
      - 'An accent tells some words apart: tú is "you" and tu is "your", él is "he" and el is "the", sí
        is "yes" and si is "if".'
      - 'A stressed i or u next to a, e or o takes an accent and forms its own syllable: día, país.'
    examples:
      - Hablo hoy, y él habló ayer. — I speak today, and he spoke yesterday.
