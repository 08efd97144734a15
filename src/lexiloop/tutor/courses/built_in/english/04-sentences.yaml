- id: word-order
  ru:
    name: Порядок слов
    aliases: [word order, порядок слов в предложении, наречия частоты, место наречия]
    asked_as:
      - куда ставить always, usually, never
    definition: 'В английском утверждении порядок слов фиксирован: сначала подлежащее, затем сказуемое,
      потом дополнение.'
    facts:
      - 'Английскому предложению нужно подлежащее даже там, где в русском его нет: It is cold.'
      - Наречия частоты, например always и often, стоят перед смысловым глаголом, но после to be.
      - Обстоятельство места обычно идёт перед обстоятельством времени.
    examples:
      - I often meet her at work. — Я часто встречаю её на работе.
  es:
    name: Orden de las palabras
    aliases: [word order, orden de la oración, adverbios de frecuencia, omitir el sujeto]
    asked_as:
      - dónde van always, usually, never
    definition: 'La oración afirmativa inglesa sigue un orden fijo: sujeto, verbo y objeto.'
    facts:
      - 'En inglés no se omite el sujeto, ni siquiera al hablar del tiempo: It is cold.'
      - Los adverbios de frecuencia, como always y often, van antes del verbo principal, pero después
        de to be.
      - 'No se coloca un adverbio entre el verbo y su objeto: I like tea very much.'
    examples:
      - I often see her at work. — La veo a menudo en el trabajo.

- id: questions
  requires: [word-order]
  ru:
    name: Вопросительные предложения
    aliases: [questions, do или does, does, вспомогательный глагол, специальный вопрос, общий вопрос,
      вопрос к подлежащему, косвенный вопрос]
    asked_as:
      - задать вопрос, спросить
    definition: В английском вопросе вспомогательный глагол ставится перед подлежащим.
    facts:
      - В вопросах Present Simple does употребляется с he, she и it, а do — с остальными лицами.
      - 'В вопросе к подлежащему do не нужен: Who called you?'
      - 'В косвенном вопросе порядок слов прямой: Do you know where he lives?'
    how_to:
      - task: Как построить вопрос на английском
        steps:
          - Начните с вопросительного слова, если оно нужно.
          - Поставьте вспомогательный или модальный глагол, а если его нет, добавьте do, does или did.
          - Затем назовите подлежащее и смысловой глагол.
    examples:
      - Where do you live? — Где вы живёте?
  es:
    name: Oraciones interrogativas
    aliases: [questions, do o does, does, verbo auxiliar, hacer preguntas, preguntas indirectas, wh questions]
    asked_as:
      - hacer preguntas
    definition: En las preguntas inglesas, el verbo auxiliar se coloca delante del sujeto.
    facts:
      - En las preguntas en present simple se usa does con he, she e it, y do con las demás personas.
      - 'Cuando se pregunta por el sujeto no hace falta do: Who called you?'
      - 'Las preguntas indirectas mantienen el orden de una afirmación: Do you know where he lives?'
    how_to:
      - task: Cómo hacer una pregunta en inglés
        steps:
          - Empieza por la palabra interrogativa, si la hay.
          - Pon el auxiliar o el modal; si no hay ninguno, añade do, does o did.
          - Sigue con el sujeto y el verbo principal.
    examples:
      - Where do you live? — ¿Dónde vives?

- id: question-tags
  is_a: [questions]
  ru:
    name: Разделительные вопросы
    aliases: [question tags, tag questions, вопрос с хвостиком, isn't it]
    asked_as:
      - не так ли в конце фразы
    definition: Разделительный вопрос — это утверждение с коротким «хвостиком», который значит «не так
      ли?».
    facts:
      - После утверждения хвостик отрицательный, а после отрицания — положительный.
      - Хвостик состоит из вспомогательного глагола и местоимения; если такого глагола нет, берут do,
        does или did.
      - После I am употребляют хвостик aren't I, а после let's — shall we.
    examples:
      - You like tea, don't you? — Вы любите чай, не так ли?
  es:
    name: Question tags
    aliases: [tag questions, coletillas interrogativas, preguntas de confirmación, isn't it]
    asked_as:
      - la coletilla final, como ¿verdad?
    definition: Las question tags son preguntas breves al final de una frase que equivalen a «¿verdad?»
      o «¿no?».
    facts:
      - Una frase afirmativa lleva una question tag negativa, y una negativa la lleva afirmativa.
      - La question tag repite el auxiliar con un pronombre; si no hay auxiliar, se usa do, does o did.
      - Tras I am se usa aren't I, y tras let's, shall we.
    examples:
      - You like tea, don't you? — Te gusta el té, ¿verdad?

- id: negation
  requires: [word-order]
  ru:
    name: Отрицание
    aliases: [negation, двойное отрицание, don't, doesn't, no или not, nobody, neither]
    definition: Отрицание в английском образуется частицей not после вспомогательного или модального глагола.
    facts:
      - 'В литературном английском нет двойного отрицания: говорят I know nothing или I don''t know anything.'
      - Со словами never и nobody глагол стоит в утвердительной форме.
      - 'No ставится перед существительным без артикля, а not относится к глаголу: I have no car, I do
        not drive.'
      - 'Согласие с отрицанием выражают словом neither: Neither do I.'
    examples:
      - Nobody ever calls me. — Мне никто никогда не звонит.
  es:
    name: Negación
    aliases: [negation, doble negación, don't, doesn't, no o not, nobody, neither]
    definition: La negación inglesa se forma con not después de un verbo auxiliar o modal.
    facts:
      - 'El inglés estándar no usa la doble negación: se dice I know nothing o I don''t know anything.'
      - Con never y nobody, el verbo va en forma afirmativa.
      - 'La palabra inglesa «no» acompaña a un sustantivo, y not niega el verbo: I have no car, I do not
        drive.'
      - «Yo tampoco» se dice Neither do I o, de manera informal, Me neither.
    examples:
      - Nobody ever calls me. — Nadie me llama nunca.

- id: there-is
  requires: [to-be]
  ru:
    name: There is и there are
    aliases: [there is, there are, there was, there were, оборот there]
    asked_as:
      - в комнате есть, находится
    definition: Оборот there is или there are сообщает, что где-то что-то есть.
    facts:
      - There is употребляют с единственным числом и неисчисляемыми существительными, а there are — с
        множественным.
      - В прошедшем времени говорят there was и there were, а в будущем — there will be.
      - There is вводит новый предмет, а it is описывает уже известный.
    examples:
      - There is a book on the table. — На столе лежит книга.
  es:
    name: There is y there are
    aliases: [there is, there are, there was, there were, hay en inglés]
    asked_as:
      - decir que hay algo
    definition: There is y there are equivalen a «hay» e indican que algo existe o se encuentra en un
      lugar.
    facts:
      - 'A diferencia de «hay», la forma cambia: there is va con singulares e incontables, y there are,
        con plurales.'
      - En pasado se dice there was o there were, y en futuro, there will be.
      - There is presenta algo nuevo, mientras que it is describe algo ya conocido.
    examples:
      - There are two books on the table. — Hay dos libros en la mesa.

- id: conditionals
  ru:
    name: Условные предложения
    aliases: [conditionals, if, unless, кондишиналс, zero conditional, нулевое условное, нулевой тип условных]
    definition: Условное предложение состоит из условия с if и следствия, а выбор времён зависит от того,
      насколько условие реально.
    facts:
      - Нулевой тип условных предложений описывает закономерности, и в обеих его частях стоит Present
        Simple.
      - Первый тип условных говорит о реальном будущем, второй — о воображаемом настоящем или будущем,
        а третий — о несбывшемся прошлом.
      - Unless значит «если не» и не требует дополнительного отрицания.
    examples:
      - If you heat ice, it melts. — Если нагреть лёд, он тает.
  es:
    name: Oraciones condicionales
    aliases: [conditionals, condicionales, if, unless, zero conditional, condicional cero]
    definition: Una oración condicional une una condición con if y su resultado, y sus tiempos dependen
      de lo real que sea la condición.
    facts:
      - El condicional cero expresa verdades generales y lleva present simple en las dos partes.
      - El primer condicional trata de un futuro posible, el segundo de una situación imaginaria y el
        tercero de un pasado que no ocurrió.
      - Unless significa «a menos que» y no necesita otra negación.
    examples:
      - If you heat ice, it melts. — Si calientas el hielo, se derrite.

- id: first-conditional
  is_a: [conditionals]
  requires: [future-will]
  contrasts_with: [second-conditional]
  ru:
    name: Первый тип условных предложений
    aliases: [first conditional, conditional 1, первое условное, первый тип условных, will после if]
    asked_as:
      - если пойдёт дождь, останусь дома
    definition: 'Первый тип условных предложений описывает реальное условие в будущем: после if стоит
      Present Simple, а в главной части — will.'
    facts:
      - В условии после if не ставят will, хотя по-русски там будущее время.
      - В главной части первого типа вместо will возможны can, may или повелительное наклонение.
      - Запятую ставят, когда часть с if идёт первой.
    differences:
      second-conditional: 'Первый тип описывает реальную возможность: If I have time, I will come. Второй
        описывает воображаемую или маловероятную ситуацию: If I had time, I would come.'
    examples:
      - If it rains, we will stay at home. — Если пойдёт дождь, мы останемся дома.
  es:
    name: Primer condicional
    aliases: [first conditional, condicional tipo 1, will después de if]
    asked_as:
      - si llueve, me quedaré en casa
    definition: El primer condicional expresa una condición futura posible, con present simple tras if
      y will en el resultado.
    facts:
      - En la condición del primer condicional no se usa will.
      - El resultado del primer condicional también admite can, may o un imperativo.
      - Se escribe coma cuando la parte con if va primero.
    differences:
      second-conditional: 'El primer condicional plantea una posibilidad real: If I have time, I will
        come. El segundo plantea una situación imaginaria o improbable: If I had time, I would come.'
    examples:
      - If it rains, we will stay at home. — Si llueve, nos quedaremos en casa.

- id: second-conditional
  is_a: [conditionals]
  requires: [past-simple]
  contrasts_with: [third-conditional]
  ru:
    name: Второй тип условных предложений
    aliases: [second conditional, conditional 2, второе условное, второй тип условных, would, if I were]
    asked_as:
      - второй кондишнл
      - если бы я был богат, я бы купил
    definition: 'Второй тип условных предложений описывает воображаемую ситуацию в настоящем или будущем:
      после if стоит Past Simple, а в главной части — would с инфинитивом.'
    facts:
      - Прошедшее время во втором типе условных обозначает нереальность, а не прошлое.
      - Во втором типе условных were возможно со всеми лицами, особенно в совете If I were you.
      - Would соответствует русскому «бы», но ставится в главной части, а не в условии.
    differences:
      third-conditional: 'Второй тип говорит о воображаемом настоящем или будущем: If I knew, I would
        tell you. Третий говорит о прошлом, которое уже не изменить: If I had known, I would have told
        you.'
    examples:
      - If I had money, I would travel. — Если бы у меня были деньги, я бы путешествовал.
  es:
    name: Segundo condicional
    aliases: [second conditional, condicional tipo 2, would, if I were]
    asked_as:
      - si fuera rico, compraría
    definition: El segundo condicional describe una situación imaginaria presente o futura, con past simple
      tras if y would con infinitivo en el resultado.
    facts:
      - El pasado del segundo condicional equivale al imperfecto de subjuntivo y no se refiere al pasado.
      - En el segundo condicional, were vale para todas las personas, sobre todo en el consejo If I were
        you.
      - Would corresponde a la terminación «-ría» y va en el resultado, no en la condición.
    differences:
      third-conditional: 'El segundo condicional imagina un presente o un futuro distinto: If I knew,
        I would tell you. El tercero imagina un pasado distinto: If I had known, I would have told you.'
    examples:
      - If I had money, I would travel. — Si tuviera dinero, viajaría.

- id: third-conditional
  is_a: [conditionals]
  requires: [past-perfect]
  ru:
    name: Третий тип условных предложений
    aliases: [third conditional, conditional 3, третье условное, третий тип условных, would have, mixed
        conditionals, смешанные условные]
    asked_as:
      - третий кондишнл
      - если бы я тогда знал, этого не случилось бы
    definition: 'Третий тип условных предложений описывает несбывшееся прошлое: после if стоит Past Perfect,
      а в главной части — would have и третья форма глагола.'
    facts:
      - Третий тип условных часто выражает сожаление или упрёк.
      - В главной части третьего типа вместо would have возможны could have и might have.
      - 'Смешанный тип связывает прошлое условие с нынешним следствием: If I had slept, I wouldn''t be
        tired now.'
    examples:
      - If you had asked, I would have helped. — Если бы вы тогда попросили, я бы помог.
  es:
    name: Tercer condicional
    aliases: [third conditional, condicional tipo 3, would have, mixed conditionals, condicionales mixtos]
    asked_as:
      - si lo hubiera sabido, no habría pasado
      - algo que no pasó
    definition: El tercer condicional imagina un pasado que no ocurrió, con past perfect tras if y would
      have con participio en el resultado.
    facts:
      - El tercer condicional suele expresar arrepentimiento o reproche.
      - El resultado del tercer condicional también admite could have y might have.
      - 'El condicional mixto une una condición pasada con un resultado presente: If I had slept, I wouldn''t
        be tired now.'
    examples:
      - If you had asked, I would have helped. — Si me lo hubieras pedido, te habría ayudado.

- id: wish
  requires: [second-conditional]
  ru:
    name: I wish
    aliases: [wish, if only]
    asked_as:
      - жаль, что
      - вот бы
      - сожалеть
    definition: Конструкция I wish выражает сожаление о том, что дела обстоят не так, как хотелось бы.
    facts:
      - После I wish о настоящем говорят в Past Simple, а о прошлом — в Past Perfect.
      - 'I wish с would выражает желание, чтобы кто-то изменил поведение: I wish you would listen.'
      - При переводе I wish словом «жаль» утверждение меняется на отрицание, и наоборот.
    examples:
      - I wish I knew. — Жаль, что я не знаю.
  es:
    name: I wish
    aliases: [wish, if only, ojalá en inglés]
    asked_as:
      - ojalá
      - me arrepiento
    definition: I wish expresa el deseo de que la realidad fuera distinta, como «ojalá» con subjuntivo
      pasado.
    facts:
      - Tras I wish se usa past simple para el presente y past perfect para el pasado.
      - 'I wish con would expresa el deseo de que alguien cambie de conducta: I wish you would listen.'
      - 'Para un deseo que puede cumplirse se usa hope en lugar de wish: I hope you pass.'
    examples:
      - I wish I knew. — Ojalá lo supiera.

- id: reported-speech
  requires: [past-perfect, say-and-tell]
  ru:
    name: Косвенная речь
    aliases: [reported speech, indirect speech, согласование времён, sequence of tenses]
    asked_as:
      - 'пересказать чужие слова: он сказал, что'
    definition: Косвенная речь передаёт чужие слова, причём после глагола в прошедшем времени времена
      обычно сдвигаются на шаг назад.
    facts:
      - При согласовании времён Present Simple становится Past Simple, Past Simple и Present Perfect —
        Past Perfect, а will — would.
      - Общий вопрос в косвенной речи вводится словом if или whether и имеет прямой порядок слов.
      - 'Просьбы и приказы в косвенной речи передаются инфинитивом: She told me to wait.'
      - Если сказанное по-прежнему верно, время можно не сдвигать.
    how_to:
      - task: Как перевести прямую речь в косвенную
        steps:
          - Начните со слов he said или he told me и замените местоимения по смыслу.
          - Сдвиньте время глагола на шаг в прошлое.
          - При необходимости замените now на then, here на there, а tomorrow на the next day.
    examples:
      - He said he was tired. — Он сказал, что устал.
  es:
    name: Estilo indirecto
    aliases: [reported speech, indirect speech, discurso indirecto, backshift]
    asked_as:
      - contar lo que dijo otra persona
    definition: El estilo indirecto reproduce lo que alguien dijo y, tras un verbo en pasado, suele retrasar
      un paso los tiempos verbales.
    facts:
      - En el estilo indirecto, el present simple pasa a past simple, el past simple y el present perfect
        a past perfect, y will a would.
      - Las preguntas de sí o no se introducen con if o whether y no invierten el sujeto.
      - 'Las órdenes en estilo indirecto van en infinitivo: She told me to wait.'
      - Si lo dicho sigue siendo cierto, se puede mantener el tiempo original.
    how_to:
      - task: Cómo pasar de estilo directo a indirecto
        steps:
          - Empieza con he said o he told me y adapta los pronombres.
          - Retrasa un paso el tiempo del verbo.
          - Si hace falta, cambia now por then, here por there y tomorrow por the next day.
    examples:
      - He said he was tired. — Dijo que estaba cansado.

- id: relative-clauses
  ru:
    name: Определительные придаточные
    aliases: [relative clauses, who, which, whose, whom, which или that, относительные местоимения, который]
    definition: Определительное придаточное описывает существительное и вводится словами who для людей,
      which для предметов или that для тех и других.
    facts:
      - Придаточное, которое уточняет, о ком или о чём речь, не выделяется запятыми.
      - Придаточное с добавочной информацией выделяется запятыми, и that в нём не употребляется.
      - 'В уточняющем придаточном местоимение можно опустить, если оно не подлежащее: the book I read.'
      - Whose значит «чей», а whom — официальная форма who в роли дополнения.
    examples:
      - The woman who lives here is a doctor. — Женщина, которая здесь живёт, — врач.
  es:
    name: Oraciones de relativo
    aliases: [relative clauses, who, which, whose, whom, which o that, pronombres relativos]
    definition: Una oración de relativo describe un sustantivo y se introduce con who para personas, which
      para cosas o that para ambas.
    facts:
      - Las oraciones de relativo especificativas identifican al sustantivo y van sin comas.
      - Las oraciones de relativo explicativas van entre comas y no admiten that.
      - 'En las especificativas, el relativo puede omitirse si no es el sujeto: the book I read.'
      - Whose significa «cuyo», y whom es la forma culta de who como complemento.
    examples:
      - The woman who lives here is a doctor. — La mujer que vive aquí es médica.

- id: concession
  ru:
    name: Although и despite
    aliases: [although, though, despite, in spite of, however, even though]
    asked_as:
      - хотя, несмотря на
    definition: Although значит «хотя» и вводит целое предложение, а despite значит «несмотря на» и требует
      существительного или формы на -ing.
    facts:
      - Despite употребляется без of, а равнозначное in spite of — с of.
      - Even though выражает противопоставление сильнее, чем although.
      - However значит «однако», обычно начинает новое предложение и отделяется запятой.
    examples:
      - We went out despite the rain. — Мы вышли, несмотря на дождь.
  es:
    name: Although y despite
    aliases: [although, though, despite, in spite of, however, even though, conectores de contraste]
    asked_as:
      - aunque, a pesar de
    definition: Although significa «aunque» e introduce una oración, mientras que despite significa «a
      pesar de» y va con un sustantivo o una forma en -ing.
    facts:
      - Despite se usa sin of, y su sinónimo in spite of, con of.
      - Even though marca un contraste más fuerte que although.
      - However significa «sin embargo», suele abrir una nueva oración y va seguido de coma.
    examples:
      - We went out despite the rain. — Salimos a pesar de la lluvia.

- id: inversion
  requires: [questions]
  ru:
    name: Инверсия
    aliases: [inversion, обратный порядок слов, never have I, no sooner, not only]
    definition: Инверсия — это постановка вспомогательного глагола перед подлежащим в утверждении ради
      выразительности.
    facts:
      - Инверсия нужна, когда предложение начинается с never, rarely, no sooner или другого отрицательного
        обстоятельства.
      - Если вспомогательного глагола нет, для инверсии добавляют do, does или did.
      - 'В книжных условных предложениях инверсия заменяет if: Had I known, I would have come.'
    examples:
      - Never have I seen such a storm. — Никогда я не видел такой бури.
  es:
    name: Inversión
    aliases: [inversion, inversión enfática, never have I, no sooner, not only]
    definition: La inversión coloca el auxiliar delante del sujeto en una afirmación para darle énfasis.
    facts:
      - La inversión es obligatoria cuando la oración empieza por never, rarely, no sooner u otro adverbio
        negativo.
      - Si no hay auxiliar, la inversión añade do, does o did.
      - 'En las condicionales formales, la inversión sustituye a if: Had I known, I would have come.'
    examples:
      - Never have I seen such a storm. — Nunca he visto una tormenta así.
