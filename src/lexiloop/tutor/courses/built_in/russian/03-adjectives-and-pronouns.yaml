- id: adjectives
  requires: [gender, cases]
  en:
    name: Adjectives
    aliases: [adjective endings, adjective agreement, прилагательное, прилагательные]
    definition: A Russian adjective agrees with its noun in gender, number and case and usually comes
      before it.
    facts:
      - In the nominative, adjectives end in -ый, -ий or -ой for masculine, -ая for feminine, -ое for
        neuter and -ые or -ие for plural nouns.
      - 'Soft adjectives use soft endings throughout: синий, синяя, синее, синие.'
      - Masculine adjectives take -ого in the genitive, -ому in the dative, -ым in the instrumental and
        -ом in the prepositional, while feminine ones take -ой in all four.
      - 'Many adjectives give an adverb in -о: хороший is "good", and хорошо is "well".'
    examples:
      - Я живу в новом доме. — I live in a new house.
  es:
    name: Adjetivos
    aliases: [terminaciones de los adjetivos, concordancia, прилагательное, прилагательные]
    definition: El adjetivo ruso concuerda con el sustantivo en género, número y caso, y suele ir delante
      de él.
    facts:
      - En nominativo, el adjetivo termina en -ый, -ий u -ой en masculino, -ая en femenino, -ое en neutro
        y -ые o -ие en plural.
      - 'Los adjetivos blandos llevan siempre terminaciones blandas: синий, синяя, синее, синие.'
      - El adjetivo masculino lleva -ого en genitivo, -ому en dativo, -ым en instrumental y -ом en preposicional,
        y el femenino lleva -ой en los cuatro casos.
      - 'Muchos adjetivos dan un adverbio en -о: хороший es «bueno», y хорошо, «bien».'
    examples:
      - Я живу в новом доме. — Vivo en una casa nueva.

- id: short-adjectives
  is_a: [adjectives]
  contrasts_with: [adjectives]
  en:
    name: Short adjectives
    aliases: [short form, краткие прилагательные, краткая форма, рад, занят, готов]
    asked_as:
      - adjectives that lose their ending
    definition: Short adjectives are forms such as занят, занята, занято and заняты that serve only as
      the predicate.
    facts:
      - Short adjectives change for gender and number but not for case.
      - Common short adjectives are рад, готов, занят, болен, прав and согласен.
      - With clothes, the short forms мал and велик mean "too small" and "too big".
    differences:
      adjectives: 'A long adjective can stand before a noun and often names a lasting quality, while a
        short one is only a predicate and often names a state: больной человек, but он болен.'
    examples:
      - Она сегодня занята. — She is busy today.
  es:
    name: Adjetivos cortos
    aliases: [forma corta, краткие прилагательные, краткая форма, рад, занят, готов]
    asked_as:
      - adjetivos que pierden la terminación
    definition: Los adjetivos cortos son formas como занят, занята, занято y заняты, que solo funcionan
      como predicado.
    facts:
      - Los adjetivos cortos varían en género y número, pero no se declinan.
      - Son adjetivos cortos frecuentes рад, готов, занят, болен, прав y согласен.
      - Con la ropa, las formas cortas мал y велик significan que algo queda pequeño o grande.
    differences:
      adjectives: 'El adjetivo largo puede preceder al sustantivo y suele indicar una cualidad, mientras
        que el corto es solo predicado y suele indicar un estado, como con «estar»: больной человек, pero
        он болен.'
    examples:
      - Она сегодня занята. — Hoy está ocupada.

- id: comparison
  requires: [adjectives, genitive]
  en:
    name: Comparatives and superlatives
    aliases: [comparative, superlative, сравнительная степень, чем, самый, более, лучше]
    asked_as:
      - one thing is bigger, faster or better than another
      - the biggest, the best
    definition: Russian forms the comparative with the ending -ее or the word более, and the superlative
      with самый.
    facts:
      - Common irregular comparatives are лучше, хуже, больше, меньше, старше and дороже.
      - '"Than" is чем, or the genitive after a one-word comparative: старше, чем я or старше меня.'
      - 'Before a noun, use более with the ordinary adjective: более интересная книга.'
    examples:
      - Это самый большой город. — This is the biggest city.
  es:
    name: Comparativos y superlativos
    aliases: [comparativo, superlativo, сравнительная степень, чем, самый, более, лучше]
    asked_as:
      - una cosa es más grande o mejor que otra
      - el más grande
    definition: El comparativo ruso se forma con la terminación -ее o con более, y el superlativo, con
      самый.
    facts:
      - Son comparativos irregulares лучше, хуже, больше, меньше, старше y дороже.
      - 'El «que» comparativo se expresa con чем o, tras un comparativo simple, con genitivo: старше,
        чем я o старше меня.'
      - 'Delante de un sustantivo se usa более con el adjetivo normal: более интересная книга.'
    examples:
      - Это самый большой город. — Esta es la ciudad más grande.

- id: personal-pronouns
  requires: [cases]
  en:
    name: Personal pronouns
    aliases: [pronouns, личные местоимения, меня, тебя, него, себя]
    asked_as:
      - me, him, her, them
    definition: The personal pronouns я, ты, он, она, оно, мы, вы and они change their form in the different
      cases.
    facts:
      - Я becomes меня in the genitive and accusative, мне in the dative and prepositional, and мной in
        the instrumental.
      - 'Third-person pronouns add н after most prepositions: у него, с ней, к ним.'
      - Он and она also mean "it" for masculine and feminine things.
      - Себя means "oneself" for every person and has no nominative.
    examples:
      - Я знаю его и часто говорю с ним. — I know him and often talk to him.
  es:
    name: Pronombres personales
    aliases: [pronombres, личные местоимения, меня, тебя, него, себя]
    asked_as:
      - me, mí, conmigo, él, ella
    definition: Los pronombres personales я, ты, он, она, оно, мы, вы y они cambian de forma según el
      caso.
    facts:
      - Я pasa a меня en genitivo y acusativo, a мне en dativo y preposicional, y a мной en instrumental.
      - 'Los pronombres de tercera persona añaden н tras la mayoría de las preposiciones: у него, с ней,
        к ним.'
      - El pronombre sujeto se omite mucho menos en ruso que en español.
      - Себя significa «uno mismo», vale para todas las personas y no tiene nominativo.
    examples:
      - Я знаю его и часто говорю с ним. — Lo conozco y hablo con él a menudo.

- id: ty-and-vy
  requires: [personal-pronouns]
  en:
    name: Ты and вы
    aliases: [ты, вы, ty or vy, formal you, patronymic, отчество]
    asked_as:
      - address or call a boss, a stranger or an older person
    definition: Ты is the informal "you" for one person, and вы is both the polite form and the plural.
    facts:
      - Use ты with family, friends and children, and вы with adult strangers and at work until invited
        to switch.
      - Вы takes a plural verb even when it refers to one person.
      - 'Formal address pairs вы with the first name and the patronymic, which comes from the father''s
        name: Анна Ивановна.'
    examples:
      - Давай на ты! — Let's use ты with each other!
  es:
    name: Ты y вы
    aliases: [ты, вы, tú y usted, tutear, patronímico, отчество]
    asked_as:
      - tutear o tratar de usted al jefe o a un desconocido
    definition: Ты equivale a «tú», y вы sirve para «usted», «ustedes» y «vosotros».
    facts:
      - Se usa ты con familiares, amigos y niños, y вы con adultos desconocidos, más a menudo que «usted»
        en España.
      - Вы lleva el verbo en segunda persona del plural, aunque se dirija a una sola persona.
      - 'El trato formal combina вы con el nombre y el patronímico, derivado del nombre del padre: Анна
        Ивановна.'
    examples:
      - Давай на ты! — ¡Vamos a tutearnos!

- id: possessives
  requires: [adjectives]
  en:
    name: Possessive pronouns
    aliases: [possessives, притяжательные местоимения, мой, твой, его, её, их]
    asked_as:
      - my, your, his, her, our
    definition: The possessives мой, твой, наш and ваш agree with the thing owned, while его, её and их
      never change.
    facts:
      - Мой has the forms мой, моя, моё and мои in the nominative.
      - 'Possessive его, её and их do not add н after a preposition: у его брата.'
      - 'Russian often omits a possessive with relatives and body parts: Я позвонил маме.'
    examples:
      - Это моя сестра и её муж. — This is my sister and her husband.
  es:
    name: Posesivos
    aliases: [pronombres posesivos, притяжательные местоимения, мой, твой, его, её, их]
    asked_as:
      - mi, tu, su, nuestro
    definition: Los posesivos мой, твой, наш y ваш concuerdan con lo poseído, mientras que его, её e их
      son invariables.
    facts:
      - En nominativo, мой tiene las formas мой, моя, моё y мои.
      - '«Su» depende del poseedor: его es «de él», её es «de ella» e их es «de ellos».'
      - 'Los posesivos его, её e их no añaden н tras preposición: у его брата.'
    examples:
      - Это моя сестра и её муж. — Estos son mi hermana y su marido.

- id: svoy
  requires: [possessives]
  contrasts_with: [possessives]
  en:
    name: Свой
    aliases: [svoy, svoi, своя, свою, reflexive possessive]
    asked_as:
      - my own, his own
    definition: Свой means "one's own" and shows that something belongs to the subject of the clause.
    facts:
      - Свой declines like мой and serves for every person.
      - With я, ты, мы and вы, свой is usually preferred but the ordinary possessive is also possible.
      - 'Свой normally cannot be part of the subject: Его брат здесь, not Свой брат здесь.'
    differences:
      possessives: With a third-person subject, свой refers to that subject, while его, её and их refer
        to someone else. Он любит свою жену is about his own wife, and Он любит его жену is about another
        man's.
    examples:
      - Она взяла свою сумку. — She took her own bag.
  es:
    name: Свой
    aliases: [svoy, svoi, своя, свою, posesivo reflexivo]
    asked_as:
      - mi propio, su propio
    definition: Свой significa «propio» e indica que algo pertenece al sujeto de la oración.
    facts:
      - Свой se declina como мой y vale para todas las personas.
      - Con я, ты, мы y вы suele preferirse свой, aunque también cabe el posesivo normal.
      - 'Свой normalmente no forma parte del sujeto: se dice Его брат здесь, no Свой брат здесь.'
    differences:
      possessives: Con un sujeto de tercera persona, свой se refiere a ese sujeto, y его, её e их, a otra
        persona. Он любит свою жену habla de su propia mujer, y Он любит его жену, de la de otro.
    examples:
      - Она взяла свою сумку. — Ella tomó su propio bolso.

- id: demonstratives
  requires: [gender]
  en:
    name: Это and этот
    aliases: [это, этот, эта, тот, eto, etot, demonstratives]
    asked_as:
      - this, that
    definition: Unchanging это means "this is", while этот, эта, это and эти mean "this" and agree with
      a noun.
    facts:
      - Это книга is a full sentence meaning "This is a book", while эта книга means just "this book".
      - Тот, та, то and те mean "that" and mark distance or contrast.
      - 'Этот and тот change for case: в этом доме, на той улице.'
    examples:
      - Это мой дом. Этот дом старый. — This is my house. This house is old.
  es:
    name: Это y этот
    aliases: [это, этот, эта, тот, eto, etot, demostrativos]
    asked_as:
      - este, ese, esto
    definition: Это invariable significa «esto es», mientras que этот, эта, это y эти significan «este»
      y concuerdan con un sustantivo.
    facts:
      - Это книга es una oración completa, «esto es un libro», y эта книга significa solo «este libro».
      - Тот, та, то y те equivalen a «ese» o «aquel».
      - 'Этот y тот se declinan: в этом доме, на той улице.'
    examples:
      - Это мой дом. Этот дом старый. — Esta es mi casa. Esta casa es vieja.

- id: indefinite-pronouns
  en:
    name: -То and -нибудь
    aliases: [нибудь, кто-то, кто-нибудь, что-то, что-нибудь, кое-что, indefinite pronouns]
    asked_as:
      - someone, anyone, something, anything
    definition: The particle -то marks someone or something specific but unknown, while -нибудь means
      any one at all.
    facts:
      - Forms with -нибудь are typical of questions, requests, conditions and the future.
      - Forms with -то are typical of statements about the past or present.
      - 'Кое- means that the speaker knows but is not saying: Я кое-что купил.'
    examples:
      - Кто-то звонил. Он что-нибудь сказал? — Someone called. Did he say anything?
  es:
    name: -То y -нибудь
    aliases: [нибудь, кто-то, кто-нибудь, что-то, что-нибудь, кое-что, pronombres indefinidos]
    asked_as:
      - alguien, algo, cualquiera
    definition: La partícula -то señala a alguien o algo concreto pero desconocido, y -нибудь, a uno cualquiera.
    facts:
      - Las formas con -нибудь son propias de preguntas, peticiones, condiciones y del futuro.
      - Las formas con -то son propias de afirmaciones sobre el pasado o el presente.
      - 'Кое- indica que el hablante lo sabe, pero no lo dice: Я кое-что купил.'
    examples:
      - Кто-то звонил. Он что-нибудь сказал? — Ha llamado alguien. ¿Ha dicho algo?

- id: kotoryi
  requires: [adjectives]
  en:
    name: Который
    aliases: [kotoryi, relative clauses, relative pronoun, которая, которую]
    asked_as:
      - the person who, the thing which
    definition: Который means "who", "which" or "that" and introduces a clause describing a noun.
    facts:
      - Который takes its gender and number from the noun, but its case from its role in its own clause.
      - A clause with который is set off by commas, and который cannot be left out.
      - 'A preposition goes directly before который: дом, в котором я живу.'
    examples:
      - Вот книга, которую я читаю. — Here is the book I am reading.
  es:
    name: Который
    aliases: [kotoryi, oraciones de relativo, pronombre relativo, которая, которую]
    asked_as:
      - la persona que, el cual
    definition: Который equivale a «que» o «el cual» e introduce una oración que describe un sustantivo.
    facts:
      - Который toma el género y el número del sustantivo, y el caso, de su función en la subordinada.
      - La oración con который va entre comas, aunque sea especificativa.
      - 'La preposición va justo delante de который: дом, в котором я живу.'
    examples:
      - Вот книга, которую я читаю. — Aquí está el libro que estoy leyendo.
