- id: to-be
  ru:
    name: Глагол to be
    aliases: [to be, am is are, was, were, глагол быть, глагол-связка]
    asked_as:
      - почему нельзя пропустить is
    definition: Глагол to be значит «быть» или «находиться» и связывает подлежащее с существительным,
      прилагательным или указанием места.
    facts:
      - В настоящем времени am употребляется с I, is — с he, she и it, а are — с you, we и they.
      - В прошедшем времени was употребляется с I, he, she и it, а were — с you, we и they.
      - 'В отличие от русского языка, в английском связку нельзя пропускать: говорят I am a student, а
        не I student.'
      - 'Вопрос и отрицание с to be строятся без do: Are you ready? I am not ready.'
    examples:
      - She is a doctor. — Она врач.
      - We were at home. — Мы были дома.
  es:
    name: El verbo to be
    aliases: [to be, am is are, was, were, ser o estar en inglés]
    asked_as:
      - ser y estar en inglés
    definition: El verbo to be equivale tanto a «ser» como a «estar» y une el sujeto con un nombre, un
      adjetivo o un lugar.
    facts:
      - En presente se usa am con I, is con he, she e it, y are con you, we y they.
      - En pasado se usa was con I, he, she e it, y were con you, we y they.
      - 'La edad, el hambre y el frío se expresan con to be, no con have: I am twenty, I am hungry, I
        am cold.'
      - 'Las preguntas y negaciones con to be no llevan do: Are you ready? I am not ready.'
    examples:
      - She is a doctor. — Es médica.
      - We were at home. — Estábamos en casa.

- id: present-simple
  contrasts_with: [present-continuous]
  ru:
    name: Present Simple
    aliases: [презент симпл, простое настоящее время, настоящее простое, simple present, окончание -s
        в третьем лице]
    asked_as:
      - регулярные действия и распорядок дня
      - откуда s на конце глагола
    definition: Present Simple — это время для привычек, регулярных действий и постоянных фактов.
    facts:
      - 'В Present Simple после he, she и it к глаголу добавляется -s или -es: she works, he goes.'
      - На Present Simple часто указывают слова always, usually, often, never и every day.
      - 'Present Simple описывает и будущие события по расписанию: The train leaves at six.'
    differences:
      present-continuous: Present Simple описывает то, что происходит обычно, а Present Continuous — то,
        что происходит сейчас или временно. I work значит «я работаю вообще», а I am working — «я сейчас
        работаю».
    how_to:
      - task: Как образуется Present Simple
        steps:
          - Возьмите начальную форму глагола и добавьте -s или -es для he, she и it.
          - В вопросе поставьте do или does перед подлежащим, а в отрицании don't или doesn't перед глаголом.
          - 'После does и doesn''t уберите окончание -s: Does she work?'
    examples:
      - He drinks coffee every morning. — Он пьёт кофе каждое утро.
  es:
    name: Present simple
    aliases: [presente simple, simple present, -s de tercera persona]
    asked_as:
      - la s de la tercera persona
      - rutinas de todos los días
    definition: El present simple es el tiempo de los hábitos, las rutinas y los hechos permanentes.
    facts:
      - 'En present simple, el verbo añade -s o -es con he, she e it: she works, he goes.'
      - El present simple suele ir con always, usually, often, never y every day.
      - 'El present simple también expresa hechos futuros sujetos a un horario: The train leaves at six.'
    differences:
      present-continuous: El present simple describe lo habitual, y el present continuous, lo que ocurre
        ahora o de forma temporal. I work es «trabajo» en general, y I am working, «estoy trabajando».
    how_to:
      - task: Cómo se forma el present simple
        steps:
          - Toma la forma base del verbo y añade -s o -es con he, she e it.
          - Pon do o does antes del sujeto para preguntar, y don't o doesn't antes del verbo para negar.
          - 'Quita la -s después de does y doesn''t: Does she work?'
    examples:
      - He drinks coffee every morning. — Toma café todas las mañanas.

- id: present-continuous
  requires: [to-be]
  ru:
    name: Present Continuous
    aliases: [презент континиус, настоящее длительное, настоящее продолженное, present progressive]
    asked_as:
      - то, что происходит прямо сейчас
    definition: Present Continuous — это время для действий, которые происходят сейчас или в текущий период;
      оно состоит из am, is или are и глагола с -ing.
    facts:
      - На Present Continuous часто указывают слова now, at the moment и these days.
      - 'Present Continuous выражает и договорённости на будущее: I am meeting Ann tomorrow.'
      - 'Со словом always Present Continuous часто передаёт раздражение: You are always losing your keys.'
    how_to:
      - task: Как образуется Present Continuous
        steps:
          - Поставьте am, is или are после подлежащего и добавьте к глаголу -ing.
          - 'Отбросьте немое -e, а одиночную согласную после краткой ударной гласной удвойте: making,
            running.'
          - В вопросе поставьте am, is или are перед подлежащим, а в отрицании добавьте not.
    examples:
      - I am reading now. — Я сейчас читаю.
  es:
    name: Present continuous
    aliases: [presente continuo, presente progresivo, present progressive]
    asked_as:
      - lo que estoy haciendo ahora mismo
    definition: El present continuous expresa acciones en curso o temporales y se forma con am, is o are
      y el verbo en -ing.
    facts:
      - El present continuous suele ir con now, at the moment y these days.
      - 'A diferencia de «estar» con gerundio, el present continuous se usa mucho para planes ya acordados:
        I am meeting Ann tomorrow.'
      - 'Con always, el present continuous suele expresar fastidio: You are always losing your keys.'
    how_to:
      - task: Cómo se forma el present continuous
        steps:
          - Pon am, is o are después del sujeto y añade -ing al verbo.
          - 'Quita la -e muda y dobla la consonante única que sigue a una vocal corta tónica: making,
            running.'
          - Coloca am, is o are antes del sujeto para preguntar y añade not para negar.
    examples:
      - I am reading now. — Ahora estoy leyendo.

- id: stative-verbs
  requires: [present-continuous]
  ru:
    name: Глаголы состояния
    aliases: [stative verbs, state verbs, статичные глаголы, I am knowing]
    asked_as:
      - какие глаголы не ставят с ing
    definition: Глаголы состояния обозначают чувства, мнения и обладание и обычно не употребляются во
      временах Continuous.
    facts:
      - К глаголам состояния относятся know, believe, want, need, like, understand и belong.
      - Даже о настоящем моменте говорят I know и I want, а не I am knowing и I am wanting.
      - 'Глаголы think и have допускают Continuous, когда обозначают действие: I am thinking about it,
        we are having lunch.'
    examples:
      - I understand you now. — Теперь я вас понимаю.
  es:
    name: Verbos de estado
    aliases: [stative verbs, state verbs, verbos estativos, I am knowing]
    asked_as:
      - verbos que no llevan ing
    definition: Los verbos de estado expresan sentimientos, opiniones o posesión y normalmente no se usan
      en los tiempos continuos.
    facts:
      - Son verbos de estado know, believe, want, need, like, understand y belong.
      - Incluso para el momento actual se dice I know y I want, no I am knowing ni I am wanting.
      - 'Think y have admiten la forma continua cuando indican una acción: I am thinking about it, we
        are having lunch.'
    examples:
      - I understand you now. — Ahora te entiendo.

- id: past-simple
  ru:
    name: Past Simple
    aliases: [паст симпл, простое прошедшее время, прошедшее время, simple past, did, окончание -ed]
    asked_as:
      - рассказать, что было вчера
      - вопрос и отрицание в прошедшем
    definition: Past Simple — это время для действий, которые произошли в уже закончившийся период прошлого.
    facts:
      - В Past Simple правильные глаголы получают окончание -ed, а неправильные имеют особую вторую форму.
      - На Past Simple указывают слова yesterday, ago, last week и даты в прошлом.
      - 'После did и didn''t глагол стоит в начальной форме: I didn''t go, а не I didn''t went.'
      - Окончание -ed читается как [ɪd] после звуков t и d, как [t] после остальных глухих и как [d] в
        прочих случаях.
    how_to:
      - task: Как образуется Past Simple
        steps:
          - Добавьте -ed к правильному глаголу или возьмите вторую форму неправильного.
          - В вопросе используйте did, а в отрицании didn't с начальной формой глагола.
    examples:
      - I saw him yesterday. — Я видел его вчера.
  es:
    name: Past simple
    aliases: [pasado simple, simple past, did, terminación -ed]
    asked_as:
      - contar lo que hice ayer
      - preguntar y negar en pasado
    definition: El past simple es el tiempo de las acciones ocurridas en un periodo pasado que ya terminó.
    facts:
      - En past simple, los verbos regulares añaden -ed y los irregulares tienen una forma propia.
      - El past simple suele ir con yesterday, ago, last week o una fecha pasada.
      - 'Después de did y didn''t va la forma base: I didn''t go, no I didn''t went.'
      - La terminación -ed suena [ɪd] tras los sonidos t y d, [t] tras los demás sonidos sordos y [d]
        en el resto de los casos.
    how_to:
      - task: Cómo se forma el past simple
        steps:
          - Añade -ed al verbo regular o usa la segunda forma del irregular.
          - Pregunta con did y niega con didn't, seguidos de la forma base.
    examples:
      - I saw him yesterday. — Lo vi ayer.

- id: irregular-verbs
  requires: [past-simple]
  ru:
    name: Неправильные глаголы
    aliases: [irregular verbs, три формы глагола, третья форма глагола, вторая форма глагола, past participle,
      причастие прошедшего времени]
    asked_as:
      - почему went, а не goed
    definition: Неправильные глаголы образуют прошедшее время и причастие не по правилу с -ed, поэтому
      их три формы нужно запоминать.
    facts:
      - Вторая форма глагола нужна для Past Simple, а третья — для времён Perfect и пассивного залога.
      - 'У некоторых неправильных глаголов все три формы совпадают: put, cut, let.'
      - 'Неправильные глаголы удобно учить группами по звучанию: sing, sang, sung и drink, drank, drunk.'
    examples:
      - I went home, but she had gone to work. — Я пошёл домой, а она уже ушла на работу.
  es:
    name: Verbos irregulares
    aliases: [irregular verbs, participio pasado, past participle, tercera columna]
    asked_as:
      - por qué went y no goed
    definition: Los verbos irregulares no forman el pasado ni el participio con -ed, así que hay que memorizar
      sus tres formas.
    facts:
      - La segunda forma del verbo sirve para el past simple, y la tercera, para los tiempos perfectos
        y la pasiva.
      - 'Algunos verbos irregulares tienen las tres formas iguales: put, cut, let.'
      - 'Conviene estudiar los verbos irregulares por grupos de sonido: sing, sang, sung y drink, drank,
        drunk.'
    examples:
      - I went home, but she had gone to work. — Fui a casa, pero ella se había ido a trabajar.

- id: past-continuous
  requires: [past-simple, to-be]
  contrasts_with: [past-simple]
  ru:
    name: Past Continuous
    aliases: [паст континиус, прошедшее длительное, прошедшее продолженное, past progressive, was doing]
    asked_as:
      - делал что-то, когда меня прервали
    definition: Past Continuous описывает действие, которое длилось в определённый момент прошлого, и
      состоит из was или were и глагола с -ing.
    facts:
      - Past Continuous создаёт фон, на котором происходят события рассказа.
      - Два одновременных процесса в Past Continuous часто соединяет союз while.
      - Для прошлых привычек обычно нужен не Past Continuous, а Past Simple или used to.
    differences:
      past-simple: 'Past Continuous показывает процесс, а Past Simple — завершённое событие, которое может
        этот процесс прервать: I was cooking when he called.'
    how_to:
      - task: Как образуется Past Continuous
        steps:
          - Возьмите was для I, he, she и it или were для you, we и they.
          - Добавьте глагол с окончанием -ing.
    examples:
      - At eight I was having dinner. — В восемь я ужинал.
  es:
    name: Past continuous
    aliases: [pasado continuo, pasado progresivo, past progressive, was doing]
    asked_as:
      - estaba haciendo algo cuando me interrumpieron
    definition: El past continuous describe una acción en curso en un momento del pasado y se forma con
      was o were y el verbo en -ing.
    facts:
      - El past continuous presenta el escenario en el que ocurren los hechos de un relato.
      - Dos acciones simultáneas en past continuous suelen unirse con while.
      - El imperfecto de hábito, como «jugaba cada día», se traduce con past simple o used to, no con
        past continuous.
    differences:
      past-simple: 'El past continuous presenta una acción en curso, y el past simple, un hecho completo
        que puede interrumpirla: I was cooking when he called.'
    how_to:
      - task: Cómo se forma el past continuous
        steps:
          - Usa was con I, he, she e it, y were con you, we y they.
          - Añade el verbo terminado en -ing.
    examples:
      - At eight I was having dinner. — A las ocho estaba cenando.

- id: present-perfect
  requires: [irregular-verbs]
  contrasts_with: [past-simple]
  ru:
    name: Present Perfect
    aliases: [презент перфект, настоящее совершённое, перфект, have done, have been, have gone]
    asked_as:
      - 'опыт: когда-нибудь бывал, уже сделал'
    definition: 'Present Perfect связывает прошлое с настоящим: он сообщает о результате, опыте или состоянии,
      которое длится до сих пор.'
    facts:
      - Present Perfect состоит из have или has и третьей формы глагола.
      - С Present Perfect часто употребляются just, already, yet, ever, never, since и for.
      - Present Perfect не сочетается с указанием на закончившееся время, например yesterday или two days
        ago.
      - He has been to Rome значит, что он побывал в Риме, а He has gone to Rome — что он уехал и ещё
        не вернулся.
    differences:
      past-simple: 'Present Perfect нужен, когда важен результат или опыт к настоящему моменту, а Past
        Simple — когда действие относится к закончившемуся времени. Сравните: I have lost my key (ключа
        сейчас нет) и I lost my key yesterday.'
    how_to:
      - task: Как образуется Present Perfect
        steps:
          - Возьмите has для he, she и it или have для остальных лиц.
          - 'Добавьте третью форму глагола: worked, seen, done.'
          - В вопросе поставьте have или has перед подлежащим, а в отрицании добавьте not.
    examples:
      - Have you ever been to London? — Вы когда-нибудь были в Лондоне?
  es:
    name: Present perfect
    aliases: [presente perfecto, pretérito perfecto, have done, have been, have gone]
    asked_as:
      - 'experiencias: alguna vez he estado'
    definition: 'El present perfect conecta el pasado con el presente: expresa un resultado, una experiencia
      o una situación que continúa.'
    facts:
      - El present perfect se forma con have o has y el participio pasado.
      - El present perfect suele ir con just, already, yet, ever, never, since y for.
      - El present perfect no se combina con expresiones de tiempo terminado, como yesterday o two days
        ago.
      - He has been to Rome significa que ha estado en Roma, y He has gone to Rome, que se ha ido y aún
        no ha vuelto.
    differences:
      past-simple: El present perfect destaca un resultado o una experiencia hasta hoy, y el past simple
        sitúa la acción en un tiempo terminado. Compara I have lost my key (sigo sin llave) con I lost
        my key yesterday.
    how_to:
      - task: Cómo se forma el present perfect
        steps:
          - Usa has con he, she e it, y have con las demás personas.
          - 'Añade el participio pasado: worked, seen, done.'
          - Pon have o has antes del sujeto para preguntar y añade not para negar.
    examples:
      - Have you ever been to London? — ¿Has estado alguna vez en Londres?

- id: present-perfect-continuous
  requires: [present-perfect, present-continuous]
  contrasts_with: [present-perfect]
  ru:
    name: Present Perfect Continuous
    aliases: [презент перфект континиус, настоящее совершённое длительное, have been doing, present perfect
        progressive]
    asked_as:
      - начал в прошлом и до сих пор делаю
    definition: Present Perfect Continuous описывает процесс, который начался в прошлом и всё ещё идёт
      или только что закончился.
    facts:
      - Present Perfect Continuous состоит из have been или has been и глагола с -ing.
      - Present Perfect Continuous отвечает на вопрос «как долго?» и на русский часто переводится настоящим
        временем.
      - 'С глаголами состояния вместо Present Perfect Continuous употребляют Present Perfect: I have known
        her for years.'
    differences:
      present-perfect: 'Present Perfect подчёркивает результат или количество, а Present Perfect Continuous
        — сам процесс и его длительность: I have written three letters, но I have been writing all morning.'
    examples:
      - I have been waiting for an hour. — Я жду уже час.
  es:
    name: Present perfect continuous
    aliases: [presente perfecto continuo, have been doing, present perfect progressive, llevar con gerundio]
    asked_as:
      - llevo horas haciendo algo
    definition: El present perfect continuous describe una actividad que empezó en el pasado y sigue en
      curso o acaba de terminar.
    facts:
      - El present perfect continuous se forma con have been o has been y el verbo en -ing.
      - El present perfect continuous suele equivaler a «llevar» con gerundio y responde a la pregunta
        how long.
      - 'Con los verbos de estado se usa el present perfect en lugar de la forma continua: I have known
        her for years.'
    differences:
      present-perfect: 'El present perfect destaca el resultado o la cantidad, y el present perfect continuous,
        la actividad y su duración: I have written three letters, pero I have been writing all morning.'
    examples:
      - I have been waiting for an hour. — Llevo una hora esperando.

- id: for-and-since
  requires: [present-perfect]
  ru:
    name: For и since
    aliases: [since, for или since, since или for, ago, during]
    asked_as:
      - уже пять лет, с прошлого года
    definition: For указывает, как долго длится действие, а since — с какого момента оно началось.
    facts:
      - 'После for называют отрезок времени, а после since — точку отсчёта: for two years, since Monday.'
      - Если действие продолжается до сих пор, с for и since нужно время группы Perfect, а не Present
        Simple.
      - 'Слово ago значит «назад» и употребляется с Past Simple: two years ago.'
      - 'During отвечает на вопрос «когда?», а for — на вопрос «как долго?»: during the film, for two
        hours.'
    examples:
      - I have lived here since 2020. — Я живу здесь с 2020 года.
  es:
    name: For y since
    aliases: [since, for o since, since o for, ago, during, desde hace]
    asked_as:
      - desde hace años
    definition: For indica cuánto dura una acción, y since, en qué momento empezó.
    facts:
      - 'For va con un periodo y since con un punto de partida: for two years, since Monday.'
      - «Vivo aquí desde hace dos años» se dice I have lived here for two years, con present perfect.
      - 'Ago significa «hace», va después del periodo y se usa con past simple: two years ago.'
      - 'During indica cuándo ocurre algo, y for, cuánto dura: during the film, for two hours.'
    examples:
      - I have lived here since 2020. — Vivo aquí desde 2020.

- id: already-yet-still
  requires: [present-perfect]
  ru:
    name: Already, yet и still
    aliases: [already, yet, still, just]
    asked_as:
      - уже, ещё не, всё ещё
    definition: Already значит «уже», still — «всё ещё», а yet — «ещё» в отрицаниях и «уже» в вопросах.
    facts:
      - 'Already обычно стоит перед смысловым глаголом в утверждении: I have already eaten.'
      - 'Yet обычно стоит в конце вопроса или отрицания: Have you finished yet?'
      - 'Still показывает, что ситуация не изменилась: He still lives here.'
      - 'Just с Present Perfect значит «только что»: She has just left.'
    examples:
      - I haven't decided yet. — Я ещё не решил.
  es:
    name: Already, yet y still
    aliases: [already, yet, still, just]
    asked_as:
      - ya, todavía, aún
    definition: Already significa «ya», still significa «todavía» y yet equivale a «todavía» en negaciones
      y a «ya» en preguntas.
    facts:
      - 'Already suele ir antes del verbo principal en las afirmaciones: I have already eaten.'
      - 'Yet suele ir al final de las preguntas y las negaciones: Have you finished yet?'
      - 'Still indica que una situación no ha cambiado: He still lives here.'
      - 'Just con present perfect equivale a «acabar de»: She has just left.'
    examples:
      - I haven't decided yet. — Todavía no lo he decidido.

- id: past-perfect
  requires: [past-simple, present-perfect]
  contrasts_with: [past-simple]
  ru:
    name: Past Perfect
    aliases: [паст перфект, предпрошедшее время, прошедшее совершённое, had done, past perfect continuous]
    asked_as:
      - одно действие раньше другого в прошлом
      - зачем had had
    definition: Past Perfect обозначает действие, которое произошло раньше другого момента в прошлом,
      и состоит из had и третьей формы глагола.
    facts:
      - Past Perfect часто употребляется со словами by the time, already и before.
      - Если события перечисляются по порядку, Past Perfect не нужен и достаточно Past Simple.
      - 'Past Perfect Continuous подчёркивает длительность до момента в прошлом: I had been waiting for
        an hour when she came.'
    differences:
      past-simple: Past Simple передаёт события по порядку, а Past Perfect возвращает к более раннему.
        When I came, he left значит, что он ушёл после моего прихода, а When I came, he had left — что
        до него.
    examples:
      - The train had left before we arrived. — Поезд ушёл до нашего приезда.
  es:
    name: Past perfect
    aliases: [pasado perfecto, pluscuamperfecto, had done, past perfect continuous]
    asked_as:
      - una acción anterior a otra en el pasado
      - había hecho
    definition: El past perfect expresa una acción anterior a otro momento del pasado y se forma con had
      y el participio.
    facts:
      - El past perfect equivale al pluscuamperfecto y suele ir con by the time, already o before.
      - Si los hechos se cuentan en orden, basta el past simple y no hace falta el past perfect.
      - 'El past perfect continuous destaca la duración hasta un momento pasado: I had been waiting for
        an hour when she came.'
    differences:
      past-simple: El past simple cuenta los hechos en orden, y el past perfect retrocede a uno anterior.
        When I came, he left significa que se fue al llegar yo, y When I came, he had left, que ya se
        había ido.
    examples:
      - The train had left before we arrived. — El tren había salido antes de que llegáramos.

- id: used-to
  requires: [past-simple]
  contrasts_with: [be-used-to]
  ru:
    name: Used to
    aliases: [раньше делал, привычки в прошлом, didn't use to]
    asked_as:
      - раньше делал, а теперь перестал
    definition: Конструкция used to с инфинитивом описывает прошлые привычки и состояния, которых больше
      нет.
    facts:
      - 'В вопросе и отрицании used to теряет -d: Did you use to smoke? I didn''t use to smoke.'
      - 'У used to нет настоящего времени: о нынешних привычках говорят в Present Simple со словом usually.'
      - Would тоже описывает повторявшиеся действия в прошлом, но, в отличие от used to, не подходит для
        состояний.
    differences:
      be-used-to: 'Used to с инфинитивом значит «раньше делал», а be used to с формой на -ing — «привык
        делать»: I used to get up early, но I am used to getting up early.'
    examples:
      - I used to live in Kazan. — Раньше я жил в Казани.
  es:
    name: Used to
    aliases: [solía, hábitos del pasado, didn't use to]
    asked_as:
      - antes solía y ahora ya no
    definition: Used to con infinitivo describe hábitos y estados del pasado que ya no se dan, como «solía».
    facts:
      - 'En preguntas y negaciones, used to pierde la -d: Did you use to smoke? I didn''t use to smoke.'
      - 'Used to no tiene presente: «suelo» se expresa con usually y el present simple.'
      - Would también describe acciones repetidas en el pasado, pero, a diferencia de used to, no sirve
        para estados.
    differences:
      be-used-to: 'Used to con infinitivo significa «solía», y be used to con -ing, «estar acostumbrado
        a»: I used to get up early frente a I am used to getting up early.'
    examples:
      - I used to live in Lima. — Antes vivía en Lima.

- id: be-used-to
  requires: [to-be]
  ru:
    name: Be used to и get used to
    aliases: [be used to, get used to, am used to, привыкать]
    asked_as:
      - я привык
    definition: Be used to значит «быть привычным к чему-то», а get used to — «привыкать».
    facts:
      - После be used to и get used to ставят существительное или форму на -ing, потому что to здесь предлог.
      - Be used to описывает уже сложившуюся привычку, а get used to — процесс привыкания.
      - 'Be used to и get used to употребляются в разных временах: You will get used to it.'
    examples:
      - I am used to working at night. — Я привык работать по ночам.
  es:
    name: Be used to y get used to
    aliases: [be used to, get used to, am used to, acostumbrarse, estar acostumbrado]
    asked_as:
      - estoy acostumbrado
    definition: Be used to significa «estar acostumbrado a», y get used to, «acostumbrarse a».
    facts:
      - Tras be used to y get used to va un sustantivo o la forma en -ing, porque to es aquí una preposición.
      - Be used to describe una costumbre ya adquirida, y get used to, el proceso de adquirirla.
      - 'Be used to y get used to se usan en distintos tiempos: You will get used to it.'
    examples:
      - I am used to working at night. — Estoy acostumbrado a trabajar de noche.

- id: future-will
  contrasts_with: [going-to]
  ru:
    name: Future Simple
    aliases: [will, won't, shall, будущее время, простое будущее, фьючер симпл]
    asked_as:
      - обещание или решение на ходу
    definition: Future Simple состоит из will и начальной формы глагола и выражает прогнозы, обещания
      и решения, принятые в момент речи.
    facts:
      - Форма will одинакова для всех лиц, а её отрицание сокращается до won't.
      - В придаточных времени и условия после when, if и as soon as вместо will ставят настоящее время.
      - 'Shall в современной речи чаще всего служит для предложений: Shall we go?'
    differences:
      going-to: Will выражает решение, принятое прямо сейчас, или прогноз-мнение, а be going to — заранее
        возникшее намерение или прогноз по видимым признакам.
    examples:
      - I will call you when I arrive. — Я позвоню вам, когда приеду.
  es:
    name: Futuro con will
    aliases: [will, won't, shall, futuro simple, future simple, futuro]
    asked_as:
      - promesas y decisiones del momento
    definition: El futuro con will se forma con will y la forma base, y expresa predicciones, promesas
      y decisiones tomadas al hablar.
    facts:
      - Will es igual para todas las personas, y su negación se contrae en won't.
      - En las oraciones de tiempo y condición con when, if o as soon as se usa el presente en lugar de
        will.
      - 'Hoy shall se usa sobre todo para hacer propuestas: Shall we go?'
    differences:
      going-to: Will expresa una decisión espontánea o una predicción basada en una opinión, y be going
        to, un plan previo o una predicción basada en indicios.
    examples:
      - I will call you when I arrive. — Te llamaré cuando llegue.

- id: going-to
  requires: [to-be]
  contrasts_with: [present-continuous]
  ru:
    name: Be going to
    aliases: [going to, gonna, собираться сделать]
    asked_as:
      - планы и намерения
    definition: Конструкция be going to значит «собираться» и выражает намерение или прогноз, основанный
      на видимых признаках.
    facts:
      - Конструкция be going to состоит из формы to be, слов going to и начальной формы глагола.
      - Форма was going to обычно говорит о намерении, которое не осуществилось.
      - Gonna — разговорный вариант going to, которого избегают в официальных текстах.
    differences:
      present-continuous: Be going to сообщает о намерении, а Present Continuous в значении будущего —
        о договорённости, для которой обычно уже назначено время.
    examples:
      - Look at the clouds! It is going to rain. — Посмотрите на тучи! Сейчас пойдёт дождь.
  es:
    name: Be going to
    aliases: [going to, gonna, futuro de intención]
    asked_as:
      - planes e intenciones
    definition: Be going to equivale a «ir a» con infinitivo y expresa una intención o una predicción
      basada en indicios.
    facts:
      - Be going to se construye con una forma de to be, going to y la forma base del verbo.
      - Was going to suele referirse a un plan que no se cumplió, como «iba a».
      - Gonna es la forma coloquial de going to y se evita en los textos formales.
    differences:
      present-continuous: Be going to expresa una intención, y el present continuous con valor de futuro,
        un plan ya acordado, a menudo con fecha u hora.
    examples:
      - Look at the clouds! It is going to rain. — ¡Mira las nubes! Va a llover.

- id: future-continuous-and-perfect
  requires: [future-will, present-perfect]
  ru:
    name: Future Continuous и Future Perfect
    aliases: [future continuous, future perfect, будущее длительное, будущее совершённое, will have done,
      will be doing]
    definition: Future Continuous описывает процесс в определённый момент будущего, а Future Perfect —
      действие, которое завершится к этому моменту.
    facts:
      - Future Continuous состоит из will be и глагола с -ing.
      - Future Perfect состоит из will have и третьей формы глагола.
      - На Future Perfect обычно указывают by и by the time, которые задают срок.
    examples:
      - This time tomorrow I will be flying. — Завтра в это время я буду лететь.
      - I will have finished by Friday. — Я закончу к пятнице.
  es:
    name: Future continuous y future perfect
    aliases: [future continuous, future perfect, futuro continuo, futuro perfecto, will have done, will
        be doing]
    definition: El future continuous describe una acción en curso en un momento futuro, y el future perfect,
      una que habrá terminado para entonces.
    facts:
      - El future continuous se forma con will be y el verbo en -ing.
      - El future perfect se forma con will have y el participio.
      - El future perfect suele ir con by o by the time, que marcan el plazo.
    examples:
      - This time tomorrow I will be flying. — Mañana a esta hora estaré volando.
      - I will have finished by Friday. — Habré terminado para el viernes.
