tags:
  determiner: el un una unos unas este esta estos estas ese esa esos esas aquel aquella cada algún
    alguna ningún ninguna otro otra otros otras
  possessive: mi mis tu tus su sus nuestro nuestra nuestros nuestras
  # These are articles before a noun, and pronouns before a verb.
  article: la las los lo
  clitic: me te se nos os le les
  subject: yo tú él ella nosotros nosotras vosotros ellos ellas usted ustedes quien
  preposition: a de en con por para sin entre hasta desde hacia contra durante según tras sobre
  conjunction: y e o u pero si porque cuando aunque ni como
  relative: que qué
  copula: es son era eran fue fueron ser sido soy eres somos sea será está están estaba estaban
    estoy estás estamos estar
  perfect: he has ha hemos habéis han había habías habíamos habían haya hayan hubiera habría habrá
    haber
  degree: muy tan más menos
  negation: no nunca

after:
  article: {noun: 2, adjective: 1.5, finite: -0.5, participle: -1, preposition: -3}
  clitic: {finite: 6}
  negation: {finite: 3}
  relative: {finite: 1.5}
  preposition: {noun: 1.5, verb: 2, finite: -5, participle: -1}
  noun: {adjective: 1.5, participle: 0.7, finite: 0.5, noun: -1}
  adjective: {noun: 0.5}
  perfect: {participle: 7}
  copula: {adjective: 2, participle: 1.7, gerund: 2, finite: -4}
  verb finite gerund participle: {finite: -3, verb: 2}
before:
  determiner possessive article: {verb: 1.5, finite: 1.5, preposition: 1.5, adjective: -0.5}
  noun: {adjective: 0.7, noun: -0.5}

contractions: {al: a el, del: de el}
# The dictionary gives each form one lemma, and these have another or several.
forms: {la: el, las: el, los: el, una: un, unos: un, unas: un, les: le, e: y, u: o, gran: grande,
  buen: bueno, primer: primero, tercer: tercero, algún: alguno, ningún: ninguno, sólo: solo,
  cualquier: cualquier, esta: este, estas: este, estos: este, esa: ese, esas: ese, esos: ese,
  éste: este, ésta: este, se: se, me: me, te: te, lo: lo, le: le, nos: nos, os: os, para: para,
  de: de, entre: entre, ella: ella, ellas: ellos, mis: mi, tus: tu, sus: su, nada: nada,
  hay: hay, pa: para}
verb-forms: {fui: ir ser, fuiste: ir ser, fue: ser ir, fuimos: ir ser, fueron: ser ir, fuera: ser ir,
  vino: venir, hecho: hacer, dicho: decir, puesto: poner, visto: ver, vuelto: volver, vuelta: volver,
  muerto: morir, abierto: abrir, escrito: escribir, roto: romper, cubierto: cubrir, ve: ver ir,
  ven: ver venir, sal: salir, di: dar decir, haz: hacer, ten: tener, pon: poner, sé: saber,
  siento: sentir sentar, siente: sentir sentar, sienta: sentar sentir, sientan: sentar sentir,
  sientas: sentar sentir, sientes: sentir sentar, creo: creer, cree: creer, creen: creer,
  crea: crear, crean: crear, traje: traer, vamos: ir, vaya: ir, era: ser, son: ser, he: haber,
  estado: estar, sido: ser, ido: ir, ida: ir, viste: ver vestir}
# These commands take a pronoun without gaining an accent.
short-commands: {di: decir, da: dar, de: dar, ve: ir, haz: hacer, pon: poner, ten: tener,
  ven: venir, sal: salir, esta: estar, id: ir, deten: detener, manten: mantener}
first-person: he sé di vi fui puse hice dije tuve estuve vine quise pude supe traje detuve mantuve
third-person: dijo hizo puso vino quiso pudo supo tuvo estuvo trajo dio vio produjo detuvo mantuvo
  propuso
# A pronoun before one of these may belong to the verb that follows: me voy a casar.
auxiliaries: haber estar ir poder querer deber tener soler empezar comenzar acabar volver seguir
# These are set phrases only before a verb, and the next ones only without "de".
before-a-verb: volver_a ir_a acabar_de dejar_de llegar_a ponerse_a echarse_a pasar_a venir_a deber_de
not-before-de: al_final al_principio al_fin al_cabo
# With these, "me" is seldom the subject's own pronoun: me parecía, me gustaba.
take-dative: parecer gustar encantar doler faltar importar interesar pasar decir dar ocurrir tocar

no-feminine: mejor peor mayor menor

abbreviations: sr sra srta dr dra d dña ud uds prof lic ing av avda pág núm ee art
ignored: sr sra srta dr dra ud uds etc km kg cm mm pág núm ee uu ja jaja jajaja
titles: sr sra srta dr dra don doña señor señora señorita tío tía san santa presidente
given-names: rosa pilar dolores mercedes luz paz sol alba blanca clara esperanza victoria gloria
  soledad consuelo rocío paloma aurora estrella margarita violeta ángel salvador domingo julio
  marina nieves amparo mar león justo marco marcos lucía remedios inmaculada celeste abril diana
  leo máximo franco amado cruz
prefixes: anti pre pos post ex pro co semi multi vice neo sub
foreign: the of and is with der das und ist nicht ein ich est et je vous nous pas du avec pour dans
  il che non não uma com em do os ao els amb per més você
