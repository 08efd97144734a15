- id: present
  en:
    name: Present tense
    aliases: [conjugation, настоящее время, спряжение, first conjugation, second conjugation]
    definition: Russian has one present tense, which covers both "I read" and "I am reading", and two
      conjugation patterns.
    facts:
      - Only imperfective verbs have a present tense.
      - Most verbs in -ать follow the first conjugation, and most in -ить follow the second.
      - 'Verbs in -овать replace that part with -у-, and some verbs change a consonant: рисую, пишу, люблю.'
      - 'Хотеть is irregular: хочу, хочешь, хочет, хотим, хотите, хотят.'
    how_to:
      - task: How to conjugate a verb in the present tense
        steps:
          - 'For the first conjugation, add -ю, -ешь, -ет, -ем, -ете, -ют to the stem: читаю, читаешь.'
          - 'For the second conjugation, add -ю, -ишь, -ит, -им, -ите, -ят: говорю, говоришь.'
    examples:
      - Мы говорим по-русски. — We speak Russian.
  es:
    name: Presente
    aliases: [conjugación, настоящее время, спряжение, primera conjugación, segunda conjugación]
    definition: El ruso tiene un solo presente, que equivale a «leo» y a «estoy leyendo», y dos conjugaciones.
    facts:
      - Solo los verbos imperfectivos tienen presente.
      - La mayoría de los verbos en -ать son de la primera conjugación, y la mayoría de los verbos en
        -ить, de la segunda.
      - 'Los verbos en -овать cambian esa parte por -у-, y algunos verbos alteran una consonante: рисую,
        пишу, люблю.'
      - 'Хотеть es irregular: хочу, хочешь, хочет, хотим, хотите, хотят.'
    how_to:
      - task: Cómo conjugar un verbo en presente
        steps:
          - 'En la primera conjugación, añade a la raíz -ю, -ешь, -ет, -ем, -ете, -ют: читаю, читаешь.'
          - 'En la segunda, añade -ю, -ишь, -ит, -им, -ите, -ят: говорю, говоришь.'
    examples:
      - Мы говорим по-русски. — Hablamos ruso.

- id: past
  requires: [gender]
  en:
    name: Past tense
    aliases: [прошедшее время, past tense endings]
    asked_as:
      - what I did yesterday
    definition: The Russian past tense ends in -л, -ла, -ло or -ли and agrees with the subject in gender
      and number, not in person.
    facts:
      - A man says я читал and a woman says я читала.
      - Вы always takes the plural past form, even for one person.
      - 'Some past forms are irregular: шёл and шла from идти, мог and могла from мочь.'
    how_to:
      - task: How to form the past tense
        steps:
          - Remove -ть from the infinitive.
          - Add -л for masculine, -ла for feminine, -ло for neuter or -ли for plural subjects.
    examples:
      - Она работала вчера. — She worked yesterday.
  es:
    name: Pasado
    aliases: [pretérito, tiempo pasado, прошедшее время]
    asked_as:
      - lo que hice ayer
    definition: El pasado ruso termina en -л, -ла, -ло o -ли y concuerda con el sujeto en género y número,
      no en persona.
    facts:
      - Un hombre dice я читал, y una mujer, я читала.
      - Вы lleva siempre el pasado en plural, aunque se refiera a una sola persona.
      - 'Algunos pasados son irregulares: шёл y шла de идти, мог y могла de мочь.'
    how_to:
      - task: Cómo se forma el pasado
        steps:
          - Quita -ть del infinitivo.
          - Añade -л para el masculino, -ла para el femenino, -ло para el neutro o -ли para el plural.
    examples:
      - Она работала вчера. — Ella trabajó ayer.

- id: future
  requires: [present, aspect]
  en:
    name: Future tense
    aliases: [будущее время, буду, compound future, simple future]
    asked_as:
      - what I will do
    definition: Russian forms the imperfective future with буду and an infinitive, and the perfective
      future by conjugating the perfective verb.
    facts:
      - The future forms of быть are буду, будешь, будет, будем, будете and будут.
      - Буду читать describes a future process or habit, while прочитаю promises a finished result.
      - Буду is never followed by a perfective infinitive.
      - Russian keeps the future after если and когда when the meaning is future.
    examples:
      - Завтра я буду работать, а потом позвоню. — Tomorrow I will be working, and then I will call.
  es:
    name: Futuro
    aliases: [будущее время, буду, futuro compuesto, futuro simple]
    asked_as:
      - lo que haré
    definition: El futuro imperfectivo se forma con буду y el infinitivo, y el perfectivo, conjugando
      directamente el verbo perfectivo.
    facts:
      - El futuro de быть es буду, будешь, будет, будем, будете y будут.
      - Буду читать describe un proceso o un hábito futuro, y прочитаю, un resultado completo.
      - Буду nunca va seguido de un infinitivo perfectivo.
      - Tras если y когда, el ruso usa el futuro donde el español usa el presente o el subjuntivo.
    examples:
      - Завтра я буду работать, а потом позвоню. — Mañana trabajaré y luego llamaré.

- id: aspect
  en:
    name: Verbal aspect
    aliases: [aspect, вид глагола, aspect pairs, aspectual pairs]
    asked_as:
      - two versions of every verb, such as писать and написать
    definition: Aspect shows whether an action is seen as a process or as a complete whole, and most Russian
      verbs come in an imperfective and perfective pair.
    facts:
      - 'Many aspect pairs differ by a prefix or a suffix: делать and сделать, решать and решить.'
      - 'A few aspect pairs use different roots: говорить and сказать, брать and взять.'
      - The perfective prefix cannot be predicted, so learn both verbs of a pair together.
    how_to:
      - task: How to choose the aspect
        steps:
          - Use the imperfective for the present, for a process, for repetition or just to name an activity.
          - Use the perfective for a single completed action or a sequence of completed actions.
    examples:
      - Я долго писал письмо и наконец написал его. — I spent a long time writing the letter and finally
        finished it.
  es:
    name: Aspecto verbal
    aliases: [aspecto, вид глагола, pares aspectuales]
    asked_as:
      - dos versiones de cada verbo, como писать y написать
    definition: El aspecto indica si una acción se ve como un proceso o como un todo completo, y casi
      todos los verbos rusos forman parejas de imperfectivo y perfectivo.
    facts:
      - 'Muchas parejas aspectuales se distinguen por un prefijo o un sufijo: делать y сделать, решать
        y решить.'
      - 'Algunas parejas tienen raíces distintas: говорить y сказать, брать y взять.'
      - 'El aspecto no equivale a la oposición entre imperfecto e indefinido: «leí dos horas» es читал
        два часа, en imperfectivo.'
    how_to:
      - task: Cómo elegir el aspecto
        steps:
          - Usa el imperfectivo para el presente, los procesos, las repeticiones o para nombrar sin más
            una actividad.
          - Usa el perfectivo para una acción única y terminada o una serie de acciones terminadas.
    examples:
      - Я долго писал письмо и наконец написал его. — Estuve mucho tiempo escribiendo la carta y por fin
        la terminé.

- id: imperfective
  is_a: [aspect]
  contrasts_with: [perfective]
  en:
    name: Imperfective aspect
    aliases: [imperfective, несовершенный вид, НСВ, делать, читать]
    definition: The imperfective presents an action as a process, a habit or a plain fact without focusing
      on its result.
    facts:
      - The imperfective goes with words such as часто, всегда, долго and каждый день.
      - Only an imperfective infinitive can follow начать, продолжать and перестать.
      - 'The imperfective asks whether something ever took place: Ты читал эту книгу?'
    differences:
      perfective: The imperfective describes a process or repetition, while the perfective describes one
        completed action with a result. Я читал книгу means "I was reading the book", and Я прочитал книгу
        means "I read it to the end".
    examples:
      - Я каждый день читаю газету. — I read the paper every day.
  es:
    name: Aspecto imperfectivo
    aliases: [imperfectivo, несовершенный вид, НСВ, делать, читать]
    definition: El imperfectivo presenta la acción como un proceso, un hábito o un simple hecho, sin destacar
      su resultado.
    facts:
      - El imperfectivo acompaña a palabras como часто, всегда, долго y каждый день.
      - Tras начать, продолжать y перестать solo cabe un infinitivo imperfectivo.
      - 'El imperfectivo sirve para preguntar si algo ha ocurrido alguna vez: Ты читал эту книгу?'
    differences:
      perfective: El imperfectivo describe un proceso o una repetición, y el perfectivo, una acción única
        con resultado. Я читал книгу es «estuve leyendo el libro», y Я прочитал книгу, «lo leí entero».
    examples:
      - Я каждый день читаю газету. — Leo el periódico todos los días.

- id: perfective
  is_a: [aspect]
  en:
    name: Perfective aspect
    aliases: [perfective, совершенный вид, СВ, сделать, прочитать]
    definition: The perfective presents an action as a single complete event, usually with a result.
    facts:
      - 'Perfective verbs have no present tense, and their conjugated forms refer to the future: сделаю
        means "I will do".'
      - The perfective often goes with вдруг, наконец and за час.
      - 'Perfective prefixes can mark a beginning or a short spell: заплакать is "to start crying", and
        погулять is "to take a walk".'
    examples:
      - Я сделал задание. — I have done the exercise.
  es:
    name: Aspecto perfectivo
    aliases: [perfectivo, совершенный вид, СВ, сделать, прочитать]
    definition: El perfectivo presenta la acción como un hecho único y completo, normalmente con un resultado.
    facts:
      - 'Los verbos perfectivos no tienen presente, y sus formas conjugadas son de futuro: сделаю significa
        «haré».'
      - El perfectivo suele ir con вдруг, наконец y за час.
      - 'Los prefijos perfectivos pueden marcar un inicio o un rato breve: заплакать es «echarse a llorar»,
        y погулять, «dar un paseo».'
    examples:
      - Я сделал задание. — He hecho el ejercicio.

- id: to-be
  en:
    name: The verb быть
    aliases: [быть, to be, был, была, было, zero copula]
    asked_as:
      - there is no word for am, is or are
      - the verb is missing
    definition: Быть means "to be" and is normally left out in the present tense.
    facts:
      - 'In writing, a dash replaces the missing "is" between two nouns: Москва — столица.'
      - The past forms of быть are был, была, было and были.
      - 'The present form есть states that something exists: Здесь есть кафе.'
    examples:
      - Я студент. Вчера я был дома. — I am a student. Yesterday I was at home.
  es:
    name: El verbo быть
    aliases: [быть, ser y estar, был, была, было, verbo ser]
    asked_as:
      - falta el verbo ser o estar
    definition: Быть equivale a «ser» y a «estar», y normalmente se omite en presente.
    facts:
      - 'Por escrito, una raya sustituye al verbo omitido entre dos sustantivos: Москва — столица.'
      - El pasado de быть es был, была, было y были.
      - 'La forma de presente есть equivale a «hay»: Здесь есть кафе.'
    examples:
      - Я студент. Вчера я был дома. — Soy estudiante. Ayer estuve en casa.

- id: having
  requires: [genitive, to-be]
  en:
    name: У меня есть
    aliases: [to have, possession, у меня, есть, у меня нет, I have]
    asked_as:
      - I have or do not have a dog, a brother
    definition: 'Russian says "I have" with у меня есть: the owner follows у in the genitive, and the
      thing owned is in the nominative.'
    facts:
      - 'To say that you do not have something, use нет with the genitive: У меня нет машины.'
      - 'Есть is dropped when you describe a thing rather than say that it exists: У неё голубые глаза.'
      - 'In the past, the verb agrees with the thing owned: У меня была машина.'
    examples:
      - У меня есть брат. — I have a brother.
  es:
    name: У меня есть
    aliases: [tener, posesión, у меня, есть, у меня нет, tengo en ruso]
    asked_as:
      - tengo o no tengo un perro, un hermano
    definition: '«Tengo» se dice у меня есть: el poseedor va en genitivo tras у, y lo poseído, en nominativo.'
    facts:
      - 'Para decir que no se tiene algo se usa нет con genitivo: У меня нет машины.'
      - 'Есть se omite cuando se describe algo en vez de afirmar que existe: У неё голубые глаза.'
      - 'En pasado, el verbo concuerda con lo poseído: У меня была машина.'
    examples:
      - У меня есть брат. — Tengo un hermano.

- id: motion-verbs
  requires: [present]
  en:
    name: Verbs of motion
    aliases: [motion verbs, глаголы движения, to go, идти или ехать, идти or ехать]
    asked_as:
      - so many verbs for to go
    definition: Russian verbs of motion come in pairs, with one verb for movement in one direction and
      another for repeated or multidirectional movement.
    facts:
      - Идти and ходить mean going on foot, while ехать and ездить mean going by vehicle.
      - Other pairs of motion verbs are бежать and бегать, лететь and летать, and нести and носить.
      - Both verbs in an unprefixed motion pair are imperfective.
    how_to:
      - task: How to choose a verb of motion
        steps:
          - Decide whether the movement is on foot or by vehicle.
          - Use идти or ехать for one journey in progress.
          - Use ходить or ездить for regular trips or a past round trip.
    examples:
      - Я иду в парк, а он едет в Москву. — I am walking to the park, and he is travelling to Moscow.
  es:
    name: Verbos de movimiento
    aliases: [глаголы движения, verbo ir, идти или ехать, идти o ехать]
    asked_as:
      - tantos verbos para ir
    definition: 'Los verbos de movimiento rusos forman parejas: uno indica movimiento en una dirección,
      y el otro, movimiento repetido o en varias direcciones.'
    facts:
      - Идти y ходить significan ir a pie, mientras que ехать y ездить significan ir en vehículo.
      - Otras parejas de verbos de movimiento son бежать y бегать, лететь y летать, y нести y носить.
      - Los dos verbos de cada pareja sin prefijo son imperfectivos.
    how_to:
      - task: Cómo elegir el verbo de movimiento
        steps:
          - Decide si el desplazamiento es a pie o en vehículo.
          - Usa идти o ехать para un trayecto en curso.
          - Usa ходить o ездить para viajes habituales o para una ida y vuelta pasada.
    examples:
      - Я иду в парк, а он едет в Москву. — Yo voy al parque a pie y él va a Moscú.

- id: unidirectional
  is_a: [motion-verbs]
  contrasts_with: [multidirectional]
  en:
    name: Идти and ехать
    aliases: [идти, ехать, idti, unidirectional verbs, иду, еду]
    definition: Идти, on foot, and ехать, by vehicle, describe one journey in one direction.
    facts:
      - Идти is conjugated иду, идёшь, идёт, and ехать is conjugated еду, едешь, едет.
      - 'Идти and ехать can express a planned trip: Завтра я еду в Казань.'
      - 'Идти is also used for rain, time and films: Идёт дождь.'
    differences:
      multidirectional: 'Идти and ехать describe one journey in one direction, while ходить and ездить
        describe habits, round trips or moving about: Сейчас я иду в школу, but Я хожу в школу каждый
        день.'
    examples:
      - Я еду на работу. — I am on my way to work.
  es:
    name: Идти y ехать
    aliases: [идти, ехать, idti, verbos unidireccionales, иду, еду]
    definition: Идти, a pie, y ехать, en vehículo, describen un solo trayecto en una dirección.
    facts:
      - Идти se conjuga иду, идёшь, идёт, y ехать se conjuga еду, едешь, едет.
      - 'Идти y ехать pueden expresar un viaje previsto: Завтра я еду в Казань.'
      - 'Идти también se usa con la lluvia, el tiempo y las películas: Идёт дождь.'
    differences:
      multidirectional: 'Идти y ехать describen un trayecto en una dirección, y ходить y ездить, hábitos,
        idas y vueltas o movimiento sin rumbo: Сейчас я иду в школу, pero Я хожу в школу каждый день.'
    examples:
      - Я еду на работу. — Voy de camino al trabajo.

- id: multidirectional
  is_a: [motion-verbs]
  en:
    name: Ходить and ездить
    aliases: [ходить, ездить, khodit, multidirectional verbs, хожу, езжу]
    definition: Ходить, on foot, and ездить, by vehicle, describe repeated trips, round trips or movement
      in no single direction.
    facts:
      - Ходить is conjugated хожу, ходишь, ходит, and ездить is conjugated езжу, ездишь, ездит.
      - In the past, ходил and ездил often mean that someone went and came back.
      - 'Ходить also names the ability to walk: Ребёнок уже ходит.'
    examples:
      - Вчера мы ходили в кино. — Yesterday we went to the cinema.
  es:
    name: Ходить y ездить
    aliases: [ходить, ездить, verbos multidireccionales, хожу, езжу]
    definition: Ходить, a pie, y ездить, en vehículo, describen viajes repetidos, idas y vueltas o movimiento
      sin una dirección única.
    facts:
      - Ходить se conjuga хожу, ходишь, ходит, y ездить se conjuga езжу, ездишь, ездит.
      - En pasado, ходил y ездил suelen indicar que alguien fue y volvió.
      - 'Ходить también expresa la capacidad de andar: Ребёнок уже ходит.'
    examples:
      - Вчера мы ходили в кино. — Ayer fuimos al cine.

- id: motion-prefixes
  requires: [motion-verbs, aspect]
  en:
    name: Prefixed verbs of motion
    aliases: [prefixes, приставки, прийти, уйти, пойти, приехать, выйти, поехать]
    asked_as:
      - arrive, leave, enter, exit
    definition: A prefix gives a verb of motion a direction, such as при- for arriving, у- for leaving,
      в- for entering and вы- for going out.
    facts:
      - 'With a directional prefix, идти gives the perfective and ходить the imperfective: прийти and
        приходить.'
      - Пойти and поехать are perfective and mean "to set off".
      - The prefix пере- means crossing, под- means approaching, до- means reaching, and за- means dropping
        in.
    examples:
      - Он вышел из дома и пошёл в парк. — He left the house and set off for the park.
  es:
    name: Verbos de movimiento con prefijo
    aliases: [prefijos, приставки, прийти, уйти, пойти, приехать, выйти, поехать]
    asked_as:
      - llegar, irse, entrar, salir
    definition: 'Los prefijos dan dirección al verbo de movimiento: при- indica llegar; у-, irse; в-,
      entrar; y вы-, salir.'
    facts:
      - 'Con un prefijo de dirección, идти da el perfectivo y ходить, el imperfectivo: прийти y приходить.'
      - Пойти y поехать son perfectivos y significan «ponerse en camino».
      - El prefijo пере- indica cruzar; под-, acercarse; до-, llegar hasta un punto; y за-, pasar un momento.
    examples:
      - Он вышел из дома и пошёл в парк. — Salió de casa y se dirigió al parque.

- id: reflexive-verbs
  requires: [present]
  en:
    name: Reflexive verbs
    aliases: [возвратные глаголы, ся, сь, sya, учиться, учить]
    definition: Reflexive verbs end in -ся or -сь and express an action on oneself, a mutual action or
      something that happens by itself.
    facts:
      - 'In conjugated forms, -ся follows a consonant, ь or й, and -сь follows a vowel: моется, моюсь.'
      - Some verbs exist only with -ся, such as смеяться, бояться and надеяться.
      - 'Reflexive verbs normally take no direct object: Я начинаю урок, but Урок начинается.'
      - Учиться says where or how you study, while учить and изучать take the subject studied.
    examples:
      - Мы встречаемся в парке. — We meet in the park.
  es:
    name: Verbos reflexivos
    aliases: [возвратные глаголы, ся, сь, sya, учиться, учить]
    definition: Los verbos reflexivos terminan en -ся o -сь y, como los verbos con «se», expresan acciones
      propias, recíprocas o espontáneas.
    facts:
      - 'En las formas conjugadas se usa -ся tras consonante, ь o й, y -сь tras vocal: моется, моюсь.'
      - Algunos verbos solo existen con -ся, como смеяться, бояться y надеяться.
      - 'Los verbos en -ся no suelen llevar objeto directo: «me lavo las manos» es я мою руки.'
      - Учиться indica dónde o cómo se estudia, mientras que учить e изучать llevan la materia estudiada.
    examples:
      - Мы встречаемся в парке. — Nos vemos en el parque.

- id: imperative
  requires: [present, aspect]
  en:
    name: Imperative
    aliases: [commands, повелительное наклонение, императив, давай, давайте, пусть]
    asked_as:
      - tell or ask someone to do something
      - give orders
    definition: The imperative gives orders and requests and ends in -й, -и or -ь, with -те added for
      вы.
    facts:
      - 'A single specific request usually takes the perfective, while a prohibition takes the imperfective:
        Открой окно, Не открывай окно.'
      - 'Polite invitations often use the imperfective: Садитесь, пожалуйста.'
      - Давай or давайте means "let's", and пусть means "let him", "let her" or "let them".
    how_to:
      - task: How to form the imperative
        steps:
          - Take the они form and remove its ending.
          - 'Add -й after a vowel: читай.'
          - 'After a consonant, add -и if the я form is stressed on the ending or the stem ends in two
            consonants, and -ь otherwise: говори, помни, готовь.'
          - Add -те for the polite or plural form.
    examples:
      - Скажите, пожалуйста, где метро? — Could you tell me where the metro is?
  es:
    name: Imperativo
    aliases: [órdenes, повелительное наклонение, императив, давай, давайте, пусть]
    asked_as:
      - pedir a alguien que haga algo
      - dar órdenes
    definition: El imperativo expresa órdenes y peticiones y termina en -й, -и o -ь, a lo que se añade
      -те para вы.
    facts:
      - 'Una petición concreta suele ir en perfectivo, y una prohibición, en imperfectivo: Открой окно,
        Не открывай окно.'
      - 'Las invitaciones corteses suelen ir en imperfectivo: Садитесь, пожалуйста.'
      - 'Давай o давайте equivale a «vamos a», y пусть, a «que» con subjuntivo: Пусть он придёт.'
    how_to:
      - task: Cómo se forma el imperativo
        steps:
          - Toma la forma de они y quita la terminación.
          - 'Añade -й tras vocal: читай.'
          - 'Tras consonante, añade -и si la forma de я lleva el acento en la terminación o la raíz acaba
            en dos consonantes, y -ь en los demás casos: говори, помни, готовь.'
          - Añade -те para el plural o el trato de cortesía.
    examples:
      - Скажите, пожалуйста, где метро? — Dígame, por favor, ¿dónde está el metro?

- id: conditional
  requires: [past]
  en:
    name: Conditional with бы
    aliases: [бы, conditional, если бы, если, would, subjunctive, условное наклонение, сослагательное
        наклонение]
    asked_as:
      - I would go if I could
      - hypothetical what-if sentences
    definition: The particle бы with a past-tense verb expresses what would happen or would have happened.
    facts:
      - An unreal condition has бы in both clauses, and the same form serves for past, present and future.
      - 'A real condition uses если without бы: Если будет время, я приду.'
      - 'Бы makes wishes and requests more polite: Я хотел бы кофе.'
    how_to:
      - task: How to form a conditional sentence with бы
        steps:
          - Start the condition with если бы and put its verb in the past tense.
          - Put the main verb in the past tense too and add бы next to it or after the first word of its
            clause.
    examples:
      - Если бы я знал, я бы пришёл. — If I had known, I would have come.
  es:
    name: Condicional con бы
    aliases: [бы, condicional, если бы, если, условное наклонение, сослагательное наклонение]
    asked_as:
      - iría si pudiera
      - situaciones hipotéticas
    definition: La partícula бы con un verbo en pasado expresa lo que ocurriría o habría ocurrido.
    facts:
      - Una condición irreal lleva бы en las dos partes, y la misma forma sirve para pasado, presente
        y futuro.
      - 'Una condición real lleva если sin бы: Если будет время, я приду.'
      - 'Бы suaviza los deseos y las peticiones: Я хотел бы кофе.'
    how_to:
      - task: Cómo formar una oración condicional con бы
        steps:
          - Empieza la condición con если бы y pon su verbo en pasado.
          - Pon también en pasado el verbo principal y añade бы junto a él o tras la primera palabra de
            su oración.
    examples:
      - Если бы я знал, я бы пришёл. — Si lo hubiera sabido, habría venido.

- id: necessity
  requires: [dative]
  en:
    name: Надо, нужно and должен
    aliases: [надо, нужно, должен, нужен, можно, нельзя, need, must, impersonal constructions]
    asked_as:
      - I have to, I should
      - it is allowed
    definition: Надо and нужно express necessity with the person in the dative, while должен expresses
      duty and agrees with a nominative subject.
    facts:
      - 'Должен changes for gender and number: должен, должна, должно, должны.'
      - 'Нужен agrees with the thing needed: Мне нужна ручка, Мне нужны деньги.'
      - Можно means that something is allowed or possible.
      - Нельзя usually means "forbidden" with an imperfective verb and "impossible" with a perfective
        one.
    examples:
      - Мне надо работать. — I need to work.
  es:
    name: Надо, нужно y должен
    aliases: [надо, нужно, должен, нужен, можно, нельзя, obligación, tener que, construcciones impersonales]
    asked_as:
      - tengo que, debo, necesito
      - está permitido
    definition: Надо y нужно expresan necesidad con la persona en dativo, mientras que должен expresa
      deber y concuerda con un sujeto en nominativo.
    facts:
      - 'Должен varía en género y número: должен, должна, должно, должны.'
      - 'Нужен concuerda con lo que se necesita: Мне нужна ручка, Мне нужны деньги.'
      - Можно equivale a «se puede».
      - Нельзя suele indicar prohibición con un verbo imperfectivo e imposibilidad con uno perfectivo.
    examples:
      - Мне надо работать. — Tengo que trabajar.

- id: ability
  requires: [present]
  en:
    name: Мочь and уметь
    aliases: [мочь, уметь, могу, умею, знать]
    asked_as:
      - I can, I am able to, I know how to
    definition: Мочь means being able or allowed to do something, while уметь means having learned a skill.
    facts:
      - Мочь is conjugated могу, можешь, может, можем, можете, могут.
      - 'The perfective смочь means "to manage" and provides the future: Я смогу прийти.'
      - Знать is used for facts and people, so "I know how to swim" is Я умею плавать.
    examples:
      - Я умею плавать, но сегодня не могу. — I know how to swim, but I can't today.
  es:
    name: Мочь y уметь
    aliases: [мочь, уметь, могу, умею, знать]
    asked_as:
      - puedo, sé hacer algo
    definition: Мочь significa «poder», y уметь, «saber hacer» algo que se ha aprendido.
    facts:
      - Мочь se conjuga могу, можешь, может, можем, можете, могут.
      - 'El perfectivo смочь significa «lograr» y da el futuro: Я смогу прийти.'
      - Знать se usa con datos y personas, así que «sé nadar» es Я умею плавать.
    examples:
      - Я умею плавать, но сегодня не могу. — Sé nadar, pero hoy no puedo.

- id: liking
  requires: [dative, accusative]
  en:
    name: Нравиться and любить
    aliases: [нравиться, любить, нравится, люблю, мне нравится, to like]
    asked_as:
      - I like or love something
    definition: Нравиться means "to appeal to" and puts the person in the dative, while любить means "to
      love" and takes an accusative object.
    facts:
      - 'Нравиться agrees with the thing liked: мне нравится фильм, мне нравятся фильмы.'
      - Любить expresses a stronger feeling or a lasting taste.
      - 'For a first impression, use the perfective понравиться: Мне понравился фильм.'
    examples:
      - Я люблю музыку, и мне нравится эта песня. — I love music, and I like this song.
  es:
    name: Нравиться y любить
    aliases: [нравиться, любить, нравится, люблю, мне нравится, gustar]
    asked_as:
      - me gusta, me encanta
    definition: Нравиться funciona como «gustar», con la persona en dativo, mientras que любить significa
      «amar» y lleva objeto en acusativo.
    facts:
      - 'Нравиться concuerda con lo que gusta: мне нравится фильм, мне нравятся фильмы.'
      - Любить expresa un sentimiento más fuerte o un gusto estable.
      - 'Para una primera impresión se usa el perfectivo понравиться: Мне понравился фильм.'
    examples:
      - Я люблю музыку, и мне нравится эта песня. — Me encanta la música y me gusta esta canción.

- id: participles
  requires: [aspect, adjectives]
  contrasts_with: [verbal-adverbs]
  en:
    name: Participles
    aliases: [причастие, причастия, active participle, passive participle, passive voice]
    definition: A participle is a verb form that declines like an adjective and can replace a clause with
      который, mainly in writing.
    facts:
      - 'Active participles have -щ- in the present and -вш- or -ш- in the past: читающий, читавший.'
      - 'Passive participles have -м- in the present and -нн- or -т- in the past: любимый, прочитанный,
        открытый.'
      - 'Short passive participles form the perfective passive: Дом построен.'
      - A participle phrase that follows its noun is set off by commas.
    differences:
      verbal-adverbs: 'A participle describes a noun and agrees with it, while a verbal adverb describes
        an accompanying action and never changes: читающий мальчик, but он ел, читая.'
    examples:
      - Девушка, читающая книгу, — моя сестра. — The girl reading a book is my sister.
  es:
    name: Participios
    aliases: [причастие, причастия, participio activo, participio pasivo, voz pasiva]
    definition: El participio es una forma verbal que se declina como un adjetivo y puede sustituir a
      una oración con который, sobre todo por escrito.
    facts:
      - 'Los participios activos llevan -щ- en presente y -вш- o -ш- en pasado: читающий, читавший.'
      - 'Los participios pasivos llevan -м- en presente y -нн- o -т- en pasado: любимый, прочитанный,
        открытый.'
      - 'El participio pasivo corto forma la pasiva perfectiva: Дом построен.'
      - La construcción de participio va entre comas cuando sigue al sustantivo.
    differences:
      verbal-adverbs: 'El participio describe un sustantivo y concuerda con él, mientras que el gerundio
        describe una acción secundaria y es invariable: читающий мальчик, pero он ел, читая.'
    examples:
      - Девушка, читающая книгу, — моя сестра. — La chica que lee un libro es mi hermana.

- id: verbal-adverbs
  requires: [aspect]
  en:
    name: Verbal adverbs
    aliases: [деепричастие, деепричастия, gerund, adverbial participle]
    definition: A verbal adverb is an unchanging form that describes a second action by the subject of
      the main verb.
    facts:
      - 'Imperfective verbal adverbs end in -я or -а and mean "while doing": читая.'
      - 'Perfective verbal adverbs usually end in -в or -вшись and mean "having done": прочитав, вернувшись.'
      - A verbal adverb must share its subject with the main verb, and its phrase is set off by commas.
    examples:
      - Прочитав письмо, она улыбнулась. — Having read the letter, she smiled.
  es:
    name: Gerundios
    aliases: [деепричастие, деепричастия, gerundio, adverbio verbal]
    definition: El gerundio ruso es una forma invariable que describe una segunda acción del sujeto del
      verbo principal.
    facts:
      - 'El gerundio imperfectivo termina en -я o -а e indica simultaneidad: читая.'
      - 'El gerundio perfectivo suele terminar en -в o -вшись e indica anterioridad: прочитав, вернувшись.'
      - 'El gerundio ruso no forma tiempos continuos: «estoy leyendo» es simplemente я читаю.'
    examples:
      - Прочитав письмо, она улыбнулась. — Tras leer la carta, sonrió.
