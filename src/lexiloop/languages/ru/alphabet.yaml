# The alphabet course. Each step has a few letters, and words that need no later letter.
# `mistaken_for` is how beginners misread a letter, which makes a question's wrong options.
- letters:
    а: {en: a in father, es: a de casa, mistaken_for: e}
    к: {en: k in kite, es: k de kilo, mistaken_for: r}
    м: {en: m in map, es: m de mesa, mistaken_for: n}
    о: {en: o in more; closer to a when it is not stressed, es: "o de sol; sin acento, se acerca a la a", mistaken_for: u}
    т: {en: t in stop, es: t de taza, mistaken_for: m}
  words:
    кот: {en: cat, es: gato}
    ма́ма: {en: mum, es: mamá}
    а́том: {en: atom, es: átomo}
    кака́о: {en: cocoa, es: cacao}
- letters:
    в: {en: v in van, es: "v inglesa, con los dientes sobre el labio", mistaken_for: b}
    е: {en: ye in yes, es: ie de hielo, mistaken_for: i}
    н: {en: n in no, es: n de nube, mistaken_for: h}
    р: {en: a rolled r, es: r de rosa, mistaken_for: p}
    с: {en: s in sun, es: s de sal, mistaken_for: k}
  words:
    нет: {en: "no", es: "no"}
    метро́: {en: metro, es: metro}
    Москва́: {en: Moscow, es: Moscú}
    рестора́н: {en: restaurant, es: restaurante}
- letters:
    и: {en: ee in see, es: i de isla, mistaken_for: u}
    л: {en: l in lamp, es: l de luna, mistaken_for: p}
    п: {en: p in spot, es: p de pan, mistaken_for: n}
    у: {en: oo in moon, es: u de uva, mistaken_for: y}
    х: {en: ch in Scottish loch, es: j de jamón, mistaken_for: ks}
  words:
    суп: {en: soup, es: sopa}
    хор: {en: choir, es: coro}
    ла́мпа: {en: lamp, es: lámpara}
    приве́т: {en: hi, es: hola}
- letters:
    б: {en: b in bed, es: b de barco, mistaken_for: v}
    г: {en: g in go, es: g de gato, mistaken_for: r}
    д: {en: d in dog, es: d de dar, mistaken_for: l}
    з: {en: z in zoo, es: "una s que zumba, como en mismo", mistaken_for: s}
    ф: {en: f in fun, es: f de foto, mistaken_for: p}
  words:
    ви́за: {en: visa, es: visado}
    кафе́: {en: café, es: cafetería}
    го́род: {en: city, es: ciudad}
    спаси́бо: {en: thank you, es: gracias}
- letters:
    ж: {en: s in pleasure, es: j francesa de bonjour, mistaken_for: kh}
    ц: {en: ts in cats, es: ts de tsunami, mistaken_for: ch}
    ч: {en: ch in cheese, es: ch de chico, mistaken_for: y}
    ш: {en: sh in shop, es: sh de show, mistaken_for: w}
    щ: {en: "a long, soft sh, as in fresh sheets", es: una sh larga y suave, mistaken_for: ts}
  words:
    журна́л: {en: magazine, es: revista}
    центр: {en: centre, es: centro}
    по́чта: {en: post office, es: correos}
    шокола́д: {en: chocolate, es: chocolate}
    борщ: {en: beetroot soup, es: sopa de remolacha}
- letters:
    й: {en: y in boy, es: y de hoy, mistaken_for: n}
    ы: {en: "i in bit, with the tongue pulled back", es: una i con la lengua retraída, mistaken_for: bl}
    э: {en: e in met, es: e de este, mistaken_for: z}
    ю: {en: u in use, es: iu de ciudad, mistaken_for: io}
    я: {en: ya in yard, es: ia de piano, mistaken_for: r}
  words:
    чай: {en: tea, es: té}
    му́зыка: {en: music, es: música}
    э́то: {en: this, es: esto}
    меню́: {en: menu, es: menú}
    Росси́я: {en: Russia, es: Rusia}
- letters:
    ё: {en: yo in yonder; it is always stressed, es: io de piojo; siempre es tónica, mistaken_for: e}
    ь: {en: no sound; it softens the letter before it, es: no suena; suaviza la letra anterior, mistaken_for: b}
    ъ: {en: no sound; it keeps two letters apart, es: no suena; separa dos letras, mistaken_for: b}
  words:
    актёр: {en: actor, es: actor}
    фильм: {en: film, es: película}
    день: {en: day, es: día}
    объе́кт: {en: object, es: objeto}
