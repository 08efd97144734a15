- id: modal-verbs
  ru:
    name: Модальные глаголы
    aliases: [modal verbs, modals, модальный глагол]
    definition: Модальные глаголы, такие как can, must, may и should, выражают возможность, необходимость,
      разрешение или совет.
    facts:
      - После can, must, may и should ставится инфинитив без to.
      - Модальные глаголы не получают окончания -s в третьем лице.
      - Вопрос и отрицание с модальными глаголами строятся без do.
    examples:
      - Can she swim? — Она умеет плавать?
  es:
    name: Verbos modales
    aliases: [modal verbs, modals, modales]
    definition: Los verbos modales, como can, must, may y should, expresan capacidad, obligación, permiso
      o consejo.
    facts:
      - Después de can, must, may y should va el infinitivo sin to.
      - Los verbos modales no añaden -s en la tercera persona.
      - Los verbos modales forman preguntas y negaciones sin do.
    examples:
      - Can she swim? — ¿Sabe nadar?

- id: can-and-could
  is_a: [modal-verbs]
  contrasts_with: [may-and-might]
  ru:
    name: Can и could
    aliases: [can, could, be able to, can't]
    asked_as:
      - могу, умею, смогу
      - вежливо попросить
    definition: Can выражает умение, возможность или разрешение, а could служит его прошедшей и более
      вежливой формой.
    facts:
      - У can нет инфинитива и формы с will, поэтому говорят will be able to.
      - Could описывает общее умение в прошлом, а об успехе в конкретном случае говорят was able to или
        managed to.
      - Просьба с could звучит вежливее, чем с can.
    differences:
      may-and-might: Can говорит об умении или возможности вообще, а may и might — о вероятности конкретного
        события. В просьбе о разрешении may официальнее, чем can.
    examples:
      - Could you help me? — Не могли бы вы мне помочь?
  es:
    name: Can y could
    aliases: [can, could, be able to, can't]
    asked_as:
      - puedo, podré, sé hacer
      - pedir con educación
    definition: Can expresa capacidad, posibilidad o permiso, y could es su forma de pasado y de cortesía.
    facts:
      - Can no tiene infinitivo ni se combina con will, por lo que se dice will be able to.
      - Could describe una capacidad general en el pasado; para un logro concreto se usa was able to o
        managed to.
      - 'Can también traduce «saber» cuando se trata de habilidades: I can drive.'
    differences:
      may-and-might: Can expresa capacidad o posibilidad general, y may y might, la probabilidad de un
        hecho concreto. Para pedir permiso, may es más formal que can.
    examples:
      - Could you help me? — ¿Podrías ayudarme?

- id: may-and-might
  is_a: [modal-verbs]
  ru:
    name: May и might
    aliases: [may, might, maybe]
    asked_as:
      - возможно, наверное
      - не уверен
    definition: May и might показывают, что событие возможно, но говорящий в нём не уверен.
    facts:
      - Might обычно выражает чуть меньшую уверенность, чем may.
      - 'May также служит для вежливой просьбы о разрешении: May I come in?'
      - Maybe в одно слово — наречие «может быть», а may be — модальный глагол с инфинитивом.
    examples:
      - It might rain. — Возможно, пойдёт дождь.
  es:
    name: May y might
    aliases: [may, might, maybe]
    asked_as:
      - quizá, tal vez
      - no estoy seguro
    definition: May y might indican que algo es posible pero no seguro, como «puede que».
    facts:
      - Might suele expresar algo menos de certeza que may.
      - 'May también sirve para pedir permiso con cortesía: May I come in?'
      - Maybe, en una palabra, es el adverbio «quizá», y may be es un modal con infinitivo.
    examples:
      - It might rain. — Puede que llueva.

- id: must
  is_a: [modal-verbs]
  contrasts_with: [have-to, should]
  ru:
    name: Must
    aliases: [mustn't, must not]
    asked_as:
      - должен, обязан
      - запрещено
    definition: Must выражает обязанность, на которой настаивает говорящий, или строгое правило.
    facts:
      - 'Mustn''t означает запрет: You mustn''t smoke here.'
      - Для обязанности в прошлом вместо must употребляют had to.
      - 'Must выражает и уверенное предположение: You must be tired.'
    differences:
      have-to: Must чаще выражает требование самого говорящего, а have to — необходимость из-за обстоятельств.
        Mustn't значит «нельзя», а don't have to — «не обязательно».
      should: Must выражает обязанность, а should — только совет, которому можно не следовать.
    examples:
      - I must call my mother. — Я должен позвонить маме.
  es:
    name: Must
    aliases: [mustn't, must not]
    asked_as:
      - debo
      - está prohibido
    definition: Must expresa una obligación que impone el hablante o una norma estricta.
    facts:
      - 'Mustn''t indica prohibición: You mustn''t smoke here.'
      - Para una obligación pasada se usa had to en lugar de must.
      - 'Must también expresa una deducción segura: You must be tired.'
    differences:
      have-to: Must suele expresar una obligación que impone el hablante, y have to, una que viene de
        fuera. Mustn't significa «está prohibido», y don't have to, «no hace falta».
      should: Must expresa una obligación, mientras que should solo da un consejo.
    examples:
      - I must call my mother. — Debo llamar a mi madre.

- id: have-to
  requires: [modal-verbs]
  ru:
    name: Have to
    aliases: [has to, had to, don't have to, have got to]
    asked_as:
      - приходится, вынужден
      - не обязан
    definition: Have to выражает необходимость, вызванную обстоятельствами или правилами, и соответствует
      русскому «приходится».
    facts:
      - 'Вопрос и отрицание с have to строятся с помощью do: Do you have to go?'
      - Don't have to означает отсутствие необходимости, а не запрет.
      - 'Have to изменяется по временам: had to, will have to.'
    examples:
      - She has to work on Sundays. — Ей приходится работать по воскресеньям.
  es:
    name: Have to
    aliases: [has to, had to, don't have to, have got to, tener que]
    asked_as:
      - tengo que
      - no hace falta
    definition: Have to equivale a «tener que» y expresa una necesidad impuesta por las circunstancias
      o las normas.
    facts:
      - 'Have to forma las preguntas y negaciones con do: Do you have to go?'
      - Don't have to indica que algo no es necesario, no que esté prohibido.
      - 'Have to se conjuga en distintos tiempos: had to, will have to.'
    examples:
      - She has to work on Sundays. — Tiene que trabajar los domingos.

- id: should
  is_a: [modal-verbs]
  ru:
    name: Should
    aliases: [shouldn't, ought to, had better]
    asked_as:
      - посоветовать
      - тебе следует
    definition: Should выражает совет или мнение о том, как правильно поступить, и переводится как «следует»
      или «стоит».
    facts:
      - Ought to близко по смыслу к should, но употребляется реже.
      - Had better звучит настойчивее, чем should, и намекает на неприятные последствия.
      - 'Should выражает и ожидание: The parcel should arrive today.'
    examples:
      - You should see a doctor. — Вам стоит сходить к врачу.
  es:
    name: Should
    aliases: [shouldn't, ought to, had better, dar consejos]
    asked_as:
      - dar un consejo
      - deberías
    definition: Should expresa un consejo o lo que se considera correcto y equivale a «debería».
    facts:
      - Ought to significa casi lo mismo que should, pero se usa menos.
      - Had better es más fuerte que should y advierte de malas consecuencias.
      - 'Should también expresa lo que cabe esperar: The parcel should arrive today.'
    examples:
      - You should see a doctor. — Deberías ir al médico.

- id: perfect-modals
  requires: [modal-verbs, present-perfect]
  ru:
    name: Модальные глаголы с перфектным инфинитивом
    aliases: [should have, must have, could have, might have, can't have, modal perfect, перфектный инфинитив]
    asked_as:
      - надо было сделать, а я не сделал
      - должно быть, забыл
    definition: Модальный глагол с have и третьей формой выражает предположение или сожаление о прошлом.
    facts:
      - Should have done значит, что это следовало сделать, но сделано не было.
      - Must have done выражает уверенность, что событие произошло, а can't have done — что оно не могло
        произойти.
      - Might have done выражает догадку, а could have done — ещё и упущенную возможность.
    examples:
      - You should have called. — Вам следовало позвонить.
  es:
    name: Modales perfectos
    aliases: [should have, must have, could have, might have, can't have, modal perfect, modales en pasado]
    asked_as:
      - debería haber hecho
      - debió de olvidarlo
    definition: Un modal seguido de have y participio expresa una deducción o un reproche sobre el pasado.
    facts:
      - Should have done indica que algo debió hacerse y no se hizo.
      - Must have done expresa la certeza de que algo ocurrió, y can't have done, la de que no pudo ocurrir.
      - Might have done expresa una conjetura, y could have done, también una oportunidad perdida.
    examples:
      - You should have called. — Deberías haber llamado.

- id: gerund
  contrasts_with: [infinitive]
  ru:
    name: Герундий
    aliases: [gerund, форма на -ing, инговая форма, ing]
    asked_as:
      - после каких глаголов ing
    definition: Герундий — это форма глагола на -ing, которая называет действие и ведёт себя как существительное.
    facts:
      - Герундий ставят после глаголов enjoy, avoid, finish, mind, keep и suggest.
      - 'После предлога глагол принимает форму герундия: good at swimming, look forward to seeing you.'
      - 'Герундий может быть подлежащим: Smoking is harmful.'
    differences:
      infinitive: 'Выбор зависит от предыдущего слова: после enjoy, avoid и предлогов нужен герундий,
        а после want, decide и hope — инфинитив. Иногда меняется смысл: stop smoking значит «бросить курить»,
        а stop to smoke — «остановиться, чтобы покурить».'
    examples:
      - I enjoy reading. — Я люблю читать.
  es:
    name: Gerundio
    aliases: [gerund, forma en -ing, ing]
    asked_as:
      - qué verbos van seguidos de ing
    definition: El gerund inglés es la forma en -ing que funciona como sustantivo y suele traducirse por
      un infinitivo.
    facts:
      - La forma en -ing sigue a verbos como enjoy, avoid, finish, mind, keep y suggest.
      - 'Después de una preposición, el verbo va en -ing: good at swimming, look forward to seeing you.'
      - 'Como sujeto se usa normalmente la forma en -ing: Smoking is harmful.'
    differences:
      infinitive: 'La elección depende de la palabra anterior: enjoy, avoid y las preposiciones piden
        -ing, y want, decide y hope piden infinitivo. A veces cambia el sentido: stop smoking es «dejar
        de fumar», y stop to smoke, «pararse a fumar».'
    examples:
      - I enjoy reading. — Me gusta leer.

- id: infinitive
  ru:
    name: Инфинитив
    aliases: [infinitive, частица to, инфинитив без to, complex object, сложное дополнение]
    asked_as:
      - когда перед глаголом нужно to
    definition: Инфинитив — это начальная форма глагола, перед которой обычно стоит частица to.
    facts:
      - Инфинитив с to ставят после глаголов want, decide, hope, plan и promise, а также для выражения
        цели.
      - После let, make и большинства модальных глаголов инфинитив употребляется без to.
      - '«Я хочу, чтобы ты пришёл» передаётся сложным дополнением: I want you to come.'
      - Remember to do значит «не забыть сделать», а remember doing — «помнить, как делал».
    examples:
      - I came to help. — Я пришёл помочь.
  es:
    name: Infinitivo
    aliases: [infinitive, infinitivo con to, infinitivo sin to, to o for]
    asked_as:
      - cuándo va to delante del verbo
    definition: El infinitivo es la forma base del verbo, normalmente precedida de to.
    facts:
      - 'El infinitivo con to sigue a want, decide, hope, plan y promise, y expresa finalidad: to learn,
        no for learn.'
      - Después de let, make y la mayoría de los modales, el infinitivo va sin to.
      - '«Quiero que vengas» se construye con objeto e infinitivo: I want you to come.'
      - Remember to do es «acordarse de hacer», y remember doing, «recordar haber hecho».
    examples:
      - I came to help. — Vine para ayudar.

- id: passive-voice
  requires: [to-be, irregular-verbs]
  ru:
    name: Пассивный залог
    aliases: [страдательный залог, пассив, passive voice, passive]
    asked_as:
      - дом был построен, неважно кем
    definition: Пассивный залог показывает, что подлежащее подвергается действию, и состоит из to be и
      третьей формы глагола.
    facts:
      - Пассивный залог выбирают, когда исполнитель неизвестен или неважен.
      - Исполнителя в пассиве вводит предлог by, а инструмент — with.
      - 'В английском пассиве подлежащим может стать и адресат: I was given a book.'
    how_to:
      - task: Как переделать предложение из активного залога в пассивный
        steps:
          - Сделайте дополнение подлежащим.
          - Поставьте to be в то время, в котором стоял глагол, и добавьте третью форму этого глагола.
          - Если исполнитель важен, назовите его после by.
    examples:
      - The house was built in 1900. — Дом построили в 1900 году.
  es:
    name: Voz pasiva
    aliases: [pasiva, passive voice, passive]
    asked_as:
      - la casa fue construida
    definition: La voz pasiva presenta al sujeto como receptor de la acción y se forma con to be y el
      participio.
    facts:
      - La pasiva se usa cuando el agente se desconoce o no importa, a menudo donde el español usa «se».
      - El agente de la pasiva se introduce con by, y el instrumento, con with.
      - 'En inglés, el objeto indirecto puede ser sujeto de la pasiva: I was given a book.'
    how_to:
      - task: Cómo pasar una oración de activa a pasiva
        steps:
          - Convierte el objeto en sujeto.
          - Pon to be en el tiempo del verbo original y añade el participio.
          - Si el agente importa, añádelo con by.
    examples:
      - English is spoken here. — Aquí se habla inglés.

- id: causative
  requires: [passive-voice]
  ru:
    name: Have something done
    aliases: [каузатив, causative, get something done]
    asked_as:
      - 'сделал не сам, а мастер: подстригли волосы'
    definition: Конструкция have something done показывает, что действие для вас выполняет кто-то другой.
    facts:
      - В конструкции have something done после have идёт дополнение, а затем третья форма глагола.
      - В разговорной речи вместо have something done часто говорят get something done.
      - 'Конструкция have something done может описывать и неприятность: I had my bag stolen.'
    examples:
      - I had my hair cut. — Я подстригся в парикмахерской.
  es:
    name: Causativa con have
    aliases: [have something done, causativo, causative, get something done]
    asked_as:
      - 'otro lo hace por encargo: me cortaron el pelo'
    definition: La construcción have something done indica que otra persona realiza la acción por encargo
      tuyo.
    facts:
      - En la causativa, have va seguido del objeto y después del participio.
      - En la lengua coloquial se usa mucho get something done en lugar de have something done.
      - 'Have something done también describe percances: I had my bag stolen.'
    examples:
      - I had my hair cut. — Me corté el pelo en la peluquería.

- id: phrasal-verbs
  ru:
    name: Фразовые глаголы
    aliases: [phrasal verbs, глаголы с послелогами, give up, look after]
    asked_as:
      - глагол меняет значение с up, off, out
    definition: Фразовый глагол — это сочетание глагола с частицей, значение которого часто не выводится
      из его частей.
    facts:
      - 'У разделяемых фразовых глаголов существительное стоит до или после частицы: turn the light off,
        turn off the light.'
      - 'Местоимение при разделяемом фразовом глаголе ставится перед частицей: turn it off.'
      - 'Неразделяемые фразовые глаголы не разрываются даже местоимением: look after her.'
    examples:
      - Don't give up! — Не сдавайтесь!
  es:
    name: Phrasal verbs
    aliases: [verbos frasales, verbos con partícula, give up, look after]
    asked_as:
      - el verbo cambia de sentido con up, off, out
    definition: Un phrasal verb combina un verbo con una partícula, y su significado a menudo no se deduce
      de las partes.
    facts:
      - 'En los phrasal verbs separables, el sustantivo va antes o después de la partícula: turn the light
        off, turn off the light.'
      - 'Con un phrasal verb separable, el pronombre va siempre en medio: turn it off.'
      - 'Los phrasal verbs inseparables no se dividen ni con un pronombre: look after her.'
    examples:
      - Don't give up! — ¡No te rindas!

- id: make-and-do
  ru:
    name: Make и do
    aliases: [make, make или do, do или make]
    definition: Make и do переводятся как «делать», но make обычно означает создание чего-то, а do — выполнение
      работы.
    facts:
      - С make говорят make a mistake, make a decision, make money и make a cake.
      - С do говорят do homework, do the dishes, do business и do your best.
      - 'Make с дополнением и инфинитивом без to значит «заставлять»: She made me wait.'
    examples:
      - I did my homework and made two mistakes. — Я сделал домашнее задание и допустил две ошибки.
  es:
    name: Make y do
    aliases: [make, make o do, do o make]
    definition: Make y do significan «hacer», pero make suele implicar crear algo, y do, realizar una
      tarea.
    facts:
      - Con make se dice make a mistake, make a decision, make money y make a cake.
      - Con do se dice do homework, do the dishes, do business y do your best.
      - 'Make con objeto e infinitivo sin to significa «obligar a» o «hacer que»: She made me wait.'
    examples:
      - I did my homework and made two mistakes. — Hice los deberes y cometí dos errores.

- id: say-and-tell
  ru:
    name: Say и tell
    aliases: [say, tell, said, told, speak, talk]
    definition: Say значит «сказать что-то», а после tell обычно сразу называют того, кому говорят.
    facts:
      - 'После tell адресат стоит без предлога, а после say — с предлогом to: tell me, say to me.'
      - С tell употребляются устойчивые сочетания tell the truth, tell a lie и tell a story.
      - Speak и talk обозначают сам процесс речи, причём о владении языком говорят speak.
    examples:
      - She told me that she was busy. — Она сказала мне, что занята.
  es:
    name: Say y tell
    aliases: [say, tell, said, told, speak, talk]
    definition: Say y tell significan «decir», pero tell suele ir seguido de la persona a quien se habla.
    facts:
      - 'Tell lleva el destinatario sin preposición, y say lo introduce con to: tell me, say to me.'
      - Son expresiones fijas tell the truth, tell a lie y tell a story.
      - Speak y talk significan «hablar», y con los idiomas se usa speak.
    examples:
      - She told me that she was busy. — Me dijo que estaba ocupada.
