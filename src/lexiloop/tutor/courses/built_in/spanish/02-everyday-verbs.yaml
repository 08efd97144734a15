- id: present
  ru:
    name: Настоящее время
    aliases: [presente, presente de indicativo, спряжение глаголов, спряжение, презенте]
    definition: Presente de indicativo описывает действия, которые происходят сейчас или регулярно, и
      общие факты.
    facts:
      - 'Испанские глаголы делятся на три спряжения по окончанию инфинитива: -ar, -er и -ir.'
      - 'У ряда глаголов особая форма первого лица: hago, pongo, salgo, conozco.'
      - 'Настоящее время может обозначать и запланированное будущее: Mañana trabajo.'
      - 'Глагол ir спрягается не по правилам: voy, vas, va, vamos, vais, van.'
    how_to:
      - task: Как спрягать глаголы в настоящем времени
        steps:
          - У глаголов на -ar замените окончание на -o, -as, -a, -amos, -áis, -an.
          - У глаголов на -er используйте -o, -es, -e, -emos, -éis, -en.
          - У глаголов на -ir используйте -o, -es, -e, -imos, -ís, -en.
    examples:
      - Vivo en Madrid. — Я живу в Мадриде.
  en:
    name: Present tense
    aliases: [presente, presente de indicativo, present indicative, conjugation, regular verbs]
    definition: The Spanish present tense describes habits, general facts and what is happening now.
    facts:
      - Spanish verbs fall into three conjugations, with infinitives in -ar, -er and -ir.
      - 'Several verbs have an irregular yo form in the present: hago, pongo, salgo, conozco.'
      - 'The present tense can also describe a planned future: Mañana trabajo.'
      - 'The verb ir is fully irregular in the present: voy, vas, va, vamos, vais, van.'
    how_to:
      - task: How to conjugate verbs in the present tense
        steps:
          - For -ar verbs, replace the ending with -o, -as, -a, -amos, -áis, -an.
          - For -er verbs, use -o, -es, -e, -emos, -éis, -en.
          - For -ir verbs, use -o, -es, -e, -imos, -ís, -en.
    examples:
      - Vivo en Madrid. — I live in Madrid.

- id: stem-changing-verbs
  requires: [present]
  ru:
    name: Глаголы с чередованием в корне
    aliases: [отклоняющиеся глаголы, чередование гласных, неправильные глаголы, verbos irregulares, querer,
      poder]
    asked_as:
      - буква меняется в середине глагола
    definition: 'У глаголов с чередованием ударная гласная корня меняется: e на ie, o на ue или e на i.'
    facts:
      - В настоящем времени чередования нет в формах nosotros и vosotros, потому что ударение падает на
        окончание.
      - Querer даёт quiero, poder — puedo, pedir — pido, а jugar — juego.
      - По инфинитиву чередование не угадать, поэтому глагол учат вместе с формой первого лица.
    examples:
      - Quiero ir, pero no puedo. — Я хочу пойти, но не могу.
  en:
    name: Stem-changing verbs
    aliases: [boot verbs, stem change, radical-changing verbs, irregular verbs, querer, poder]
    asked_as:
      - the vowel changes in the middle of the verb
    definition: In stem-changing verbs the stressed stem vowel changes from e to ie, o to ue, or e to
      i.
    facts:
      - In the present tense, the nosotros and vosotros forms keep their stem because the stress falls
        on the ending.
      - Querer gives quiero, poder gives puedo, pedir gives pido, and jugar gives juego.
      - The infinitive does not reveal a stem change, so learn each verb with its yo form.
    examples:
      - Quiero ir, pero no puedo. — I want to go, but I cannot.

- id: ser
  contrasts_with: [estar]
  ru:
    name: Глагол ser
    aliases: [ser, soy, eres, спряжение ser]
    asked_as:
      - два глагола быть
    definition: Глагол ser значит «быть» и называет сущность, происхождение, профессию или характерное
      свойство.
    facts:
      - 'В настоящем времени ser спрягается так: soy, eres, es, somos, sois, son.'
      - 'С ser называют время, дату, материал и принадлежность: Son las dos.'
      - 'О месте проведения события говорят с ser, а не с estar: La fiesta es en mi casa.'
    differences:
      estar: Ser говорит, кто это или каков он по сути, а estar — где он и в каком состоянии. Es aburrido
        значит «он скучный», а Está aburrido — «ему скучно».
    how_to:
      - task: Как выбрать между ser и estar
        steps:
          - Если вы определяете или характеризуете кого-то, называете время или место события, возьмите
            ser.
          - Если вы говорите о состоянии или о том, где находится человек или предмет, возьмите estar.
    examples:
      - Soy de Rusia. — Я из России.
  en:
    name: The verb ser
    aliases: [ser, soy, eres, ser conjugation]
    asked_as:
      - two verbs for to be
    definition: Ser means "to be" and states identity, origin, profession or a characteristic quality.
    facts:
      - The present forms of ser are soy, eres, es, somos, sois and son.
      - 'Ser gives times, dates, materials and ownership: Son las dos.'
      - 'The location of an event takes ser, not estar: La fiesta es en mi casa.'
    differences:
      estar: Ser says what someone or something is, while estar says where it is or what state it is in.
        Es aburrido means "he is boring", and Está aburrido means "he is bored".
    how_to:
      - task: How to choose between ser and estar
        steps:
          - Use ser to identify or characterise something, to tell the time or to say where an event takes
            place.
          - Use estar for a state or for the location of a person or thing.
    examples:
      - Soy de Canadá. — I am from Canada.

- id: estar
  ru:
    name: Глагол estar
    aliases: [estar, estoy, está, спряжение estar]
    asked_as:
      - где нахожусь и как себя чувствую
    definition: Глагол estar значит «быть» или «находиться» и обозначает местонахождение или состояние.
    facts:
      - 'В настоящем времени estar спрягается так: estoy, estás, está, estamos, estáis, están.'
      - 'Estar описывает и результат изменения, даже необратимый: está roto, está muerto.'
      - Со словами bien и mal употребляют estar, а не ser.
      - Estar listo значит «быть готовым», а ser listo — «быть сообразительным».
    examples:
      - Madrid está en España. — Мадрид находится в Испании.
  en:
    name: The verb estar
    aliases: [estar, estoy, está, estar conjugation]
    asked_as:
      - where I am and how I feel
    definition: Estar means "to be" and gives the location or the state of a person or thing.
    facts:
      - The present forms of estar are estoy, estás, está, estamos, estáis and están.
      - 'Estar describes the result of a change, even a permanent one: está roto, está muerto.'
      - Bien and mal go with estar, not ser.
      - Estar listo means "to be ready", while ser listo means "to be clever".
    examples:
      - Madrid está en España. — Madrid is in Spain.

- id: hay
  contrasts_with: [estar]
  ru:
    name: Hay
    aliases: [haber, había, оборот hay]
    definition: Hay — это безличная форма глагола haber, которая значит «есть» или «имеется».
    facts:
      - Форма hay одинакова для единственного и множественного числа.
      - После hay ставят неопределённый артикль, число или существительное без артикля.
      - В прошедшем времени hay становится había или hubo, а в будущем — habrá.
    differences:
      estar: 'Hay сообщает, что нечто существует, а estar — где находится уже известный предмет: Hay un
        banco aquí, но El banco está aquí.'
    examples:
      - Hay dos libros en la mesa. — На столе две книги.
  en:
    name: Hay
    aliases: [haber, había, there is, there are]
    definition: Hay is the impersonal form of haber and means both "there is" and "there are".
    facts:
      - Hay stays the same before singular and plural nouns.
      - Hay is followed by an indefinite article, a number or a bare noun.
      - Hay becomes había or hubo in the past and habrá in the future.
    differences:
      estar: 'Hay says that something exists, while estar locates something already identified: Hay un
        banco aquí, but El banco está aquí.'
    examples:
      - Hay dos libros en la mesa. — There are two books on the table.

- id: tener
  requires: [present]
  ru:
    name: Глагол tener
    aliases: [tener, tengo, возраст, tengo hambre]
    asked_as:
      - сколько мне лет, возраст
      - я голоден, мне холодно
    definition: Глагол tener значит «иметь» и соответствует русскому обороту «у меня есть».
    facts:
      - 'В настоящем времени tener спрягается так: tengo, tienes, tiene, tenemos, tenéis, tienen.'
      - 'Возраст называют с глаголом tener: Tengo veinte años.'
      - 'С tener говорят о голоде, жажде, холоде и страхе: tener hambre, sed, frío, miedo.'
    examples:
      - Tengo dos hermanos. — У меня два брата.
  en:
    name: The verb tener
    aliases: [tener, tengo, age, tengo hambre]
    asked_as:
      - how old I am
      - I am hungry, thirsty or cold
    definition: Tener means "to have" and also appears in many expressions where English uses "to be".
    facts:
      - The present forms of tener are tengo, tienes, tiene, tenemos, tenéis and tienen.
      - 'Age takes tener: Tengo veinte años.'
      - 'Hunger, thirst, cold and fear take tener with a noun: tener hambre, sed, frío, miedo.'
    examples:
      - Tengo dos hermanos. — I have two brothers.

- id: obligation
  requires: [tener, hay]
  ru:
    name: Tener que, hay que и deber
    aliases: [tener que, hay que, deber, долженствование, обязанность]
    asked_as:
      - я должен, мне надо, приходится
    definition: Tener que выражает необходимость для конкретного человека, hay que — безличное «нужно»,
      а deber — долг или совет.
    facts:
      - После tener que, hay que и deber ставится инфинитив.
      - Форма deberías смягчает совет и значит «тебе следовало бы».
      - 'Deber de с инфинитивом выражает предположение: Deben de ser las dos.'
    examples:
      - Tengo que trabajar. — Мне нужно работать.
  en:
    name: Tener que, hay que and deber
    aliases: [tener que, hay que, deber, obligation]
    asked_as:
      - I have to, I must, I need to do something
    definition: Tener que says that someone has to do something, hay que states a general necessity, and
      deber expresses duty or advice.
    facts:
      - Tener que, hay que and deber are all followed by an infinitive.
      - The conditional deberías softens advice and means "you should".
      - 'Deber de with an infinitive expresses a guess: Deben de ser las dos.'
    examples:
      - Hay que estudiar. — One has to study.

- id: gustar
  requires: [indirect-object-pronouns]
  ru:
    name: Глагол gustar
    aliases: [gustar, me gusta, me gustan, gusta, gustan, encantar, doler]
    asked_as:
      - мне нравится, я люблю
    definition: 'Глагол gustar устроен как русское «нравиться»: он согласуется с тем, что нравится, а
      человека обозначают me, te, le, nos, os или les.'
    facts:
      - Gusta употребляют с единственным числом и инфинитивом, а gustan — с множественным числом.
      - 'Для уточнения или выделения добавляют оборот с a: A Juan le gusta el té.'
      - По образцу gustar строятся фразы с encantar, interesar и doler.
    examples:
      - Me gustan los gatos. — Мне нравятся кошки.
  en:
    name: The verb gustar
    aliases: [gustar, me gusta, me gustan, gusta, gustan, encantar, doler]
    asked_as:
      - I like or love something
      - it works backwards
    definition: 'Gustar works like "to please": the thing liked is the subject, and the person is shown
      by me, te, le, nos, os or les.'
    facts:
      - Use gusta with a singular noun or an infinitive, and gustan with a plural noun.
      - '"I like" is me gusta, not yo gusto, and a named person needs the preposition a: A Juan le gusta
        el té.'
      - Encantar, interesar and doler follow the same pattern as gustar.
    examples:
      - Me gustan los gatos. — I like cats.

- id: reflexive-verbs
  requires: [present]
  ru:
    name: Возвратные глаголы
    aliases: [verbos reflexivos, местоименные глаголы, se, llamarse, levantarse, irse]
    asked_as:
      - se на конце глагола
    definition: Возвратные глаголы употребляются с местоимениями me, te, se, nos и os и часто обозначают
      действие, направленное на себя.
    facts:
      - 'В отличие от русского «-ся», возвратное местоимение меняется по лицам: me lavo, te lavas, se
        lava.'
      - 'Возвратное местоимение стоит перед спрягаемым глаголом или присоединяется к инфинитиву: voy a
        ducharme.'
      - 'Местоимение может менять смысл глагола: ir — «идти», irse — «уходить», dormir — «спать», dormirse
        — «засыпать».'
    examples:
      - Me levanto a las siete. — Я встаю в семь.
  en:
    name: Reflexive verbs
    aliases: [verbos reflexivos, pronominal verbs, reflexive pronouns, se, llamarse, levantarse, irse]
    asked_as:
      - se at the end of a verb
      - 'daily routine: get up, wash myself'
    definition: Reflexive verbs take the pronouns me, te, se, nos and os and often describe something
      you do to yourself.
    facts:
      - 'The reflexive pronoun matches the subject: me lavo, te lavas, se lava.'
      - 'The reflexive pronoun goes before a conjugated verb or attaches to an infinitive: voy a ducharme.'
      - 'The pronoun can change a verb''s meaning: ir is "to go" but irse is "to leave", and dormir is
        "to sleep" but dormirse is "to fall asleep".'
    examples:
      - Me levanto a las siete. — I get up at seven.

- id: saber-and-conocer
  ru:
    name: Saber и conocer
    aliases: [saber, conocer]
    asked_as:
      - два глагола знать
    definition: Saber значит «знать факт» или «уметь», а conocer — «быть знакомым» с человеком, местом
      или произведением.
    facts:
      - 'Saber с инфинитивом обозначает умение: Sé nadar.'
      - 'Формы первого лица у saber и conocer неправильные: sé и conozco.'
      - В pretérito indefinido supe значит «я узнал», а conocí — «я познакомился».
    examples:
      - Conozco a Ana, pero no sé dónde vive. — Я знаком с Аной, но не знаю, где она живёт.
  en:
    name: Saber and conocer
    aliases: [saber, conocer]
    asked_as:
      - two verbs for to know
    definition: Saber means knowing a fact or how to do something, while conocer means being familiar
      with a person, place or work.
    facts:
      - 'Saber with an infinitive means "to know how to": Sé nadar.'
      - Saber and conocer have the irregular yo forms sé and conozco.
      - In the preterite, supe means "I found out" and conocí means "I met".
    examples:
      - Conozco a Ana, pero no sé dónde vive. — I know Ana, but I don't know where she lives.

- id: gerund
  requires: [estar]
  contrasts_with: [present]
  ru:
    name: Герундий
    aliases: [gerundio, estar + gerundio, presente continuo, ando, iendo, деепричастие]
    asked_as:
      - делаю прямо сейчас
    definition: Герундий — это неизменяемая форма на -ando или -iendo, которая с глаголом estar обозначает
      действие в процессе.
    facts:
      - Глаголы на -ar образуют герундий на -ando, а глаголы на -er и -ir — на -iendo.
      - Особые формы герундия — leyendo, durmiendo, diciendo и yendo.
      - 'Сам по себе герундий похож на русское деепричастие: Aprendo leyendo значит «Я учусь, читая».'
    differences:
      present: 'Estar с герундием подчёркивает, что действие идёт прямо сейчас или временно, а простое
        настоящее описывает ещё и привычки: estoy comiendo, но como a las dos.'
    examples:
      - Estoy leyendo. — Я сейчас читаю.
  en:
    name: Gerund
    aliases: [gerundio, present progressive, present continuous, estar + gerundio, ando, iendo, present
        participle]
    asked_as:
      - doing something right now
      - the ing form
    definition: The gerund is the form in -ando or -iendo, which combines with estar to show an action
      in progress.
    facts:
      - Verbs in -ar form the gerund with -ando, and verbs in -er and -ir form it with -iendo.
      - Irregular gerunds include leyendo, durmiendo, diciendo and yendo.
      - 'As a subject or after a preposition, Spanish uses the infinitive rather than the gerund: Fumar
        es malo, antes de comer.'
    differences:
      present: 'Estar with a gerund stresses that an action is in progress, while the simple present also
        covers habits and future plans: estoy comiendo, but mañana como con Ana.'
    examples:
      - Estoy leyendo. — I am reading.

- id: periphrases
  requires: [gerund]
  ru:
    name: Глагольные перифразы
    aliases: [perífrasis, acabar de, volver a, dejar de, seguir, llevar, soler]
    asked_as:
      - только что сделал
      - снова, перестать, продолжать
    definition: Глагольная перифраза — это сочетание вспомогательного глагола с инфинитивом или герундием,
      которое уточняет, как протекает действие.
    facts:
      - Acabar de с инфинитивом значит «только что сделать», а volver a — «сделать снова».
      - Dejar de с инфинитивом значит «перестать», а soler — «обычно делать».
      - Seguir с герундием значит «продолжать», а llevar с герундием показывает, сколько длится действие.
    examples:
      - Llevo dos años estudiando español. — Я учу испанский уже два года.
  en:
    name: Verbal periphrases
    aliases: [perífrasis, acabar de, volver a, dejar de, seguir, llevar, soler]
    asked_as:
      - I have just done it
      - again, stop, keep doing
    definition: A verbal periphrasis joins a helper verb to an infinitive or gerund to show how an action
      unfolds.
    facts:
      - Acabar de with an infinitive means "to have just done", and volver a means "to do again".
      - Dejar de with an infinitive means "to stop doing", and soler means "to usually do".
      - Seguir with a gerund means "to keep doing", and llevar with a gerund says how long something has
        been going on.
    examples:
      - Llevo dos años estudiando español. — I have been studying Spanish for two years.

- id: verbs-of-change
  requires: [ser, estar]
  ru:
    name: Глаголы изменения
    aliases: [verbos de cambio, ponerse, volverse, hacerse, quedarse, convertirse, становиться]
    asked_as:
      - стать, становиться
    definition: Русскому «стать» соответствуют ponerse, volverse, hacerse и quedarse, а выбор зависит
      от характера перемены.
    facts:
      - 'Ponerse обозначает быструю и обычно временную перемену настроения или вида: ponerse rojo.'
      - 'Volverse обозначает глубокую перемену характера, а hacerse — постепенную или достигнутую усилиями:
        volverse loco, hacerse médico.'
      - Quedarse подчёркивает итоговое состояние, а convertirse en значит «превратиться в».
    examples:
      - Se puso triste. — Ему стало грустно.
  en:
    name: Verbs of change
    aliases: [verbos de cambio, ponerse, volverse, hacerse, quedarse, convertirse, to become]
    asked_as:
      - get angry, turn red
    definition: Spanish translates "to become" with ponerse, volverse, hacerse or quedarse, depending
      on the kind of change.
    facts:
      - 'Ponerse marks a quick, usually temporary change of mood or appearance: ponerse rojo.'
      - 'Volverse marks a deep change of character, and hacerse a gradual or deliberate one: volverse
        loco, hacerse médico.'
      - Quedarse stresses the resulting state, and convertirse en means "to turn into".
    examples:
      - Se puso triste. — He became sad.

- id: passive
  requires: [ser, reflexive-verbs]
  ru:
    name: Пассив и безличное se
    aliases: [пассивный залог, страдательный залог, voz pasiva, pasiva refleja, se impersonal, безличное
        se, se vende]
    asked_as:
      - 'se на вывесках: se habla, se vende'
    definition: Когда исполнитель неважен, испанский обычно использует se с глаголом в третьем лице, а
      в книжной речи — ser с причастием.
    facts:
      - 'В пассиве с se глагол согласуется с предметом: se vende casa, se venden casas.'
      - 'В безличной конструкции с se глагол всегда стоит в единственном числе: Se vive bien aquí.'
      - В пассиве с ser причастие согласуется с подлежащим, а исполнитель вводится предлогом por.
      - 'Оборот se me подаёт событие как случайное: Se me cayó el vaso.'
    examples:
      - Aquí se habla español. — Здесь говорят по-испански.
  en:
    name: Passive and impersonal se
    aliases: [passive voice, voz pasiva, pasiva refleja, impersonal se, passive se, accidental se, se
        vende]
    asked_as:
      - 'se on signs: se habla, se vende'
    definition: When the doer does not matter, Spanish usually uses se with a third-person verb, or ser
      with a participle in formal style.
    facts:
      - 'In the passive with se, the verb agrees with the thing: se vende casa, se venden casas.'
      - 'Impersonal se means "one" or "people" and always takes a singular verb: Se vive bien aquí.'
      - In the passive with ser, the participle agrees with the subject and por introduces the doer.
      - 'Se with an indirect object pronoun presents an event as an accident: Se me cayó el vaso.'
    examples:
      - Aquí se habla español. — Spanish is spoken here.
