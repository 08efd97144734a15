tags:
  preposition: в во на с со к ко у о об по за из от до для без при про под над через между перед
  subject: я ты он она мы вы они
  conjunction: и а но или если что чтобы когда как
  degree: очень более менее слишком
  negation: не
  particle: б ж бы же ли

after:
  preposition: {noun: 3, adjective: 3, pronoun: 3, numeral: 3, participle: 2, finite: -4, verb: -4}
  adjective: {noun: 1.2}
  subject: {finite: 2}
  verb finite gerund participle: {finite: -1.5}
before:
  noun: {adjective: 1}
  verb finite participle: {adverb: 1, finite: 0.3}
  mark opener: {preposition: -2, adjective: -1, pronoun: -0.3}

forms: {во: в, со: с, ко: к, об: о, обо: о, изо: из, ото: от, б: бы, ж: же, чтоб: чтобы,
  лет: год, люди: люди, людей: люди, людям: люди, людьми: люди, людях: люди}

abbreviations: г гг ул им св проф акад тов см стр рис д
ignored: гг ул см стр км кг мм млн млрд тыс руб др пр вв ка
titles: господин госпожа дядя тётя тетя товарищ
given-names: вера надежда любовь роман лев слава лилия роза света мила майя марта поля соня
prefixes: экс вице анти пост по кое из во
foreign: що це від як але ще він вона ми ви је су од са във като това
