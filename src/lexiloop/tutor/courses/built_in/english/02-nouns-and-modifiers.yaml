- id: indefinite-article
  requires: [countable-nouns]
  contrasts_with: [definite-article]
  ru:
    name: Неопределённый артикль
    aliases: [a/an, an, a или an, артикль a, indefinite article]
    definition: Неопределённый артикль a или an ставится перед исчисляемым существительным в единственном
      числе, когда речь идёт об одном из многих или о чём-то новом.
    facts:
      - 'Артикль a ставят перед согласным звуком, а an — перед гласным: a university, an hour.'
      - 'Неопределённый артикль нужен перед названием профессии: She is an engineer.'
      - Неопределённый артикль не употребляется с множественным числом и неисчисляемыми существительными.
    differences:
      definite-article: 'Артикль a вводит новый или любой предмет, а the указывает на конкретный, уже
        понятный собеседнику: I saw a dog, and the dog barked.'
    examples:
      - I need a pen. — Мне нужна ручка.
  es:
    name: Artículo indefinido
    aliases: [a/an, an, a o an, artículo indeterminado, indefinite article]
    definition: El artículo indefinido a o an acompaña a un sustantivo contable singular que se menciona
      por primera vez o es uno cualquiera.
    facts:
      - 'Se usa a ante sonido consonántico y an ante sonido vocálico: a university, an hour.'
      - 'A diferencia del español, las profesiones llevan artículo indefinido: She is an engineer.'
      - El artículo a o an no se usa con plurales ni con sustantivos incontables.
    differences:
      definite-article: 'A o an presenta algo nuevo o no identificado, y the señala algo que el oyente
        ya puede identificar: I saw a dog, and the dog barked.'
    examples:
      - I need a pen. — Necesito un bolígrafo.

- id: definite-article
  ru:
    name: Определённый артикль
    aliases: [the, артикль the, артикли, articles, definite article]
    definition: Определённый артикль the показывает, что собеседнику понятно, о каком именно предмете
      идёт речь.
    facts:
      - 'Артикль the ставят, когда предмет уже упоминался или он единственный в своём роде: the sun.'
      - 'Артикль the обычно нужен перед превосходной степенью и порядковыми числительными: the best, the
        first.'
      - 'С артиклем the употребляют названия рек, морей, горных цепей и некоторых стран: the Volga, the
        Alps, the USA.'
    how_to:
      - task: Как выбрать артикль
        steps:
          - Если собеседнику понятно, о каком именно предмете речь, поставьте the.
          - Если это один из многих исчисляемых предметов, поставьте a или an.
          - Если вы говорите в общем о множестве предметов или о неисчисляемом, артикль не ставьте.
    examples:
      - Close the door, please. — Закройте, пожалуйста, дверь.
  es:
    name: Artículo definido
    aliases: [the, artículo determinado, artículos, articles, definite article]
    definition: El artículo definido the indica que el oyente sabe de qué se habla y equivale a «el»,
      «la», «los» y «las».
    facts:
      - 'The acompaña a lo ya mencionado y a lo que es único: the sun.'
      - 'The suele preceder a los superlativos y los ordinales: the best, the first.'
      - 'Llevan the los ríos, los mares, las cordilleras y algunos países: the Amazon, the Alps, the USA.'
    how_to:
      - task: Cómo elegir el artículo en inglés
        steps:
          - Usa the si el oyente sabe a qué cosa concreta te refieres.
          - Usa a o an si es una cosa contable cualquiera.
          - No pongas artículo si generalizas con un plural o un incontable.
    examples:
      - Close the door, please. — Cierra la puerta, por favor.

- id: zero-article
  requires: [definite-article]
  contrasts_with: [definite-article]
  ru:
    name: Нулевой артикль
    aliases: [без артикля, отсутствие артикля, артикль не нужен, zero article]
    definition: Нулевой артикль — это отсутствие артикля, например перед множественным числом и неисчисляемыми
      существительными в общем значении.
    facts:
      - Без артикля употребляются имена людей и названия большинства городов и стран.
      - 'Артикль обычно не нужен перед названиями языков, видов спорта и приёмов пищи: speak English,
        play tennis, have lunch.'
      - Артикль не ставят в выражениях go to bed, at work, at home и by bus.
    differences:
      definite-article: 'Без артикля говорят о чём-то в целом, а с the — о конкретном: I like music, но
        I like the music in this film.'
    examples:
      - Cats love milk. — Кошки любят молоко.
  es:
    name: Omisión del artículo
    aliases: [sin artículo, artículo cero, zero article, omitir the]
    definition: El inglés omite el artículo cuando habla en general con plurales o sustantivos incontables.
    facts:
      - 'No llevan artículo los nombres de persona, ni siquiera con título, ni la mayoría de las ciudades
        y los países: Mr Smith, Peru.'
      - 'Los idiomas, los deportes y las comidas suelen ir sin artículo: speak English, play tennis, have
        lunch.'
      - No hay artículo en go to bed, at work, next week ni on Monday.
    differences:
      definite-article: 'Sin artículo se habla de algo en general, y con the, de algo concreto: I like
        music, pero I like the music in this film.'
    examples:
      - Life is short. — La vida es corta.

- id: plurals
  ru:
    name: Множественное число
    aliases: [plural, plurals, множественное число существительных, children, people]
    definition: Множественное число английских существительных обычно образуется с помощью окончания -s.
    facts:
      - 'После s, x, sh и ch во множественном числе обычно добавляется -es, а y после согласной меняется
        на -ies: boxes, cities.'
      - 'Особые формы множественного числа нужно запомнить: men, women, children, feet, teeth, mice и
        sheep.'
      - Слова people и police требуют глагола во множественном числе, а news — в единственном.
    examples:
      - The children have two boxes. — У детей две коробки.
  es:
    name: Plural de los sustantivos
    aliases: [plural, plurals, plurales irregulares, children, people]
    definition: El plural de los sustantivos ingleses se forma normalmente añadiendo -s.
    facts:
      - 'Tras s, x, sh y ch, el plural suele añadir -es, y la y tras consonante pasa a -ies: boxes, cities.'
      - Son plurales irregulares men, women, children, feet, teeth, mice y sheep.
      - 'People y police llevan el verbo en plural, y news, en singular: people are, the news is.'
    examples:
      - The children have two boxes. — Los niños tienen dos cajas.

- id: countable-nouns
  requires: [plurals]
  ru:
    name: Исчисляемые и неисчисляемые существительные
    aliases: [исчисляемые, неисчисляемые, countable, uncountable, advice, information]
    asked_as:
      - что можно посчитать, а что нельзя
      - advices, informations
    definition: Исчисляемые существительные называют то, что можно посчитать, а неисчисляемые — вещества
      и понятия, которые не считают поштучно.
    facts:
      - Неисчисляемые существительные не имеют множественного числа и не употребляются с a или an.
      - Слова advice, information, news, money и furniture в английском неисчисляемые и требуют глагола
        в единственном числе.
      - 'Чтобы посчитать неисчисляемое, добавляют слово-меру: a piece of advice, a glass of water.'
    examples:
      - The money is on the table. — Деньги на столе.
  es:
    name: Sustantivos contables e incontables
    aliases: [contables, incontables, countable, uncountable, advice, information]
    asked_as:
      - cosas que no se pueden contar
      - advices, informations
    definition: Los sustantivos contables nombran cosas que se pueden contar, y los incontables, sustancias
      o ideas que no se cuentan por unidades.
    facts:
      - Los sustantivos incontables no tienen plural ni llevan a o an.
      - Advice, information, news y furniture son incontables en inglés y llevan el verbo en singular.
      - 'Para contar un incontable se añade una unidad: a piece of advice, a glass of water.'
    examples:
      - The furniture is new. — Los muebles son nuevos.

- id: much-and-many
  requires: [countable-nouns]
  ru:
    name: Much и many
    aliases: [much, many, a lot of, lots of, how much, how many]
    asked_as:
      - много
    definition: 'Much и many значат «много»: much употребляется с неисчисляемыми существительными, а many
      — с исчисляемыми во множественном числе.'
    facts:
      - A lot of подходит и для исчисляемых, и для неисчисляемых существительных.
      - Much чаще встречается в вопросах и отрицаниях, а в утверждениях естественнее a lot of.
      - How many спрашивает о числе предметов, а how much — о количестве неисчисляемого или о цене.
    examples:
      - I don't have much time or many friends. — У меня мало времени и мало друзей.
  es:
    name: Much y many
    aliases: [much, many, a lot of, lots of, how much, how many]
    asked_as:
      - mucho, muchos
    definition: Much significa «mucho» y va con incontables, mientras que many significa «muchos» y va
      con contables en plural.
    facts:
      - A lot of sirve tanto para contables como para incontables.
      - Much aparece sobre todo en preguntas y negaciones; en las afirmaciones es más natural a lot of.
      - How many pregunta por un número, y how much, por una cantidad incontable o un precio.
    examples:
      - I don't have much time or many friends. — No tengo mucho tiempo ni muchos amigos.

- id: few-and-little
  requires: [countable-nouns]
  ru:
    name: Few и little
    aliases: [few, little, a few, a little, fewer, less]
    asked_as:
      - мало, немного, несколько
    definition: 'Few и little значат «мало»: few употребляется с исчисляемыми существительными, а little
      — с неисчисляемыми.'
    facts:
      - A few и a little значат «несколько» и «немного», то есть какое-то количество всё же есть.
      - Few и little без артикля подчёркивают нехватку.
      - В строгой речи fewer употребляют с исчисляемыми существительными, а less — с неисчисляемыми.
    examples:
      - I have a few ideas but little time. — У меня есть несколько идей, но мало времени.
  es:
    name: Few y little
    aliases: [few, little, a few, a little, fewer, less]
    asked_as:
      - poco, unos pocos
    definition: Few significa «pocos» y va con contables, mientras que little significa «poco» y va con
      incontables.
    facts:
      - A few y a little significan «unos cuantos» y «un poco», y tienen sentido positivo.
      - Few y little sin artículo subrayan que la cantidad es escasa.
      - En la lengua cuidada, fewer va con contables y less con incontables.
    examples:
      - I have a few ideas but little time. — Tengo algunas ideas, pero poco tiempo.

- id: some-and-any
  requires: [countable-nouns]
  ru:
    name: Some и any
    aliases: [some, any, something, anything, somebody, anybody]
    definition: 'Some и any обозначают неопределённое количество: some обычно стоит в утверждениях, а
      any — в вопросах и отрицаниях.'
    facts:
      - 'В просьбах и предложениях употребляют some: Would you like some tea?'
      - 'В утверждении any значит «любой»: Take any book.'
      - Слова something, anything, somebody и anybody подчиняются тем же правилам, что some и any.
    examples:
      - I have some bread, but I don't have any milk. — У меня есть хлеб, но нет молока.
  es:
    name: Some y any
    aliases: [some, any, something, anything, somebody, anybody]
    definition: 'Some y any indican una cantidad indefinida: some suele ir en afirmaciones, y any, en
      preguntas y negaciones.'
    facts:
      - 'En ofrecimientos y peticiones se usa some: Would you like some tea?'
      - 'En una afirmación, any significa «cualquier»: Take any book.'
      - Something, anything, somebody y anybody siguen las mismas reglas que some y any.
    examples:
      - I have some bread, but I don't have any milk. — Tengo pan, pero no tengo leche.

- id: possessives
  ru:
    name: Притяжательные формы
    aliases: [притяжательный падеж, притяжательные местоимения, апостроф, possessive, its, it's, mine]
    asked_as:
      - чья это вещь
      - my или mine
    definition: Принадлежность в английском выражают окончанием 's и притяжательными местоимениями my,
      your, his, her, its, our и their.
    facts:
      - 'К множественному числу на -s добавляют только апостроф: my parents'' house, но the children''s
        room.'
      - My и your стоят перед существительным, а mine и yours употребляются без него.
      - Its без апострофа значит «его» или «её» о предмете, а it's — это сокращение от it is или it has.
      - 'Русское «свой» переводят местоимением нужного лица: She loves her job.'
    examples:
      - This is Anna's bag, and that one is mine. — Это сумка Анны, а та — моя.
  es:
    name: Posesivos
    aliases: [genitivo sajón, apóstrofo, pronombres posesivos, possessive, its, it's, mine, his o her]
    asked_as:
      - de quién es algo
      - mío, tuyo
    definition: La posesión se expresa en inglés con el genitivo sajón 's y con los posesivos my, your,
      his, her, its, our y their.
    facts:
      - 'Los plurales en -s añaden solo el apóstrofo: my parents'' house, pero the children''s room.'
      - My y your van delante del sustantivo, mientras que mine y yours lo sustituyen.
      - Its sin apóstrofo es un posesivo, e it's es la contracción de it is o it has.
      - '«Su» se traduce según el poseedor: his si es un hombre, her si es una mujer y their si son varios.'
    examples:
      - This is Anna's bag, and that one is mine. — Este es el bolso de Anna y aquel es mío.

- id: comparison
  ru:
    name: Степени сравнения
    aliases: [сравнительная степень, превосходная степень, comparative, superlative, than, as as, сравнение
        прилагательных]
    asked_as:
      - один больше, выше или лучше другого
      - самый
    definition: Сравнительная степень образуется с помощью -er или more, а превосходная — с помощью -est
      или most.
    facts:
      - 'Исключения в степенях сравнения нужно запомнить: good, better, the best и bad, worse, the worst.'
      - «Чем» при сравнении передаётся словом than, а равенство — конструкцией as tall as.
      - 'Нельзя соединять more и -er: «намного лучше» будет much better, а не more better.'
    how_to:
      - task: Как образовать сравнительную и превосходную степень
        steps:
          - 'К односложному прилагательному добавьте -er или -est: older, the oldest.'
          - 'В двусложном прилагательном на -y замените y на -ier или -iest: easier, the easiest.'
          - 'Перед длинным прилагательным поставьте more или the most: more useful.'
    examples:
      - She is taller than me. — Она выше меня.
  es:
    name: Comparativos y superlativos
    aliases: [comparativo, superlativo, comparative, superlative, than, as as]
    asked_as:
      - uno es más grande o mejor que otro
    definition: El comparativo se forma con -er o more, y el superlativo, con -est o most.
    facts:
      - Son irregulares good, better, the best y bad, worse, the worst.
      - El «que» de la comparación es than, y la igualdad se expresa como en as tall as.
      - 'No se combinan more y -er: «mucho mejor» es much better, no more better.'
    how_to:
      - task: Cómo formar el comparativo y el superlativo
        steps:
          - 'Añade -er o -est a los adjetivos de una sílaba: older, the oldest.'
          - 'En los de dos sílabas acabados en -y, cambia la y por -ier o -iest: easier, the easiest.'
          - 'Pon more o the most delante de los adjetivos largos: more useful.'
    examples:
      - She is taller than me. — Es más alta que yo.

- id: adjectives-and-adverbs
  ru:
    name: Прилагательные и наречия
    aliases: [наречие, прилагательное, порядок прилагательных, adverb, adjective, good или well, bored,
      boring, hardly]
    definition: Прилагательное описывает предмет и не изменяется, а наречие описывает действие и обычно
      образуется с помощью -ly.
    facts:
      - Наречие от good — well, а fast и hard не меняются; hardly значит «едва».
      - 'После be, look, feel и sound ставят прилагательное: It sounds good.'
      - 'Прилагательные обычно идут в порядке «оценка, размер, возраст, форма, цвет, происхождение, материал»:
        a nice old wooden table.'
      - 'Прилагательное на -ed описывает чувство, а на -ing — его причину: I am bored because the film
        is boring.'
    examples:
      - She is a careful driver and drives slowly. — Она осторожный водитель и ездит медленно.
  es:
    name: Adjetivos y adverbios
    aliases: [adverbio, adjetivo, orden de los adjetivos, adverb, adjective, good o well, bored, boring,
      hardly]
    definition: El adjetivo inglés es invariable y suele preceder al sustantivo, y el adverbio describe
      la acción y suele terminar en -ly.
    facts:
      - El adverbio de good es well, mientras que fast y hard no cambian; hardly significa «apenas».
      - 'Después de be, look, feel y sound se usa un adjetivo: It sounds good.'
      - 'El orden habitual de los adjetivos es opinión, tamaño, edad, forma, color, origen y material:
        a nice old wooden table.'
      - 'Los adjetivos en -ed describen lo que se siente, y los de -ing, su causa: I am bored es «estoy
        aburrido» y I am boring, «soy aburrido».'
    examples:
      - She is a careful driver and drives slowly. — Es una conductora prudente y conduce despacio.

- id: too-and-enough
  requires: [adjectives-and-adverbs]
  ru:
    name: Too, enough, so и such
    aliases: [too, enough, such, so или such]
    asked_as:
      - слишком, достаточно
    definition: Too значит «слишком», enough — «достаточно», а so и such усиливают признак, как русское
      «такой».
    facts:
      - 'Too стоит перед прилагательным, а enough — после него: too young, old enough.'
      - 'С существительным enough ставится впереди: enough money.'
      - 'So употребляют с прилагательным без существительного, а such — с существительным: so nice, such
        a nice day.'
    examples:
      - The tea is too hot to drink. — Чай слишком горячий, его невозможно пить.
  es:
    name: Too, enough, so y such
    aliases: [too, enough, such, so o such]
    asked_as:
      - demasiado, suficiente
    definition: Too significa «demasiado», enough significa «suficiente», y so y such intensifican como
      «tan».
    facts:
      - 'Too va antes del adjetivo, y enough, después: too young, old enough.'
      - 'Con un sustantivo, enough va delante: enough money.'
      - 'So acompaña a un adjetivo solo, y such, a un grupo con sustantivo: so nice, such a nice day.'
    examples:
      - The tea is too hot to drink. — El té está demasiado caliente para beberlo.

- id: prepositions-of-time
  contrasts_with: [prepositions-of-place]
  ru:
    name: Предлоги времени
    aliases: [in on at, at, 'on', in, prepositions of time, by или until, until]
    asked_as:
      - предлог с днями недели, месяцами, датами и часами
    definition: Предлог at употребляется с точным временем, on — с днями и датами, а in — с месяцами,
      годами и временами года.
    facts:
      - Говорят in the morning и in the evening, но at night и on Monday morning.
      - Перед this, next, last и every предлог времени не ставится.
      - 'By значит «не позже срока», а until — «всё время до срока»: finish by five, wait until five.'
    differences:
      prepositions-of-place: О времени at указывает на час, on — на день, а in — на долгий период. О месте
        at указывает на точку, on — на поверхность, а in — на положение внутри.
    examples:
      - The lesson is on Monday at five. — Урок в понедельник в пять.
  es:
    name: Preposiciones de tiempo
    aliases: [in on at, at, 'on', in, prepositions of time, by o until, until]
    asked_as:
      - preposición con días, meses, fechas y horas
    definition: At se usa con las horas, on con los días y las fechas, e in con los meses, los años y
      las estaciones.
    facts:
      - Se dice in the morning e in the evening, pero at night y on Monday morning.
      - No se pone preposición de tiempo delante de this, next, last ni every.
      - 'By significa «a más tardar», y until, «hasta»: finish by five, wait until five.'
    differences:
      prepositions-of-place: En el tiempo, at señala una hora, on un día e in un periodo largo. En el
        espacio, at señala un punto, on una superficie e in un interior.
    examples:
      - The lesson is on Monday at five. — La clase es el lunes a las cinco.

- id: prepositions-of-place
  ru:
    name: Предлоги места
    aliases: [in on at, at, 'on', in, into, prepositions of place, предлоги направления]
    definition: Предлог in значит «внутри», on — «на поверхности», а at указывает на точку или место занятия.
    facts:
      - С городами и странами употребляют in, а в сочетаниях at home, at work и at the station — at.
      - Об автобусе, поезде и самолёте говорят on, а о легковой машине — in.
      - 'Направление передают to и into, но перед home предлог не нужен: go to work, go home.'
      - 'После arrive ставят in или at, но не to: arrive in Paris, arrive at the airport.'
    examples:
      - The keys are on the table in the kitchen. — Ключи на столе на кухне.
  es:
    name: Preposiciones de lugar
    aliases: [in on at, at, 'on', in, into, prepositions of place]
    definition: 'El «en» español se reparte en tres: in indica interior, on indica superficie y at señala
      un punto o un lugar de actividad.'
    facts:
      - Se usa in con ciudades y países, y at en at home, at work y at the station.
      - Con autobuses, trenes y aviones se usa on, y con coches, in.
      - 'La dirección se expresa con to o into, pero home va sin preposición: go to work, go home.'
      - 'Arrive lleva in o at, no to: arrive in Paris, arrive at the airport.'
    examples:
      - The keys are on the table in the kitchen. — Las llaves están en la mesa de la cocina.
