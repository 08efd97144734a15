- id: preterite
  requires: [present]
  contrasts_with: [imperfect]
  ru:
    name: Pretérito indefinido
    aliases: [indefinido, индефинидо, простое прошедшее время, pretérito perfecto simple, прошедшее время,
      fue]
    asked_as:
      - рассказать, что сделал вчера
    definition: Pretérito indefinido обозначает завершённое действие в закончившемся периоде прошлого.
    facts:
      - На indefinido указывают слова ayer, anoche, el año pasado и hace dos días.
      - 'У ser и ir формы indefinido совпадают: fui, fuiste, fue, fuimos, fuisteis, fueron.'
      - 'У частых глаголов в indefinido особые основы: tuve, estuve, hice, pude, dije.'
      - 'Действие с ограниченной длительностью стоит в indefinido, даже если по-русски вид несовершенный:
        Viví allí dos años.'
    differences:
      imperfect: 'Indefinido сообщает о завершённом событии и двигает рассказ, а imperfecto описывает
        фон, привычку или процесс без границ: Leía cuando llamó Ana.'
    how_to:
      - task: Как образуется pretérito indefinido
        steps:
          - К основе глагола на -ar добавьте -é, -aste, -ó, -amos, -asteis, -aron.
          - К основе глагола на -er или -ir добавьте -í, -iste, -ió, -imos, -isteis, -ieron.
    examples:
      - Ayer compré un libro. — Вчера я купил книгу.
  en:
    name: Preterite
    aliases: [pretérito indefinido, indefinido, preterit, pretérito, simple past, past tense, fue]
    asked_as:
      - talk about what I did yesterday
      - which past tense for telling a story
    definition: The preterite describes a completed action in a finished period of the past.
    facts:
      - The preterite often goes with ayer, anoche, el año pasado and hace dos días.
      - 'Ser and ir share their preterite forms: fui, fuiste, fue, fuimos, fuisteis, fueron.'
      - 'Many common verbs have irregular preterite stems: tuve, estuve, hice, pude, dije.'
      - 'An action with a stated, finished duration takes the preterite however long it lasted: Viví allí
        veinte años.'
    differences:
      imperfect: 'The preterite reports completed events and moves a story forward, while the imperfect
        describes background, habits and actions in progress: Leía cuando llamó Ana.'
    how_to:
      - task: How to form the preterite
        steps:
          - Add -é, -aste, -ó, -amos, -asteis, -aron to the stem of an -ar verb.
          - Add -í, -iste, -ió, -imos, -isteis, -ieron to the stem of an -er or -ir verb.
    examples:
      - Ayer compré un libro. — Yesterday I bought a book.

- id: imperfect
  requires: [present]
  ru:
    name: Pretérito imperfecto
    aliases: [imperfecto, имперфект, имперфекто, прошедшее незавершённое, era, estaba]
    asked_as:
      - что обычно делал в детстве
    definition: Pretérito imperfecto описывает привычки, обстановку и незавершённые процессы в прошлом.
    facts:
      - 'В imperfecto только три неправильных глагола: ser (era), ir (iba) и ver (veía).'
      - В imperfecto называют возраст и время суток и описывают погоду как фон рассказа.
      - На imperfecto часто указывают слова antes, de niño и todos los días.
    how_to:
      - task: Как образуется imperfecto
        steps:
          - К основе глагола на -ar добавьте -aba, -abas, -aba, -ábamos, -abais, -aban.
          - К основе глагола на -er или -ir добавьте -ía, -ías, -ía, -íamos, -íais, -ían.
    examples:
      - De niño jugaba al fútbol. — В детстве я играл в футбол.
  en:
    name: Imperfect
    aliases: [imperfecto, pretérito imperfecto, imperfect tense, era, estaba, used to]
    asked_as:
      - what I used to do as a child
      - which past tense for telling a story
    definition: The imperfect describes past habits, settings and actions in progress, like English "used
      to do" or "was doing".
    facts:
      - 'Only three verbs are irregular in the imperfect: ser (era), ir (iba) and ver (veía).'
      - The imperfect gives age, clock time and weather as the background of a story.
      - The imperfect often goes with antes, de niño and todos los días.
    how_to:
      - task: How to form the imperfect
        steps:
          - Add -aba, -abas, -aba, -ábamos, -abais, -aban to the stem of an -ar verb.
          - Add -ía, -ías, -ía, -íamos, -íais, -ían to the stem of an -er or -ir verb.
    examples:
      - De niño jugaba al fútbol. — As a child I used to play football.

- id: present-perfect
  requires: [present]
  contrasts_with: [preterite]
  ru:
    name: Pretérito perfecto
    aliases: [perfecto, перфект, перфекто, pretérito perfecto compuesto, participio, причастие, he hecho]
    asked_as:
      - уже сделал, когда-нибудь бывал
    definition: Pretérito perfecto обозначает прошлое действие, связанное с настоящим, и состоит из haber
      в настоящем времени и причастия.
    facts:
      - С pretérito perfecto часто употребляются hoy, esta semana, ya, todavía no и alguna vez.
      - 'Неправильные причастия нужно запомнить: hecho, dicho, visto, escrito, puesto, vuelto, abierto.'
      - После haber причастие не меняется по родам и числам.
    differences:
      preterite: 'Perfecto относится к ещё не закончившемуся периоду или к опыту, а indefinido — к закончившемуся:
        hoy he comido, но ayer comí. В большей части Латинской Америки indefinido употребляют и о сегодняшних
        событиях.'
    how_to:
      - task: Как образуется pretérito perfecto
        steps:
          - 'Выберите форму haber: he, has, ha, hemos, habéis, han.'
          - Добавьте причастие на -ado для глаголов на -ar или на -ido для глаголов на -er и -ir.
    examples:
      - Hoy he trabajado mucho. — Сегодня я много работал.
  en:
    name: Present perfect
    aliases: [pretérito perfecto, perfecto, perfect tense, past participle, participio, he hecho]
    asked_as:
      - I have done, have you ever
    definition: The present perfect describes a past action linked to the present and is formed with the
      present of haber and a past participle.
    facts:
      - The present perfect often goes with hoy, esta semana, ya, todavía no and alguna vez.
      - Common irregular participles are hecho, dicho, visto, escrito, puesto, vuelto and abierto.
      - After haber, the participle never changes for gender or number.
    differences:
      preterite: 'The present perfect covers experience and unfinished periods, while the preterite covers
        finished ones: hoy he comido, but ayer comí. Most of Latin America uses the preterite for today''s
        events too.'
    how_to:
      - task: How to form the present perfect
        steps:
          - 'Choose the form of haber: he, has, ha, hemos, habéis, han.'
          - Add the participle, which ends in -ado for -ar verbs and -ido for -er and -ir verbs.
    examples:
      - Hoy he trabajado mucho. — I have worked a lot today.

- id: pluperfect
  requires: [present-perfect, imperfect]
  ru:
    name: Pluscuamperfecto
    aliases: [плюсквамперфект, предпрошедшее время, pretérito pluscuamperfecto, había hecho]
    asked_as:
      - одно действие раньше другого в прошлом
    definition: Pluscuamperfecto обозначает действие, которое произошло раньше другого момента в прошлом.
    facts:
      - Pluscuamperfecto состоит из форм había, habías, había, habíamos, habíais, habían и причастия.
      - С pluscuamperfecto часто употребляются ya, todavía no и nunca.
      - В косвенной речи pluscuamperfecto заменяет perfecto и часто indefinido.
    examples:
      - Cuando llegué, ya se habían ido. — Когда я пришёл, они уже ушли.
  en:
    name: Pluperfect
    aliases: [pluscuamperfecto, past perfect, había hecho]
    asked_as:
      - had already done before something else happened
    definition: The pluperfect describes an action that happened before another point in the past, like
      English "had done".
    facts:
      - The pluperfect is formed with había, habías, había, habíamos, habíais or habían and a participle.
      - The pluperfect often goes with ya, todavía no and nunca.
      - 'Object pronouns and the word no go before había, never between it and the participle: No lo había
        visto.'
    examples:
      - Cuando llegué, ya se habían ido. — When I arrived, they had already left.

- id: future
  requires: [present]
  contrasts_with: [ir-a]
  ru:
    name: Futuro simple
    aliases: [futuro, будущее время, простое будущее, футуро, futuro perfecto]
    definition: Futuro simple выражает будущие действия, прогнозы и обещания.
    facts:
      - 'У ряда глаголов в futuro особые основы: tendré, podré, haré, diré, saldré, vendré, sabré.'
      - 'Futuro выражает и догадку о настоящем: Serán las tres значит «Сейчас, наверное, часа три».'
      - 'Futuro perfecto обозначает то, что завершится к сроку: Mañana habré terminado.'
    differences:
      ir-a: Ir a с инфинитивом обычно выражает план или очевидное близкое событие и преобладает в разговоре,
        а futuro simple чаще служит для прогнозов, обещаний и догадок.
    how_to:
      - task: Как образуется futuro simple
        steps:
          - Возьмите инфинитив целиком или особую основу неправильного глагола.
          - Добавьте окончания -é, -ás, -á, -emos, -éis, -án.
    examples:
      - Te llamaré mañana. — Я позвоню тебе завтра.
  en:
    name: Future tense
    aliases: [futuro, futuro simple, simple future, future perfect]
    definition: The Spanish future tense expresses future actions, predictions and promises.
    facts:
      - 'Several verbs have irregular future stems: tendré, podré, haré, diré, saldré, vendré, sabré.'
      - 'The future tense also expresses a guess about the present: Serán las tres means "It must be about
        three".'
      - 'The future perfect says what will have happened by a deadline: Mañana habré terminado.'
    differences:
      ir-a: Ir a with an infinitive expresses plans or clearly imminent events and dominates in speech,
        while the simple future is more typical of predictions, promises and guesses.
    how_to:
      - task: How to form the future tense
        steps:
          - Take the whole infinitive, or the irregular stem if the verb has one.
          - Add -é, -ás, -á, -emos, -éis, -án.
    examples:
      - Te llamaré mañana. — I will call you tomorrow.

- id: ir-a
  requires: [present]
  ru:
    name: Ir a с инфинитивом
    aliases: [ir a, voy a, ближайшее будущее, futuro próximo]
    asked_as:
      - рассказать о планах
      - собираюсь
    definition: Конструкция ir a с инфинитивом значит «собираться сделать» и выражает планы и близкое
      будущее.
    facts:
      - 'В конструкции ir a спрягается только ir: voy, vas, va, vamos, vais, van.'
      - Iba a с инфинитивом обозначает намерение в прошлом, часто несбывшееся.
      - 'Vamos a с инфинитивом может значить «давайте»: Vamos a ver.'
    examples:
      - Voy a estudiar esta tarde. — Сегодня после обеда я собираюсь заниматься.
  en:
    name: Ir a with an infinitive
    aliases: [ir a, voy a, near future, futuro próximo, going to]
    asked_as:
      - talk about plans
    definition: Ir a with an infinitive means "to be going to" and expresses plans and the near future.
    facts:
      - 'In the ir a construction only ir is conjugated: voy, vas, va, vamos, vais, van.'
      - Iba a with an infinitive means "was going to".
      - 'Vamos a with an infinitive can also mean "let''s": Vamos a ver.'
    examples:
      - Voy a estudiar esta tarde. — I am going to study this afternoon.

- id: conditional
  requires: [future]
  ru:
    name: Condicional
    aliases: [кондисиональ, условное наклонение, condicional simple, me gustaría, бы, potencial]
    asked_as:
      - я бы хотел
      - вежливо попросить
    definition: Condicional обозначает действие, которое произошло бы при некотором условии, и соответствует
      русской форме с «бы».
    facts:
      - 'Condicional смягчает просьбы и советы: ¿Podrías ayudarme?'
      - 'Condicional передаёт будущее в прошедшем: Dijo que vendría.'
      - 'Неправильные основы у condicional те же, что у futuro: tendría, haría, diría.'
    how_to:
      - task: Как образуется condicional
        steps:
          - Возьмите инфинитив или особую основу будущего времени.
          - Добавьте окончания -ía, -ías, -ía, -íamos, -íais, -ían.
    examples:
      - Me gustaría viajar. — Я хотел бы путешествовать.
  en:
    name: Conditional
    aliases: [condicional, conditional tense, me gustaría, would]
    asked_as:
      - I would like
      - ask politely
    definition: The conditional says what would happen and corresponds to English "would" with a verb.
    facts:
      - 'The conditional softens requests and advice: ¿Podrías ayudarme?'
      - 'The conditional expresses the future seen from the past: Dijo que vendría.'
      - 'The conditional has the same irregular stems as the future: tendría, haría, diría.'
      - '"Would" for a past habit is translated with the imperfect, not the conditional.'
    how_to:
      - task: How to form the conditional
        steps:
          - Take the infinitive or the irregular future stem.
          - Add -ía, -ías, -ía, -íamos, -íais, -ían.
    examples:
      - Me gustaría viajar. — I would like to travel.

- id: indicative
  ru:
    name: Изъявительное наклонение
    aliases: [indicativo, индикатив, creo que]
    definition: Изъявительное наклонение, или indicativo, подаёт действие как факт или как то, что говорящий
      считает верным.
    facts:
      - Indicativo ставят после creo que, sé que, es verdad que и está claro que.
      - После cuando indicativo описывает привычные или прошлые действия.
      - После a lo mejor употребляют indicativo, хотя это выражение значит «может быть».
    examples:
      - Creo que tienes razón. — Думаю, ты прав.
  en:
    name: Indicative
    aliases: [indicativo, indicative mood, creo que]
    definition: The indicative mood presents something as a fact or as what the speaker believes to be
      true.
    facts:
      - The indicative follows creo que, sé que, es verdad que and está claro que.
      - After cuando, the indicative describes habitual or past actions.
      - A lo mejor takes the indicative even though it means "maybe".
    examples:
      - Creo que tienes razón. — I think you are right.

- id: subjunctive
  requires: [present, indicative]
  contrasts_with: [indicative]
  ru:
    name: Subjuntivo
    aliases: [субхунтив, субхунтиво, сослагательное наклонение, presente de subjuntivo, ojalá, quiero
        que, espero que]
    asked_as:
      - субхунтив, субхунтиво
      - хочу, чтобы ты
    definition: Subjuntivo — это наклонение для желаний, чувств, сомнений и оценок, которое чаще всего
      стоит в придаточном после que.
    facts:
      - Subjuntivo нужен после quiero que, espero que, es importante que, no creo que и ojalá.
      - 'Если желающий и действующий — одно лицо, вместо subjuntivo ставят инфинитив: Quiero ir.'
      - 'Шесть глаголов имеют особые формы subjuntivo: sea, esté, vaya, haya, sepa и dé.'
      - 'О завершённом действии говорят с haya и причастием: Me alegro de que hayas venido.'
    differences:
      indicative: 'Indicativo утверждает факт, а subjuntivo подаёт действие как желаемое, сомнительное
        или оцениваемое: Creo que viene, но No creo que venga.'
    how_to:
      - task: Как образуется presente de subjuntivo
        steps:
          - Возьмите форму yo настоящего времени и отбросьте -o.
          - Для глаголов на -ar добавьте -e, -es, -e, -emos, -éis, -en.
          - Для глаголов на -er и -ir добавьте -a, -as, -a, -amos, -áis, -an.
    examples:
      - Quiero que vengas. — Я хочу, чтобы ты пришёл.
  en:
    name: Subjunctive
    aliases: [subjuntivo, present subjunctive, subjunctive mood, ojalá, quiero que, espero que]
    asked_as:
      - I want or hope that someone does something
    definition: The subjunctive is the mood of wishes, emotions, doubts and judgements, and it mostly
      appears in clauses after que.
    facts:
      - The subjunctive follows quiero que, espero que, es importante que, no creo que and ojalá.
      - 'When the person who wishes is also the one who acts, an infinitive replaces the subjunctive:
        Quiero ir.'
      - 'Six verbs have special present subjunctive forms: sea, esté, vaya, haya, sepa and dé.'
      - 'The perfect subjunctive uses haya with a participle: Me alegro de que hayas venido.'
    differences:
      indicative: 'The indicative asserts a fact, while the subjunctive presents something as wished for,
        doubted or reacted to: Creo que viene, but No creo que venga.'
    how_to:
      - task: How to form the present subjunctive
        steps:
          - Take the yo form of the present tense and drop the -o.
          - For -ar verbs, add -e, -es, -e, -emos, -éis, -en.
          - For -er and -ir verbs, add -a, -as, -a, -amos, -áis, -an.
    examples:
      - Quiero que vengas. — I want you to come.

- id: subjunctive-conjunctions
  requires: [subjunctive]
  ru:
    name: Subjuntivo после союзов
    aliases: [cuando, aunque, para que, antes de que, hasta que, sin que]
    definition: Одни союзы всегда требуют subjuntivo, а после других он нужен только для будущего или
      предполагаемого действия.
    facts:
      - После para que, antes de que и sin que всегда стоит subjuntivo.
      - После cuando, en cuanto и hasta que о будущем говорят в subjuntivo, а не в futuro.
      - Aunque с indicativo значит «хотя» и сообщает факт, а с subjuntivo часто значит «даже если».
    examples:
      - Cuando llegues, llámame. — Когда приедешь, позвони мне.
  en:
    name: Subjunctive after conjunctions
    aliases: [cuando, aunque, para que, antes de que, hasta que, sin que]
    definition: Some conjunctions always take the subjunctive, while others take it only for future or
      hypothetical events.
    facts:
      - Para que, antes de que and sin que always take the subjunctive.
      - Cuando, en cuanto and hasta que take the subjunctive when they refer to the future.
      - Aunque with the indicative means "although", and with the subjunctive it often means "even if".
    examples:
      - Cuando llegues, llámame. — When you arrive, call me.

- id: imperfect-subjunctive
  is_a: [subjunctive]
  requires: [preterite]
  contrasts_with: [subjunctive]
  ru:
    name: Imperfecto de subjuntivo
    aliases: [прошедший субхунтив, имперфект субхунтива, fuera, tuviera, quisiera, como si]
    definition: Imperfecto de subjuntivo употребляется там, где нужен subjuntivo после прошедшего времени
      или condicional, а также в нереальных условиях.
    facts:
      - 'Формы imperfecto de subjuntivo на -ra и на -se обычно взаимозаменяемы: hablara, hablase.'
      - После como si ставят imperfecto или pluscuamperfecto de subjuntivo.
      - Форма quisiera служит вежливым «я хотел бы».
    differences:
      subjunctive: 'Presente de subjuntivo следует за настоящим или будущим временем, а imperfecto de
        subjuntivo — за прошедшим или condicional: Quiero que vengas, но Quería que vinieras.'
    how_to:
      - task: Как образуется imperfecto de subjuntivo
        steps:
          - Возьмите форму ellos в indefinido и отбросьте -ron.
          - 'Добавьте -ra, -ras, -ra, -ramos, -rais, -ran и поставьте знак ударения в форме nosotros:
            tuviéramos.'
    examples:
      - Me pidió que esperara. — Он попросил меня подождать.
  en:
    name: Imperfect subjunctive
    aliases: [imperfecto de subjuntivo, past subjunctive, fuera, tuviera, quisiera, como si]
    definition: The imperfect subjunctive is used after a past or conditional verb that needs the subjunctive,
      and in unreal conditions.
    facts:
      - 'The imperfect subjunctive forms in -ra and -se are usually interchangeable: hablara, hablase.'
      - Como si takes the imperfect or pluperfect subjunctive.
      - Quisiera is a polite way to say "I would like".
    differences:
      subjunctive: 'The present subjunctive follows a present or future main verb, while the imperfect
        subjunctive follows a past or conditional one: Quiero que vengas, but Quería que vinieras.'
    how_to:
      - task: How to form the imperfect subjunctive
        steps:
          - Take the ellos form of the preterite and drop -ron.
          - 'Add -ra, -ras, -ra, -ramos, -rais, -ran, with a written accent in the nosotros form: tuviéramos.'
    examples:
      - Me pidió que esperara. — He asked me to wait.

- id: si-clauses
  requires: [conditional, imperfect-subjunctive]
  ru:
    name: Условные предложения
    aliases: [si, oraciones condicionales, если бы, hubiera, pluscuamperfecto de subjuntivo]
    asked_as:
      - если бы у меня были деньги, я бы поехал
    definition: Условные предложения с si выражают реальное условие через indicativo, а нереальное — через
      прошедшие времена subjuntivo.
    facts:
      - 'В реальном условии после si стоит настоящее время: Si tengo tiempo, iré.'
      - 'Нереальное условие в настоящем требует imperfecto de subjuntivo и condicional: Si tuviera tiempo,
        iría.'
      - 'Несбывшееся условие в прошлом строится с hubiera и причастием: Si hubiera tenido tiempo, habría
        ido.'
      - После условного si не ставят futuro, condicional и presente de subjuntivo.
    examples:
      - Si fuera rico, viajaría. — Если бы я был богат, я бы путешествовал.
  en:
    name: Si clauses
    aliases: [si, if clauses, conditional sentences, hubiera, pluperfect subjunctive]
    asked_as:
      - If I had money, I would buy it
      - hypothetical what-if sentences
    definition: Si clauses use the indicative for real conditions and a past subjunctive for unreal ones.
    facts:
      - 'A real condition takes the present after si: Si tengo tiempo, iré.'
      - 'An unreal present condition takes the imperfect subjunctive, with the conditional in the result:
        Si tuviera tiempo, iría.'
      - 'An unreal past condition takes hubiera with a participle: Si hubiera tenido tiempo, habría ido.'
      - Si introducing a condition is not followed by the future, the conditional or the present subjunctive.
    examples:
      - Si fuera rico, viajaría. — If I were rich, I would travel.

- id: imperative
  requires: [present]
  ru:
    name: Повелительное наклонение
    aliases: [imperativo, императив, отрицательный императив, приказ]
    asked_as:
      - 'велеть или запретить: сделай, не делай'
    definition: Повелительное наклонение выражает просьбу или приказ и для tú и vosotros имеет разные
      утвердительные и отрицательные формы.
    facts:
      - 'Восемь частых глаголов имеют особый императив для tú: di, haz, ve, pon, sal, sé, ten, ven.'
      - 'Все отрицательные формы императива и формы для usted берутся из subjuntivo: no hables, hable.'
      - 'Местоимения присоединяются к утвердительному императиву, но стоят перед отрицательным: dímelo,
        no me lo digas.'
    how_to:
      - task: Как образовать повелительное наклонение
        steps:
          - 'Для tú возьмите форму третьего лица настоящего времени: habla, come.'
          - 'Для vosotros замените -r инфинитива на -d: hablad.'
          - Для usted, ustedes и любого запрета возьмите presente de subjuntivo.
    examples:
      - Ven aquí y no grites. — Иди сюда и не кричи.
  en:
    name: Imperative
    aliases: [imperativo, commands, negative commands, mandatos]
    asked_as:
      - tell someone to do or not to do something
      - give orders
    definition: The imperative gives orders and requests, with different affirmative and negative forms
      for tú and vosotros.
    facts:
      - 'Eight common verbs have irregular tú commands: di, haz, ve, pon, sal, sé, ten, ven.'
      - 'All negative commands and all usted commands use the present subjunctive: no hables, hable.'
      - 'Pronouns attach to affirmative commands but precede the verb in negative ones: dímelo, no me
        lo digas.'
    how_to:
      - task: How to form commands
        steps:
          - 'For tú, use the third-person singular of the present: habla, come.'
          - 'For vosotros, replace the -r of the infinitive with -d: hablad.'
          - For usted, ustedes and every negative command, use the present subjunctive.
    examples:
      - Ven aquí y no grites. — Come here and don't shout.

- id: reported-speech
  requires: [pluperfect, conditional, imperfect-subjunctive]
  ru:
    name: Косвенная речь
    aliases: [estilo indirecto, согласование времён, dijo que]
    asked_as:
      - 'пересказать чужие слова: он сказал, что'
    definition: Косвенная речь передаёт чужие слова через que, и после глагола в прошедшем времени времена
      обычно сдвигаются.
    facts:
      - При согласовании времён presente становится imperfecto, futuro — condicional, а perfecto — pluscuamperfecto.
      - 'Приказ в косвенной речи передаётся через subjuntivo: Me dijo que viniera.'
      - 'Вопрос без вопросительного слова вводится союзом si: Preguntó si venía.'
    examples:
      - Dijo que estaba cansado. — Он сказал, что устал.
  en:
    name: Reported speech
    aliases: [estilo indirecto, indirect speech, sequence of tenses, dijo que]
    asked_as:
      - report what someone else said
    definition: Reported speech passes on someone's words with que, and the tenses usually shift back
      after a past reporting verb.
    facts:
      - In reported speech the present becomes the imperfect, the future becomes the conditional, and
        the present perfect becomes the pluperfect.
      - 'A reported command takes the subjunctive: Me dijo que viniera.'
      - 'A reported yes-or-no question starts with si: Preguntó si venía.'
    examples:
      - Dijo que estaba cansado. — He said he was tired.
