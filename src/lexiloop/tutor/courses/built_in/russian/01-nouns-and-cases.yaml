- id: gender
  en:
    name: Gender of nouns
    aliases: [gender, род, masculine, feminine, neuter]
    definition: Russian nouns are masculine, feminine or neuter, and the ending usually shows which.
    facts:
      - Nouns ending in a consonant are masculine, most in -а or -я are feminine, and those in -о or -е
        are neuter.
      - 'Nouns ending in -ь can be masculine or feminine: день is masculine and ночь is feminine.'
      - Words for males, such as папа and дядя, are masculine despite their endings, and время and имя
        are neuter.
    examples:
      - Это мой дом, моя книга и моё окно. — This is my house, my book and my window.
  es:
    name: Género de los sustantivos
    aliases: [género, род, masculino, femenino, neutro]
    definition: Los sustantivos rusos son masculinos, femeninos o neutros, y la terminación suele indicar
      el género.
    facts:
      - Los sustantivos en consonante son masculinos, casi todos los acabados en -а o -я son femeninos,
        y los acabados en -о o -е, neutros.
      - 'Los sustantivos en -ь pueden ser masculinos o femeninos: день es masculino y ночь es femenino.'
      - Los nombres de varón, como папа y дядя, son masculinos pese a su terminación, y время e имя son
        neutros.
    examples:
      - Это мой дом, моя книга и моё окно. — Esta es mi casa, este es mi libro y esta es mi ventana.

- id: plurals
  requires: [gender]
  en:
    name: Plural of nouns
    aliases: [plural, plurals, множественное число, irregular plurals]
    definition: Most masculine and feminine Russian nouns form the plural in -ы or -и, and neuter nouns
      form it in -а or -я.
    facts:
      - The plural ending -и replaces -й, -ь and -я and is also used after г, к, х, ж, ч, ш and щ.
      - 'Some masculine nouns have a stressed plural in -а: дома, города, паспорта.'
      - Common irregular plurals are люди from человек, дети from ребёнок and друзья from друг.
    examples:
      - Здесь столы, книги и окна. — There are tables, books and windows here.
  es:
    name: Plural de los sustantivos
    aliases: [plural, plurales irregulares, множественное число]
    definition: La mayoría de los sustantivos masculinos y femeninos forman el plural en -ы o -и, y los
      neutros, en -а o -я.
    facts:
      - La terminación de plural -и sustituye a -й, -ь y -я, y también se usa tras г, к, х, ж, ч, ш y
        щ.
      - 'Algunos masculinos tienen el plural en -а tónica: дома, города, паспорта.'
      - Son plurales irregulares люди de человек, дети de ребёнок y друзья de друг.
    examples:
      - Здесь столы, книги и окна. — Aquí hay mesas, libros y ventanas.

- id: cases
  requires: [gender]
  en:
    name: Case system
    aliases: [cases, падеж, падежи, declension, six cases, case endings]
    asked_as:
      - why nouns keep changing their endings
    definition: Russian has six cases, which are sets of endings that show a word's role in the sentence.
    facts:
      - The six cases are the nominative, genitive, dative, accusative, instrumental and prepositional.
      - Nouns, adjectives, pronouns and numerals all change for case.
      - Some borrowed nouns, such as метро, кофе and такси, never change their ending.
    how_to:
      - task: How to choose the right case
        steps:
          - If there is a preposition, use the case that it requires.
          - Otherwise check whether the verb or a number requires a particular case.
          - Use the nominative for the subject, the accusative for the direct object and the dative for
            the recipient.
    examples:
      - Мама дала сыну книгу. — Mum gave her son a book.
  es:
    name: Sistema de casos
    aliases: [casos, падеж, падежи, declinación, declinaciones, seis casos]
    asked_as:
      - por qué cambian las terminaciones de los sustantivos
    definition: El ruso tiene seis casos, que son series de terminaciones que indican la función de cada
      palabra en la oración.
    facts:
      - Los seis casos son nominativo, genitivo, dativo, acusativo, instrumental y preposicional.
      - Se declinan los sustantivos, los adjetivos, los pronombres y los numerales.
      - Algunos préstamos, como метро, кофе y такси, no se declinan.
    how_to:
      - task: Cómo elegir el caso correcto
        steps:
          - Si hay una preposición, usa el caso que exige.
          - Si no la hay, comprueba si el verbo o un número exige un caso concreto.
          - Usa el nominativo para el sujeto, el acusativo para el objeto directo y el dativo para el
            indirecto.
    examples:
      - Мама дала сыну книгу. — La madre le dio un libro a su hijo.

- id: nominative
  part_of: [cases]
  contrasts_with: [accusative]
  en:
    name: Nominative case
    aliases: [nominative, именительный падеж, именительный]
    asked_as:
      - the dictionary form, for the subject
    definition: The nominative is the dictionary form of a noun and marks the subject of a sentence.
    facts:
      - The nominative answers the questions кто? and что?
      - 'The nominative follows это when you identify something: Это книга.'
      - In у меня есть and мне нравится, the thing owned or liked is in the nominative.
    differences:
      accusative: 'The nominative marks who acts, and the accusative marks the direct object: in Мама
        любит дочку, мама is nominative and дочку is accusative.'
    examples:
      - Студент читает. — The student is reading.
  es:
    name: Caso nominativo
    aliases: [nominativo, именительный падеж, именительный]
    asked_as:
      - la forma del diccionario, para el sujeto
    definition: El nominativo es la forma de diccionario del sustantivo y marca el sujeto de la oración.
    facts:
      - El nominativo responde a las preguntas кто? y что?
      - 'El nominativo sigue a это cuando se identifica algo: Это книга.'
      - Con у меня есть y мне нравится, lo que se tiene o lo que gusta va en nominativo.
    differences:
      accusative: 'El nominativo marca el sujeto, y el acusativo, el objeto directo: en Мама любит дочку,
        мама es nominativo y дочку, acusativo.'
    examples:
      - Студент читает. — El estudiante lee.

- id: accusative
  part_of: [cases]
  contrasts_with: [prepositional, genitive]
  en:
    name: Accusative case
    aliases: [accusative, винительный падеж, винительный, direct object, animate nouns, animacy]
    definition: The accusative marks the direct object and, after в or на, the destination of a movement.
    facts:
      - 'In the accusative singular, -а becomes -у and -я becomes -ю: книгу, неделю.'
      - 'Animate masculine nouns that do not end in -а or -я, and all animate plurals, use their genitive
        form as the accusative: Я вижу брата.'
      - 'The accusative also gives durations and days: всю неделю, в среду.'
    differences:
      prepositional: 'After в and на, the accusative says where you are going and the prepositional says
        where you are: Я иду в школу, but Я в школе.'
      genitive: 'The accusative marks a direct object, while the genitive marks possession, quantity or
        absence: Я вижу книгу, but У меня нет книги.'
    how_to:
      - task: How to form the accusative
        steps:
          - Change a final -а to -у and -я to -ю.
          - Add -а to any other animate masculine noun, or replace its -й or -ь with -я.
          - Leave inanimate masculine nouns, neuter nouns and feminine nouns in -ь unchanged.
    examples:
      - Я читаю книгу. — I am reading a book.
  es:
    name: Caso acusativo
    aliases: [acusativo, винительный падеж, винительный, objeto directo, sustantivos animados]
    definition: El acusativo marca el objeto directo y, tras в o на, el destino de un movimiento.
    facts:
      - 'En acusativo singular, -а pasa a -у y -я pasa a -ю: книгу, неделю.'
      - 'Los masculinos animados que no acaban en -а o -я y todos los plurales animados usan la forma
        del genitivo como acusativo: Я вижу брата.'
      - 'El acusativo también expresa duración y días: всю неделю, в среду.'
    differences:
      prepositional: 'Tras в y на, el acusativo indica adónde se va, y el preposicional, dónde se está:
        Я иду в школу, pero Я в школе.'
      genitive: 'El acusativo marca el objeto directo, y el genitivo, la posesión, la cantidad o la ausencia:
        Я вижу книгу, pero У меня нет книги.'
    how_to:
      - task: Cómo se forma el acusativo
        steps:
          - Cambia la -а final por -у y la -я por -ю.
          - Añade -а a los demás masculinos animados, o cambia su -й o -ь por -я.
          - Deja igual los masculinos inanimados, los neutros y los femeninos en -ь.
    examples:
      - Я читаю книгу. — Leo un libro.

- id: genitive
  part_of: [cases]
  en:
    name: Genitive case
    aliases: [genitive, родительный падеж, родительный, без, для, из]
    asked_as:
      - of
      - whose it is, like apostrophe s
    definition: The genitive expresses possession, quantity and absence and often corresponds to English
      "of".
    facts:
      - 'The genitive follows нет, не было and не будет: нет времени.'
      - The genitive follows quantity words such as много, мало and сколько.
      - The prepositions без, для, до, из, от, у, около and после take the genitive.
    how_to:
      - task: How to form the genitive singular
        steps:
          - 'Give most masculine and neuter nouns the ending -а, or -я after a soft stem: брата, окна,
            моря.'
          - 'Give feminine nouns the ending -ы, or -и after a soft stem or г, к, х, ж, ч, ш, щ: мамы,
            книги.'
    examples:
      - Это машина брата. — This is my brother's car.
  es:
    name: Caso genitivo
    aliases: [genitivo, родительный падеж, родительный, без, для, из]
    asked_as:
      - de quién es algo
    definition: El genitivo expresa posesión, cantidad y ausencia, y suele corresponder a la preposición
      «de».
    facts:
      - 'El genitivo sigue a нет, не было y не будет: нет времени.'
      - El genitivo sigue a palabras de cantidad como много, мало y сколько.
      - Las preposiciones без, для, до, из, от, у, около y после rigen genitivo.
    how_to:
      - task: Cómo se forma el genitivo singular
        steps:
          - 'Pon a la mayoría de los masculinos y neutros la terminación -а, o -я si la raíz es blanda:
            брата, окна, моря.'
          - 'Pon a los femeninos -ы, o -и tras raíz blanda o tras г, к, х, ж, ч, ш, щ: мамы, книги.'
    examples:
      - Это машина брата. — Este es el coche de mi hermano.

- id: genitive-plural
  is_a: [genitive]
  requires: [plurals]
  en:
    name: Genitive plural
    aliases: [родительный падеж множественного числа, zero ending]
    definition: The genitive plural ends in -ов, -ев, -ей or nothing at all, depending on the noun's singular
      ending.
    facts:
      - The genitive plural is needed after много, несколько and numbers from five to twenty.
      - 'A vowel о or е often appears inside a final consonant cluster in the genitive plural: окон, девушек.'
      - Frequent irregular genitive plurals are людей, детей, друзей and лет.
    how_to:
      - task: How to form the genitive plural
        steps:
          - 'Add -ов to most masculine nouns and change -й to -ев: столов, музеев.'
          - 'Use -ей for nouns ending in -ь, ж, ч, ш or щ: ночей, врачей.'
          - 'Drop a final -а or -о, and change -ия or -ие to -ий: книг, слов, зданий.'
    examples:
      - В городе много музеев. — There are many museums in the city.
  es:
    name: Genitivo plural
    aliases: [родительный падеж множественного числа, terminación cero]
    definition: El genitivo plural termina en -ов, -ев o -ей, o carece de terminación, según cómo acabe
      el singular.
    facts:
      - El genitivo plural se usa tras много, несколько y los números del cinco al veinte.
      - 'En el genitivo plural suele intercalarse una о o una е entre las consonantes finales: окон, девушек.'
      - Son genitivos plurales irregulares людей, детей, друзей y лет.
    how_to:
      - task: Cómo se forma el genitivo plural
        steps:
          - 'Añade -ов a la mayoría de los masculinos y cambia -й por -ев: столов, музеев.'
          - 'Usa -ей con los sustantivos acabados en -ь, ж, ч, ш o щ: ночей, врачей.'
          - 'Quita la -а o la -о final y cambia -ия o -ие por -ий: книг, слов, зданий.'
    examples:
      - В городе много музеев. — En la ciudad hay muchos museos.

- id: dative
  part_of: [cases]
  contrasts_with: [accusative]
  en:
    name: Dative case
    aliases: [dative, дательный падеж, дательный, indirect object, мне, к, по]
    asked_as:
      - give something to someone
    definition: The dative marks the person to whom something is given, said or shown.
    facts:
      - The verbs помогать, звонить and советовать take the dative.
      - The preposition к takes the dative, and so does по in most of its meanings.
      - 'The dative names the person in statements of age and feeling: Мне двадцать лет, Мне холодно.'
    differences:
      accusative: 'The accusative marks the thing acted on, and the dative marks its recipient: in Я дал
        книгу брату, книгу is accusative and брату is dative.'
    how_to:
      - task: How to form the dative
        steps:
          - 'Give most masculine and neuter nouns -у or -ю: брату, морю.'
          - 'Change -а or -я to -е, but use -и for feminine nouns in -ь or -ия: маме, ночи, Марии.'
          - Use -ам or -ям in the plural.
    examples:
      - Я звоню другу. — I am calling a friend.
  es:
    name: Caso dativo
    aliases: [dativo, дательный падеж, дательный, objeto indirecto, мне, к, по]
    asked_as:
      - dar algo a alguien
    definition: El dativo marca el objeto indirecto, es decir, a quién se da, se dice o se muestra algo.
    facts:
      - Los verbos помогать, звонить y советовать rigen dativo.
      - La preposición к rige dativo, igual que по en la mayoría de sus usos.
      - 'El dativo nombra a la persona al hablar de edad y sensaciones: Мне двадцать лет, Мне холодно.'
    differences:
      accusative: 'El acusativo marca el objeto directo, y el dativo, el destinatario: en Я дал книгу
        брату, книгу es acusativo y брату, dativo.'
    how_to:
      - task: Cómo se forma el dativo
        steps:
          - 'Pon a la mayoría de los masculinos y neutros -у o -ю: брату, морю.'
          - 'Cambia -а o -я por -е, pero usa -и con los femeninos en -ь o -ия: маме, ночи, Марии.'
          - Usa -ам o -ям en plural.
    examples:
      - Я звоню другу. — Llamo a un amigo.

- id: instrumental
  part_of: [cases]
  en:
    name: Instrumental case
    aliases: [instrumental, творительный падеж, творительный]
    asked_as:
      - with someone
      - by means of
    definition: The instrumental marks the tool used for an action and, after с, the person or thing that
      accompanies it.
    facts:
      - 'A tool takes the instrumental without a preposition, while company needs с: писать ручкой, гулять
        с другом.'
      - 'Roles and professions take the instrumental after стать, работать and usually the past or future
        of быть: Он стал врачом.'
      - The instrumental follows заниматься and интересоваться, and над, под, перед, за and между when
        they give a location.
    how_to:
      - task: How to form the instrumental
        steps:
          - 'Give most masculine and neuter nouns -ом or -ем: братом, морем.'
          - 'Change -а to -ой and -я to -ей, and add -ю to feminine nouns in -ь: мамой, неделей, ночью.'
          - Use -ами or -ями in the plural.
    examples:
      - Я пью чай с молоком. — I drink tea with milk.
  es:
    name: Caso instrumental
    aliases: [instrumental, творительный падеж, творительный]
    asked_as:
      - con alguien
      - por medio de
    definition: El instrumental indica el medio con que se hace algo y, tras с, la compañía.
    facts:
      - 'El instrumento va en instrumental sin preposición, y la compañía lleva с: писать ручкой, гулять
        с другом.'
      - 'Las profesiones van en instrumental tras стать, работать y, por lo general, el pasado o el futuro
        de быть: Он стал врачом.'
      - El instrumental sigue a заниматься e интересоваться, y a над, под, перед, за y между cuando indican
        ubicación.
    how_to:
      - task: Cómo se forma el instrumental
        steps:
          - 'Pon a la mayoría de los masculinos y neutros -ом o -ем: братом, морем.'
          - 'Cambia -а por -ой y -я por -ей, y añade -ю a los femeninos en -ь: мамой, неделей, ночью.'
          - Usa -ами o -ями en plural.
    examples:
      - Я пью чай с молоком. — Tomo té con leche.

- id: prepositional
  part_of: [cases]
  en:
    name: Prepositional case
    aliases: [prepositional, предложный падеж, предложный, locative, об]
    asked_as:
      - which case for where I am or live, and for talking about something
    definition: The prepositional case gives a location after в or на and a topic after о, and it never
      appears without a preposition.
    facts:
      - 'Some masculine nouns take stressed -у for location: в лесу, на полу, в аэропорту.'
      - 'The preposition о becomes об before а, и, о, у and э: об Анне.'
      - 'Months and years take в with the prepositional: в мае, в этом году.'
    how_to:
      - task: How to form the prepositional
        steps:
          - 'Give most singular nouns the ending -е: в Москве, на столе.'
          - 'Use -и for nouns in -ия, -ие or -ий and feminine nouns in -ь: в России, о ночи.'
          - Use -ах or -ях in the plural.
    examples:
      - Я живу в Москве. — I live in Moscow.
  es:
    name: Caso preposicional
    aliases: [preposicional, prepositivo, предложный падеж, предложный, locativo, об]
    asked_as:
      - qué caso para dónde estoy o vivo, y para hablar sobre algo
    definition: El preposicional indica lugar tras в o на y tema tras о, y nunca aparece sin preposición.
    facts:
      - 'Algunos masculinos llevan -у tónica para indicar lugar: в лесу, на полу, в аэропорту.'
      - 'La preposición о pasa a об ante а, и, о, у y э: об Анне.'
      - 'Los meses y los años llevan в con preposicional: в мае, в этом году.'
    how_to:
      - task: Cómo se forma el preposicional
        steps:
          - 'Pon a la mayoría de los sustantivos en singular la terminación -е: в Москве, на столе.'
          - 'Usa -и con los acabados en -ия, -ие o -ий y con los femeninos en -ь: в России, о ночи.'
          - Usa -ах o -ях en plural.
    examples:
      - Я живу в Москве. — Vivo en Moscú.

- id: v-and-na
  requires: [prepositional, accusative]
  en:
    name: В and на
    aliases: [в, на, v or na, prepositions of place]
    asked_as:
      - in, on or at a place
    definition: В is used for enclosed spaces, towns and countries, while на is used for surfaces, open
      areas and events.
    facts:
      - 'Events and activities take на: на работе, на концерте, на уроке.'
      - 'Some places take на by convention: на почте, на вокзале, на заводе.'
      - 'For "from", в pairs with из and на pairs with с: из школы, с работы.'
    examples:
      - Анна в школе, а Иван на работе. — Anna is at school, and Ivan is at work.
  es:
    name: В y на
    aliases: [в, на, v o na, preposiciones de lugar]
    asked_as:
      - en un sitio
    definition: В se usa con espacios cerrados, ciudades y países, y на, con superficies, espacios abiertos
      y eventos.
    facts:
      - 'Los eventos y las actividades llevan на: на работе, на концерте, на уроке.'
      - 'Algunos lugares llevan на por tradición: на почте, на вокзале, на заводе.'
      - 'Para indicar procedencia, a в le corresponde из, y a на, с: из школы, с работы.'
    examples:
      - Анна в школе, а Иван на работе. — Anna está en la escuela e Iván, en el trabajo.

- id: where-words
  requires: [v-and-na]
  en:
    name: Где, куда and откуда
    aliases: [где, куда, откуда, дома, домой, здесь, сюда, туда]
    asked_as:
      - two words for where
    definition: Где asks about location, куда asks about destination, and откуда asks about origin.
    facts:
      - Здесь and там answer где, while сюда and туда answer куда.
      - Дома means "at home", and домой means "homewards".
      - 'With people, use у for location, к for destination and от for origin: у врача, к врачу, от врача.'
    examples:
      - Куда ты идёшь? Домой. — Where are you going? Home.
  es:
    name: Где, куда y откуда
    aliases: [где, куда, откуда, дома, домой, здесь, сюда, туда]
    asked_as:
      - dónde y adónde
    definition: Где significa «dónde», куда significa «adónde» y откуда, «de dónde».
    facts:
      - Здесь y там responden a где, mientras que сюда y туда responden a куда.
      - Дома significa «en casa», y домой, «a casa».
      - 'Con personas se usa у para el lugar, к para el destino y от para el origen: у врача, к врачу,
        от врача.'
    examples:
      - Куда ты идёшь? Домой. — ¿Adónde vas? A casa.

- id: numbers
  requires: [genitive, genitive-plural]
  en:
    name: Numbers with nouns
    aliases: [numbers, numerals, числительные, counting, год, года, лет, age]
    asked_as:
      - the noun changes after 2 and 5
      - how old I am
    definition: 'A Russian number sets the form of its noun: один takes the nominative singular, two to
      four the genitive singular, and five to twenty the genitive plural.'
    facts:
      - 'In a compound number the last word decides: двадцать один рубль, двадцать два рубля, but двенадцать
        рублей.'
      - Один agrees in gender, and два becomes две with feminine nouns.
      - 'Age uses the dative with год after one, года after two to four, and лет after five to twenty:
        Мне тридцать два года.'
    examples:
      - У меня два брата и пять сестёр. — I have two brothers and five sisters.
  es:
    name: Números con sustantivos
    aliases: [números, numerales, числительные, год, года, лет, edad]
    asked_as:
      - el sustantivo cambia después de 2 y de 5
      - cuántos años tengo
    definition: 'El número determina la forma del sustantivo: один pide nominativo singular; del dos al
      cuatro, genitivo singular; y del cinco al veinte, genitivo plural.'
    facts:
      - 'En los números compuestos decide la última palabra: двадцать один рубль, двадцать два рубля,
        pero двенадцать рублей.'
      - Один concuerda en género, y два pasa a две con los femeninos.
      - 'La edad se dice con dativo y con год tras uno, года tras dos, tres y cuatro, y лет del cinco
        al veinte: Мне тридцать два года.'
    examples:
      - У меня два брата и пять сестёр. — Tengo dos hermanos y cinco hermanas.

- id: time-and-dates
  requires: [numbers]
  en:
    name: Time and dates
    aliases: [telling the time, dates, days of the week, который час, через, назад]
    definition: Russian gives clock times and weekdays with в and the accusative, and the date of an event
      with the genitive.
    facts:
      - '"At two o''clock" is в два часа, and "on Wednesday" is в среду.'
      - 'Today''s date is a neuter ordinal, but "on" a date takes the genitive: первое мая, первого мая.'
      - Half hours look ahead to the next hour, so половина третьего means half past two.
      - 'Через means "in" a period from now, and назад means "ago": через час, час назад.'
    examples:
      - Я приеду пятого июня. — I will arrive on the fifth of June.
  es:
    name: La hora y la fecha
    aliases: [decir la hora, días de la semana, fechas en ruso, который час, через, назад]
    definition: El ruso expresa las horas y los días de la semana con в y acusativo, y la fecha de un
      suceso, con genitivo.
    facts:
      - «A las dos» se dice в два часа, y «el miércoles», в среду.
      - 'La fecha de hoy lleva un ordinal neutro, y la de un suceso va en genitivo: первое мая, первого
        мая.'
      - 'Las medias horas se refieren a la hora siguiente: половина третьего son las dos y media.'
      - 'Через significa «dentro de», y назад, «hace»: через час, час назад.'
    examples:
      - Я приеду пятого июня. — Llegaré el cinco de junio.
