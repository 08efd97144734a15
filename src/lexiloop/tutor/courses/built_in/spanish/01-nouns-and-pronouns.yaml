- id: gender
  ru:
    name: Род существительных
    aliases: [род, género, мужской род, женский род, el или la]
    asked_as:
      - какого рода существительное
      - почему el problema
    definition: 'Испанские существительные бывают мужского или женского рода: слова на -o обычно мужского,
      а на -a — женского.'
    facts:
      - Слова на -ción, -dad и -tud относятся к женскому роду, а слова на -aje и большинство слов на -or
        — к мужскому.
      - 'Исключения нужно запомнить: el día, el mapa, el problema, el idioma, но la mano и la foto.'
      - Род в испанском часто не совпадает с русским, поэтому слово лучше учить вместе с артиклем.
    examples:
      - El libro está en la mesa. — Книга на столе.
  en:
    name: Gender of nouns
    aliases: [gender, género, masculine, feminine, el or la]
    asked_as:
      - tell whether a noun is masculine or feminine
    definition: 'Spanish nouns are masculine or feminine: those ending in -o are usually masculine, and
      those ending in -a are usually feminine.'
    facts:
      - Nouns ending in -ción, -dad and -tud are feminine, while those in -aje and most in -or are masculine.
      - Common gender exceptions are el día, el mapa, el problema and el idioma, and la mano and la foto.
      - Articles and adjectives must match the noun's gender, so it pays to learn each noun with its article.
    examples:
      - El libro está en la mesa. — The book is on the table.

- id: plurals
  ru:
    name: Множественное число
    aliases: [plural, множественное число существительных]
    definition: Множественное число в испанском образуется окончанием -s после гласной и -es после согласной.
    facts:
      - 'Конечная z во множественном числе меняется на c: luz, luces.'
      - 'Слова на безударные -es и -is во множественном числе не меняются: el lunes, los lunes.'
      - 'Во множественном числе знак ударения может исчезнуть или появиться: canción, canciones и joven,
        jóvenes.'
    examples:
      - Las ciudades son grandes. — Города большие.
  en:
    name: Plural of nouns
    aliases: [plural, plurals]
    definition: Spanish nouns form the plural by adding -s after a vowel and -es after a consonant.
    facts:
      - 'A final z becomes c in the plural: luz, luces.'
      - 'Nouns ending in unstressed -es or -is do not change in the plural: el lunes, los lunes.'
      - 'A plural may lose or gain a written accent: canción, canciones and joven, jóvenes.'
    examples:
      - Las ciudades son grandes. — The cities are big.

- id: articles
  requires: [gender]
  ru:
    name: Артикли
    aliases: [artículos, определённый артикль, неопределённый артикль, el, un, una, al, del, el agua]
    definition: Определённые артикли el, la, los и las указывают на известный предмет, а неопределённые
      un, una, unos и unas — на новый или любой.
    facts:
      - Предлоги a и de сливаются с артиклем el в al и del.
      - 'Перед существительным женского рода с начальным ударным a или ha в единственном числе ставят
        el: el agua fría.'
      - 'Перед названием профессии без определения артикль не нужен: Soy médico.'
      - 'Артикль lo превращает прилагательное в отвлечённое понятие: lo importante значит «главное».'
    examples:
      - Veo un perro. El perro es negro. — Я вижу собаку. Собака чёрная.
  en:
    name: Articles
    aliases: [artículos, definite article, indefinite article, el, un, una, al, del, el agua]
    definition: The definite articles el, la, los and las mean "the", and the indefinite articles un,
      una, unos and unas mean "a" or "some".
    facts:
      - The prepositions a and de merge with the article el into al and del.
      - 'A singular feminine noun starting with stressed a or ha takes el but stays feminine: el agua
        fría.'
      - 'Spanish uses the definite article for generalisations and drops un before a bare profession:
        Me gusta el café, Soy médico.'
      - 'The neuter article lo turns an adjective into an idea: lo importante means "the important thing".'
    examples:
      - Veo un perro. El perro es negro. — I see a dog. The dog is black.

- id: adjectives
  requires: [gender, plurals]
  ru:
    name: Прилагательные
    aliases: [adjetivos, согласование прилагательных, место прилагательного, buen, gran, grande]
    asked_as:
      - прилагательное до или после существительного
    definition: Испанское прилагательное согласуется с существительным в роде и числе и обычно стоит после
      него.
    facts:
      - 'Прилагательные на -e и многие на согласную не меняются по родам: un coche verde, una casa verde.'
      - Перед существительным мужского рода в единственном числе bueno и malo сокращаются до buen и mal,
        а grande сокращается до gran в обоих родах.
      - 'Место прилагательного может менять смысл: un gran hombre — «великий человек», а un hombre grande
        — «крупный человек».'
    examples:
      - Tengo dos camisas blancas. — У меня две белые рубашки.
  en:
    name: Adjectives
    aliases: [adjetivos, adjective agreement, adjective position, buen, gran, grande]
    asked_as:
      - describing words go before or after the noun
    definition: A Spanish adjective agrees with its noun in gender and number and usually follows it.
    facts:
      - 'Adjectives ending in -e, and many ending in a consonant, have one form for both genders: un coche
        verde, una casa verde.'
      - Bueno and malo shorten to buen and mal before a masculine singular noun, and grande shortens to
        gran before any singular noun.
      - 'An adjective''s position can change its meaning: un gran hombre is a great man, and un hombre
        grande is a big man.'
    examples:
      - Tengo dos camisas blancas. — I have two white shirts.

- id: comparison
  requires: [adjectives]
  ru:
    name: Степени сравнения
    aliases: [сравнительная степень, превосходная степень, comparativo, superlativo, más que, tan como,
      tanto, mejor, ísimo]
    asked_as:
      - один больше, выше или лучше другого
      - самый
    definition: Сравнение в испанском строится с помощью más или menos перед прилагательным и que после
      него.
    facts:
      - 'Равенство выражают tan с прилагательным и tanto с существительным: tan alto como tú, tantos libros
        como tú.'
      - Особые формы сравнительной степени — mejor, peor, mayor и menor.
      - 'Превосходная степень образуется с артиклем, а суффикс -ísimo значит «очень»: el más alto, altísimo.'
      - 'Перед числом вместо más que обычно говорят más de: más de diez euros.'
    examples:
      - Ana es más alta que yo. — Ана выше меня.
  en:
    name: Comparatives and superlatives
    aliases: [comparative, superlative, comparativo, superlativo, más que, tan como, tanto, mejor, ísimo]
    asked_as:
      - one thing is bigger, taller or better than another
      - the biggest, the best
    definition: Spanish makes comparisons with más or menos before the adjective and que after it.
    facts:
      - 'Equality takes tan with an adjective and tanto with a noun: tan alto como tú, tantos libros como
        tú.'
      - The irregular comparatives are mejor, peor, mayor and menor.
      - 'The superlative adds the article, while the ending -ísimo means "extremely": el más alto, altísimo.'
      - 'Before a number, "more than" is más de: más de diez euros.'
    examples:
      - Ana es más alta que yo. — Ana is taller than me.

- id: muy-and-mucho
  requires: [adjectives]
  ru:
    name: Muy и mucho
    aliases: [muy, mucho, mucha, muchos]
    asked_as:
      - очень, много
    definition: Muy значит «очень» и стоит перед прилагательными и наречиями, а mucho употребляется с
      глаголами и существительными.
    facts:
      - 'Перед существительным mucho согласуется в роде и числе, а при глаголе не меняется: muchas casas,
        trabajo mucho.'
      - 'Русское «очень» при глаголе переводится как mucho: Me gusta mucho.'
      - Перед mejor, peor, más и menos ставят mucho, а сочетание muy mucho в обычной речи не употребляют.
    examples:
      - Estoy muy cansado porque trabajo mucho. — Я очень устал, потому что много работаю.
  en:
    name: Muy and mucho
    aliases: [muy, mucho, mucha, muchos]
    asked_as:
      - very, a lot
    definition: Muy means "very" and goes before adjectives and adverbs, while mucho means "a lot" and
      goes with verbs and nouns.
    facts:
      - 'Mucho agrees with a noun but never changes after a verb: muchas casas, trabajo mucho.'
      - '"Very hungry" and "very cold" take mucho when Spanish uses a noun: tengo mucha hambre, hace mucho
        frío.'
      - '"Very much" is mucho or muchísimo, and "much better" is mucho mejor.'
    examples:
      - Estoy muy cansado porque trabajo mucho. — I am very tired because I work a lot.

- id: demonstratives
  requires: [gender]
  ru:
    name: Указательные местоимения
    aliases: [demostrativos, este, ese, aquel, esto, eso]
    asked_as:
      - этот, тот
    definition: Este указывает на близкое к говорящему, ese — на более далёкое или близкое к собеседнику,
      а aquel — на далёкое от обоих.
    facts:
      - 'Указательные местоимения согласуются с существительным: este, esta, estos, estas.'
      - Формы esto, eso и aquello обозначают ситуацию или неназванный предмет и не ставятся перед существительным.
      - Местоимениям este, ese и aquel соответствуют наречия aquí, ahí и allí.
    examples:
      - Este libro es mío y aquel es tuyo. — Эта книга моя, а вон та твоя.
  en:
    name: Demonstratives
    aliases: [demostrativos, este, ese, aquel, esto, eso]
    asked_as:
      - this, that, these, those
    definition: Este means "this", ese means "that", and aquel means "that one over there", far from both
      speakers.
    facts:
      - 'Demonstratives agree with their noun: este, esta, estos, estas.'
      - The neuter forms esto, eso and aquello refer to ideas or unnamed things and never precede a noun.
      - Este, ese and aquel match the adverbs aquí, ahí and allí.
    examples:
      - Este libro es mío y aquel es tuyo. — This book is mine and that one is yours.

- id: possessives
  requires: [gender]
  ru:
    name: Притяжательные местоимения
    aliases: [posesivos, mi, su, mío, suyo, nuestro]
    asked_as:
      - мой, твой, наш
      - чья это вещь
    definition: Притяжательные местоимения mi, tu, su, nuestro и vuestro стоят перед существительным и
      согласуются с ним, а не с владельцем.
    facts:
      - Su может значить «его», «её», «их» или вежливое «ваш».
      - 'Полные формы mío, tuyo и suyo стоят после существительного или без него: un amigo mío.'
      - 'С частями тела вместо притяжательного местоимения обычно ставят артикль: Me duele la cabeza.'
    examples:
      - Mis padres viven en su casa. — Мои родители живут в своём доме.
  en:
    name: Possessives
    aliases: [posesivos, possessive adjectives, mi, su, mío, suyo, nuestro]
    asked_as:
      - my, mine, your, yours
      - whose it is
    definition: The possessives mi, tu, su, nuestro and vuestro precede a noun and agree with the thing
      owned, not with the owner.
    facts:
      - Su can mean "his", "her", "its", "their" or the formal "your".
      - 'The long forms mío, tuyo and suyo follow the noun or stand alone: un amigo mío.'
      - 'Body parts usually take an article instead of a possessive: Me duele la cabeza.'
      - 'Spanish has no possessive apostrophe and uses de instead: el coche de Ana.'
    examples:
      - Mis padres venden su casa. — My parents are selling their house.

- id: forms-of-address
  ru:
    name: Tú и usted
    aliases: [tú, usted, ustedes, vosotros, vos, voseo, личные местоимения, обращение на вы]
    asked_as:
      - обратиться на ты или на вы к начальнику, незнакомому
      - обязательно ли говорить yo
    definition: Tú — это обращение на «ты», а usted — вежливое «вы» к одному человеку, которое требует
      глагола в третьем лице.
    facts:
      - В большей части Испании к нескольким людям неформально обращаются vosotros, а в Латинской Америке
        всегда говорят ustedes.
      - 'В Аргентине, Уругвае и ряде других стран вместо tú употребляют vos: vos hablás, vos sos.'
      - Местоимение-подлежащее обычно опускают, потому что лицо видно по окончанию глагола.
    examples:
      - ¿Habla usted ruso? — Вы говорите по-русски?
  en:
    name: Tú and usted
    aliases: [tú, usted, ustedes, vosotros, vos, voseo, subject pronouns, formal you]
    asked_as:
      - address or call a boss, a stranger or an older person
      - leave out yo
    definition: Tú is the informal "you", and usted is the formal one, which takes a third-person verb.
    facts:
      - Most of Spain uses vosotros as the informal plural "you", while Latin America uses ustedes for
        every group.
      - 'Argentina, Uruguay and several other countries use vos instead of tú: vos hablás, vos sos.'
      - Subject pronouns are usually dropped because the verb ending shows the person.
    examples:
      - ¿Habla usted inglés? — Do you speak English?

- id: direct-object-pronouns
  contrasts_with: [indirect-object-pronouns]
  ru:
    name: Местоимения прямого дополнения
    aliases: [прямое дополнение, objeto directo, complemento directo, lo, la, los, las]
    asked_as:
      - заменить существительное на его, её, их
    definition: Местоимения me, te, lo, la, nos, os, los и las заменяют прямое дополнение и обычно соответствуют
      русскому винительному падежу.
    facts:
      - 'Местоимение-дополнение стоит перед спрягаемым глаголом: Lo veo.'
      - 'К инфинитиву, герундию и утвердительному императиву местоимение присоединяется в конце: verlo,
        viéndolo, míralo.'
      - В Испании о мужчине часто говорят le вместо lo; это называется leísmo и допускается нормой.
    differences:
      indirect-object-pronouns: Lo и la заменяют прямое дополнение («кого? что?»), а le и les — косвенное
        («кому?»). Lo veo значит «я его вижу», а Le escribo — «я ему пишу».
    examples:
      - ¿La carta? Ya la he leído. — Письмо? Я его уже прочитал.
  en:
    name: Direct object pronouns
    aliases: [direct object, objeto directo, complemento directo, lo, la, los, las]
    asked_as:
      - replace a noun with it, him, her or them
    definition: The direct object pronouns me, te, lo, la, nos, os, los and las replace the person or
      thing that the verb acts on.
    facts:
      - 'An object pronoun goes before a conjugated verb: Lo veo.'
      - 'An object pronoun attaches to the end of an infinitive, a gerund or an affirmative command: verlo,
        viéndolo, míralo.'
      - In Spain, le often replaces lo for a male person, an accepted usage called leísmo.
    differences:
      indirect-object-pronouns: Lo and la stand for the direct object, while le and les stand for the
        person to or for whom something is done. Lo veo means "I see him", and Le escribo means "I write
        to him".
    examples:
      - ¿La carta? Ya la he leído. — The letter? I have already read it.

- id: indirect-object-pronouns
  ru:
    name: Местоимения косвенного дополнения
    aliases: [косвенное дополнение, objeto indirecto, complemento indirecto, le, les, se lo, два местоимения]
    asked_as:
      - ему, ей, им
      - дать это ему
    definition: Местоимения me, te, le, nos, os и les обозначают адресата действия и обычно соответствуют
      русскому дательному падежу.
    facts:
      - Le и les не различаются по роду.
      - 'Перед lo, la, los и las местоимения le и les превращаются в se: Se lo doy.'
      - 'Косвенное дополнение часто дублируется местоимением: Le escribo a María.'
    how_to:
      - task: Как поставить два местоимения при одном глаголе
        steps:
          - 'Поставьте сначала косвенное местоимение, а затем прямое: me lo, te la.'
          - Замените le или les на se.
          - 'Поместите оба перед спрягаемым глаголом или присоедините к инфинитиву: se lo doy, quiero
            dárselo.'
    examples:
      - Le di el libro. — Я дал ему книгу.
  en:
    name: Indirect object pronouns
    aliases: [indirect object, objeto indirecto, complemento indirecto, le, les, se lo, double object
        pronouns]
    asked_as:
      - to him, to her
      - give it to him
    definition: The indirect object pronouns me, te, le, nos, os and les show to whom or for whom something
      is done.
    facts:
      - Le and les are the same for both genders.
      - 'Le and les become se before lo, la, los and las: Se lo doy.'
      - 'Spanish often keeps the indirect object pronoun even when the person is named: Le escribo a María.'
    how_to:
      - task: How to use two object pronouns together
        steps:
          - 'Put the indirect pronoun before the direct one: me lo, te la.'
          - Change le or les to se.
          - 'Place both before the conjugated verb or attach both to the infinitive: se lo doy, quiero
            dárselo.'
    examples:
      - Le di el libro. — I gave him the book.

- id: relative-pronouns
  ru:
    name: Относительные местоимения
    aliases: [relativos, lo que, quien, cuyo, el cual, el que, который]
    asked_as:
      - который, чей
    definition: Относительные местоимения присоединяют придаточное к существительному, и главное из них
      — que, подходящее и для людей, и для предметов.
    facts:
      - После предлога обычно употребляют el que или el cual, а о людях также quien.
      - Lo que значит «то, что» и относится к целой мысли.
      - 'Cuyo значит «чей» и согласуется со следующим существительным: el autor cuya novela leí.'
    examples:
      - La chica con la que hablo es mi hermana. — Девушка, с которой я говорю, — моя сестра.
  en:
    name: Relative pronouns
    aliases: [relativos, relative clauses, lo que, quien, cuyo, el cual, el que]
    asked_as:
      - the person who, the thing which
    definition: Relative pronouns link a clause to a noun, and the main one, que, serves for both people
      and things.
    facts:
      - Unlike English "that", the relative que cannot be left out.
      - A preposition goes before the relative pronoun, which is then usually el que, el cual or, for
        people, quien.
      - Lo que means "what" or "which" when it refers to a whole idea.
      - 'Cuyo means "whose" and agrees with the following noun: el autor cuya novela leí.'
    examples:
      - La chica con la que hablo es mi hermana. — The girl I am talking to is my sister.
