tags:
  determiner: the a an every each another no these those this some any
  possessive: my your his its our their her 's
  subject: i we they he she you who
  object: me him us them it myself yourself himself herself itself ourselves yourselves themselves
    something anything everything nothing someone anyone everyone somebody anybody everybody
  preposition: of in on at by for with from into onto about through between among against during
    without within under upon across toward towards
  particle: up down out off away over
  to: to
  conjunction: and or but if because when while although as than whether
  relative: that which what
  modal: will would can cannot could shall should may might must do does did please let's
  copula: be am is are was were been being
  perfect: have has had having
  degree: very too so quite more most less rather how
  negation: not never

after:
  to: {verb: 2.5, finite: -3}
  modal: {verb: 3.5, adverb: 2, finite: -1}
  relative: {finite: 1.5, verb: 0.7}
  noun: {finite: 0.6, verb: -1.2, adjective: -1}
  plural: {verb: 1.2, finite: 0.8, participle: 0.8, adjective: -0.7, noun: -0.5}
  adverb: {verb: 1, finite: 1, participle: 1.5, adjective: 1, gerund: 1, noun: -1}
  opener: {finite: -2}
before:
  to particle: {verb: 0.7, finite: 0.7, participle: 0.7, gerund: 0.7}
  noun plural: {adjective: 1.2, adverb: -1.5}
  mark opener preposition: {preposition: -1, adjective: -0.4}

contractions: {can't: can not, cannot: can not, won't: will not, shan't: shall not, ain't: is not,
  let's: let's, o'clock: o'clock, ma'am: ma'am, y'all: you all, c'mon: come on, gimme: give me,
  gonna: will, wanna: want to, gotta: must, hafta: have to, sorta: sort of, gotcha: got you,
  cuz: because, coz: because, ya: you, lotta: lot of, whatcha: what are you, imma: i will,
  "'cause": because, "'em": them, "'til": until, "'bout": about,
  lemme: let me, dunno: do not know, kinda: kind of, outta: out of, dont: do not, didnt: did not,
  doesnt: does not, isnt: is not, im: i am, ive: i have, thats: that is, youre: you are}
endings: {n't: not, "'re": are, "'ve": have, "'ll": will, "'d": would, "'m": am}
# After these, 's is a verb.
take-is: it he she that there here what who where how when why everything everyone nothing
forms: {an: a, most: most, more: more, less: less, least: least, these: this, those: that, people: people, better: better good, best: best good,
  worse: worse bad, worst: worst bad, could: could, would: would, might: might, should: should,
  his: his, her: her, its: its, their: their, our: our, your: your, my: my}

# These can follow the object of their verb.
particles: up down off out on in away back over around round apart aside together through along
  forward behind
# These are seldom prepositions, so a noun after them is the object of the phrasal verb.
adverb-particles: up down off out away back apart aside together forward
# These verbs take no object before a particle.
intransitive: be go come fall stay sit stand lie live die arrive happen seem grow
# With a particle and no object, these mostly have their plain meaning: she looked up.
literal: look run walk drive ride
# The list has only a rare sense of each, such as the "go to" of an inheritance, so they are read
# as two words. Only "time went by" and the like, with no object, are phrasal verbs.
mostly-plain: go_to go_with go_by live_to live_on turn_to fall_on stand_by run_by
# With one of these verbs before a path, "up" and the like are prepositions.
motion: go come look walk run drive ride climb move fall roll head hurry rush turn stare glance
  fly sail swim step jump slide wander race crawl march travel live be get stand sit pass
paths: street road hill stair stairs staircase step steps mountain river path lane ladder tree slope
  hall hallway corridor aisle avenue alley valley coast stream track trail cliff wall chimney
  bridge window door gate shoulder field forest tunnel driveway highway beach bank roof corner fence
times: last next every yesterday today tomorrow tonight morning evening afternoon night day week
  month year time again weekend spring summer autumn fall winter season monday tuesday wednesday
  thursday friday saturday sunday

abbreviations: mr mrs ms dr prof st jr sr vs gen gov sen rep lt col capt sgt rev mt fig inc co corp
  jan feb aug sept oct nov dec e g
ignored: "'s mr mrs ms dr jr sr vs etc inc ltd km kg cm mm mph pm st nd rd th uh um hmm mm-hmm ll ve"
titles: mr mrs ms miss dr prof uncle aunt sir lady lord president captain senator
given-names: bill will mark rose may june april grace hope faith joy jack frank bob pat sue rob ray
  dawn daisy lily violet ivy holly amber ruby pearl summer chase hunter mason carol nick drew grant
  max miles penny robin sandy victor wade dean earl guy art rich chuck don heather iris olive
  hazel jasmine cliff clay harry sally tom john mike matt ted peter bush trump smith brown
prefixes: anti non pre post re co ex semi multi pro un mid de inter sub neo e
foreign: der das und ist nicht ein eine ich mit zu auf les des une est et je vous nous pas du le la
  el los las que qui avec pour dans il di che non una het een niet não uma de en y es por
