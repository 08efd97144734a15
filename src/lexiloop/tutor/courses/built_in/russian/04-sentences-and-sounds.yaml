- id: word-order
  requires: [cases]
  en:
    name: Word order
    aliases: [порядок слов, sentence structure, articles, no articles]
    asked_as:
      - words can go in any order
      - where are a and the
    definition: Russian word order is flexible because case endings show each word's role, but the neutral
      order is subject, verb, object.
    facts:
      - New or important information usually goes at the end of a Russian sentence.
      - Russian has no articles, and word order often does their work.
      - Пришёл мальчик suggests "A boy came", while Мальчик пришёл suggests "The boy came".
    examples:
      - Эту книгу написал Чехов. — This book was written by Chekhov.
  es:
    name: Orden de las palabras
    aliases: [порядок слов, orden de la oración, artículos]
    asked_as:
      - orden libre de la frase
    definition: El orden de las palabras en ruso es flexible porque los casos indican la función, aunque
      el orden neutro es sujeto, verbo y objeto.
    facts:
      - La información nueva o importante suele ir al final de la oración rusa.
      - El ruso no tiene artículos, y el orden de las palabras suele suplirlos.
      - Пришёл мальчик sugiere «vino un niño», y Мальчик пришёл, «el niño vino».
    examples:
      - Эту книгу написал Чехов. — Este libro lo escribió Chéjov.

- id: negation
  requires: [genitive]
  en:
    name: Negation
    aliases: [double negative, отрицание, не, нет, ни, никто, ничего, никогда]
    asked_as:
      - never, nothing, nobody
    definition: Russian puts не before the word it negates, while нет means "no" or "there is no".
    facts:
      - Negative words such as никто, ничего and никогда require не before the verb.
      - 'Something absent goes in the genitive after нет: Здесь нет воды.'
      - 'A preposition splits a negative pronoun: ни с кем, ни о чём.'
      - 'Некогда and нечего with an infinitive mean that there is no time or nothing to do: Мне нечего
        делать.'
    examples:
      - Я никогда ничего не забываю. — I never forget anything.
  es:
    name: Negación
    aliases: [doble negación, отрицание, не, нет, ни, никто, ничего, никогда]
    asked_as:
      - nunca, nada, nadie
    definition: El ruso pone не delante de la palabra que niega, mientras que нет es la respuesta «no»
      y también significa «no hay».
    facts:
      - Никто, ничего y никогда exigen не ante el verbo, incluso cuando van delante de él.
      - 'Lo que falta va en genitivo tras нет: Здесь нет воды.'
      - 'La preposición divide el pronombre negativo: ни с кем, ни о чём.'
      - 'Некогда y нечего con infinitivo indican que no hay tiempo o nada que hacer: Мне нечего делать.'
    examples:
      - Я никогда ничего не забываю. — Nunca olvido nada.

- id: questions
  en:
    name: Questions and ли
    aliases: [ли, yes-no questions, whether, asking questions, почему, зачем, reported speech]
    definition: A Russian yes-or-no question keeps the word order of a statement and is marked by a sharp
      rise in pitch on the key word.
    facts:
      - 'An indirect yes-or-no question uses ли after the key word, never если: Я не знаю, придёт ли он.'
      - Почему asks for a cause, while зачем asks for a purpose.
      - Reported questions and statements keep the tense of the original words.
    examples:
      - Он спросил, говорю ли я по-русски. — He asked whether I spoke Russian.
  es:
    name: Interrogativas y ли
    aliases: [ли, hacer preguntas, preguntas indirectas, почему, зачем, estilo indirecto]
    definition: Las preguntas rusas de sí o no mantienen el orden de la afirmación y se marcan con una
      subida de tono en la palabra clave.
    facts:
      - 'El «si» de una pregunta indirecta es ли tras la palabra clave, nunca если: Я не знаю, придёт
        ли он.'
      - Почему significa «por qué», y зачем, «para qué».
      - El estilo indirecto ruso conserva el tiempo verbal de las palabras originales.
    examples:
      - Он спросил, говорю ли я по-русски. — Preguntó si yo hablaba ruso.

- id: conjunctions
  en:
    name: И, а and но
    aliases: [и, а, но, conjunctions, союзы]
    asked_as:
      - two words for "and" or "but"
    definition: И adds similar things, а sets two things side by side as different, and но introduces
      something contrary to expectation.
    facts:
      - 'А can translate as "and" or "but": Я врач, а он учитель.'
      - 'After a negative, а gives the correction: не чай, а кофе.'
      - A comma is written before the conjunctions а and но.
    examples:
      - Он устал, но продолжал работать. — He was tired but kept working.
  es:
    name: И, а y но
    aliases: [и, а, но, conjunciones, союзы]
    asked_as:
      - y, pero, sino
    definition: И suma elementos, а contrapone dos cosas distintas y но introduce algo contrario a lo
      esperado, como «pero».
    facts:
      - 'А suele equivaler a «y» o «en cambio»: Я врач, а он учитель.'
      - 'Tras una negación, а equivale a «sino»: не чай, а кофе.'
      - Se escribe coma delante de las conjunciones а y но.
    examples:
      - Он устал, но продолжал работать. — Estaba cansado, pero siguió trabajando.

- id: chtoby
  requires: [past]
  en:
    name: Чтобы
    aliases: [chtoby, что или чтобы, что, purpose clauses, in order to]
    asked_as:
      - so that
      - I want someone to do something
    definition: Чтобы introduces a purpose or a wish, whereas что introduces a fact.
    facts:
      - 'When both clauses share a subject, чтобы takes an infinitive: Я пришёл, чтобы помочь.'
      - When the subjects differ, чтобы takes the past-tense form, whatever time is meant.
      - '"I want you to do something" needs чтобы, because Russian cannot use an object with an infinitive
        after хотеть.'
    examples:
      - Я хочу, чтобы ты пришёл. — I want you to come.
  es:
    name: Чтобы
    aliases: [chtoby, что или чтобы, что, oraciones finales, para que, subjuntivo]
    asked_as:
      - para que
      - quiero que alguien haga algo
    definition: Чтобы introduce una finalidad o un deseo, mientras que что introduce un hecho.
    facts:
      - 'Con un mismo sujeto, чтобы lleva infinitivo, como «para»: Я пришёл, чтобы помочь.'
      - Con sujetos distintos, чтобы lleva la forma de pasado, sea cual sea el momento al que se refiere.
      - Чтобы con pasado corresponde al subjuntivo español tras «quiero que» y «para que».
    examples:
      - Я хочу, чтобы ты пришёл. — Quiero que vengas.

- id: tozhe-and-takzhe
  en:
    name: Тоже and также
    aliases: [тоже, также, tozhe, takzhe]
    asked_as:
      - two words for also, too
    definition: Тоже says that the same is true of another person or thing, while также adds a further
      item or action.
    facts:
      - '"Me too" is я тоже, and "me neither" is я тоже нет.'
      - А также means "as well as" in a list.
      - Также can replace тоже in formal style, but тоже does not mean "in addition".
    examples:
      - Я тоже говорю по-русски. — I speak Russian too, just as you do.
  es:
    name: Тоже y также
    aliases: [тоже, также, tozhe, takzhe]
    asked_as:
      - dos palabras para también
    definition: Тоже indica que lo mismo vale para otra persona o cosa, y также añade un elemento o una
      acción más.
    facts:
      - «Yo también» es я тоже, y «yo tampoco», я тоже нет.
      - А также equivale a «así como» en una enumeración.
      - Также puede sustituir a тоже en el estilo formal, pero тоже no significa «además».
    examples:
      - Я тоже говорю по-русски. — Yo también hablo ruso.

- id: stress
  en:
    name: Stress and vowel reduction
    aliases: [stress, ударение, vowel reduction, pronunciation, akanye, ё]
    asked_as:
      - which syllable to stress
      - o sounds like a
    definition: Russian stress can fall on any syllable and is not normally written, and unstressed vowels
      are weakened.
    facts:
      - Unstressed о sounds like a short а, so молоко is pronounced roughly "ma-la-KO".
      - Unstressed е and я usually sound close to и.
      - The letter ё is stressed, although it is often printed as е.
      - Stress can move between forms of a word and can change its meaning.
    examples:
      - За́мок means "castle", and замо́к means "lock".
  es:
    name: Acento y reducción vocálica
    aliases: [acento, ударение, reducción de vocales, pronunciación, ё]
    asked_as:
      - qué sílaba se acentúa
      - la o suena como a
    definition: El acento ruso puede caer en cualquier sílaba y no suele escribirse, y las vocales átonas
      se debilitan.
    facts:
      - La о átona suena parecida a una «a», de modo que молоко se pronuncia más o menos «malakó».
      - La е y la я átonas suelen sonar parecidas a una «i».
      - La letra ё es tónica, aunque a menudo se imprime como е.
      - El acento puede desplazarse entre las formas de una palabra y cambiar su significado.
    examples:
      - За́мок significa «castillo», y замо́к, «cerradura».

- id: soft-and-hard
  en:
    name: Soft and hard signs
    aliases: [soft sign, hard sign, мягкий знак, твёрдый знак, ь, ъ, soft consonants, palatalisation]
    definition: 'The soft sign ь and the hard sign ъ have no sound of their own: ь softens the consonant
      before it, and ъ separates a consonant from a following е, ё, ю or я.'
    facts:
      - A soft consonant is pronounced with the middle of the tongue raised towards the palate.
      - The letters е, ё, и, ю and я also mark the preceding consonant as soft.
      - Ж, ш and ц are always hard, while ч and щ are always soft.
    examples:
      - Брат means "brother", and брать means "to take".
  es:
    name: Signo blando y signo duro
    aliases: [signo blando, signo duro, мягкий знак, твёрдый знак, ь, ъ, consonantes blandas, palatalización]
    definition: 'El signo blando ь y el signo duro ъ no tienen sonido propio: ь ablanda la consonante
      anterior y ъ separa una consonante de la е, ё, ю o я siguiente.'
    facts:
      - Una consonante blanda se pronuncia acercando la lengua al paladar, de modo que нь recuerda a la
        «ñ».
      - Las letras е, ё, и, ю y я también indican que la consonante anterior es blanda.
      - Ж, ш y ц son siempre duras, y ч y щ, siempre blandas.
    examples:
      - Брат significa «hermano», y брать, «tomar».

- id: spelling-rules
  requires: [soft-and-hard]
  en:
    name: Spelling rules
    aliases: [seven-letter rule, five-letter rule, ы or и, ы, жи ши]
    definition: Russian spelling rules change the vowel of an ending after certain consonants, which explains
      many seemingly irregular forms.
    facts:
      - 'After г, к, х, ж, ч, ш and щ, write и instead of ы: книги, русский.'
      - 'After ж, ч, ш, щ and ц, an unstressed о in an ending becomes е: хорошее, but большое.'
      - 'After ж, ч, ш and щ, endings have а and у instead of я and ю: учу, учат.'
    examples:
      - Это хорошие книги. — These are good books.
  es:
    name: Reglas ortográficas
    aliases: [ortografía, regla de las siete letras, ы o и, ы, жи ши]
    definition: Las reglas ortográficas rusas cambian la vocal de una terminación tras ciertas consonantes,
      lo que explica muchas formas que parecen irregulares.
    facts:
      - 'Tras г, к, х, ж, ч, ш y щ se escribe и en lugar de ы: книги, русский.'
      - 'Tras ж, ч, ш, щ y ц, la о átona de una terminación pasa a е: хорошее, pero большое.'
      - 'Tras ж, ч, ш y щ, las terminaciones llevan а y у en lugar de я y ю: учу, учат.'
    examples:
      - Это хорошие книги. — Son buenos libros.
