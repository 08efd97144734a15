# Corrections to lemminflect, which lists rare and dialect forms beside the usual ones.
past: {be: was were, bid: bid, broadcast: broadcast, burn: burned burnt, bust: bust busted,
  can: could, dare: dared, dive: dived dove, dream: dreamed dreamt, fit: fitted fit,
  forecast: forecast, knit: knitted, lean: leaned leant, leap: leaped leapt,
  learn: learned learnt, lie: lay lied, may: might, smell: smelled smelt, spell: spelled spelt,
  spill: spilled spilt, spoil: spoiled spoilt, wet: wet wetted}
participle: {bear: borne, bid: bid, burn: burned burnt, bust: bust busted, dare: dared,
  dream: dreamed dreamt, fit: fitted fit, get: got gotten, knit: knitted, lean: leaned leant,
  leap: leaped leapt, learn: learned learnt, lie: lain lied, light: lit, okay: okayed,
  prove: proved proven, quit: quit, sew: sewn, ski: skied, smell: smelled smelt, spell: spelled spelt,
  spill: spilled spilt, spit: spat, spoil: spoiled spoilt, swell: swollen, wake: woken,
  wet: wet wetted}
third-person: {dare: dares}
gerund: {age: ageing aging, dare: daring, queue: queuing}
modals: beware can could may might must ought shall should will would
# What marks several words as a verb: its first word, or its second.
light-verbs: be become come do fall feel get give go have keep lose make pay put take tell
particles: >
  about across after against ahead along apart around aside at away back by down for forward from
  in into off on out over through to together up upon with

plural: {antenna: antennas antennae, apex: apexes, appendix: appendices, cactus: cacti cactuses,
  fish: fish, index: indexes indices, leaf: leaves, passer-by: passers-by, penny: pennies pence,
  person: people, salesperson: salespeople, spokesperson: spokespeople, chili: chilies,
  chilli: chillies, persona: personas, retina: retinas, cod: cod, deer: deer, salmon: salmon,
  sheep: sheep, trout: trout, aircraft: aircraft, spacecraft: spacecraft, series: series,
  species: species, means: means, offspring: offspring, corpus: corpora, fungus: fungi,
  crossroads: crossroads, headquarters: headquarters, go: goes, ox: oxen, bison: bison}
# For words that come with no grammar tags, such as a learner's own.
uncountable: >
  accommodation advice alcohol anger applause April arthritis attention August awareness baggage
  beef blood bread butter cash chaos chemistry chess clothing confidence consensus consumption
  corruption cotton courage coverage December dust east education electricity employment
  entertainment equipment evidence existence February feedback fiction fitness flour fun funding
  furniture garbage gold gossip grammar happiness hardware health help homework honesty honey
  housework housing humor humour hunger ice immigration importance independence information
  insurance internet January jewellery jewelry July June knowledge laughter laundry leadership
  learning legislation leisure lightning literature logic luck luggage machinery March marketing
  May midnight milk momentum money mud music nature news noon north November October oxygen past
  pasta patience peace percent permission photography planning pneumonia poetry police pollution
  pork poverty pride progress rain recognition research resistance respect rice rubbish safety
  sand scenery September shopping silver sleep snow software south spinach staff storage stuff
  sunshine survival tennis thunder tobacco tourism traffic training transportation trash travel
  underwear violence wealth weather west wildlife wisdom wool

comparative: {bad: worse, badly: worse, far: further farther, good: better, many: more,
  much: more, shy: shyer, well: better}
superlative: {bad: worst, badly: worst, far: furthest farthest, good: best, many: most,
  much: most, shy: shyest, well: best}
# No dictionary at hand says what can be compared (lemminflect has "deader"), so these are lists.
takes-er: >
  angry big black bland bleak blunt bold brave brief bright broad busy calm cheap chilly
  clean clear clever close cloudy clumsy coarse cold cool cosy cozy crazy creepy crisp crude cruel
  curly cute damp dark deadly dear deep dense dim dirty dizzy dry dull dumb dusty early easy empty
  faint fair fancy fast fat few fierce filthy fine firm fit flat fluffy foggy fond frail fresh
  friendly full funny gentle gloomy grand grave great greedy green grim guilty hairy handy happy
  hard harsh healthy heavy high hot humble hungry juicy keen kind large late lazy lean light
  likely lively lonely long loose loud lovely low lucky mad mean messy mighty mild muddy narrow
  nasty naughty near neat new nice noble noisy odd old pale plain plump poor pretty proud pure
  quick quiet rainy rare rich ripe risky rough rude sad safe salty scary shabby shallow sharp
  shiny short sick silly simple skinny sleepy slight slim sloppy slow small smart smooth soft soon
  sore sour speedy spicy steady steep stern sticky stiff stingy strange strict strong sturdy
  subtle sunny sweet swift tall tasty thick thin thirsty tidy tight tiny tough tricky true ugly
  unhappy vague warm weak wealthy weird wet white wide wild windy wise witty young
takes-more: >
  abstract absurd acceptable accurate active advanced affordable afraid aggressive amazing
  ambiguous ambitious annoying anxious appropriate arrogant attractive authoritarian awkward
  beautiful bitter bored boring brilliant capable careful carefully careless cautious challenging
  charming cheerful clearly comfortable common competent competitive complex complicated
  comprehensive concise confident confusing conscientious conservative consistent contagious
  controversial convenient convincing creative crowded cunning curious cynical dangerous decisive
  delicate delicious demanding desperate detailed difficult disappointed disgusting distant
  diverse dramatic dynamic eager easily eccentric effective efficient elegant eloquent
  embarrassing emotional enjoyable enthusiastic excited exciting exotic expensive experienced
  extensive faithful familiar famous fascinating fashionable favorable fertile flexible foolish
  formal fragile frequent frequently frightening generous grateful gullible handsome hardworking
  harmful helpful honest hostile humid impatient important impressive impulsive independent
  influential innovative intelligent intense interested interesting intricate jealous laborious
  logical loyal luxurious mature meticulous moderate modern modest monotonous mysterious naive
  natural nervous noticeable numerous nutritious obedient objective obvious offensive often
  optimistic original painful passionate patient peaceful persistent pessimistic picturesque
  plausible pleasant polite popular positive powerful practical pragmatic precise predictable
  prestigious productive profitable prolific prominent prudent punctual quickly radical rational
  realistic reasonable recent reckless relaxed relevant reliable religious remote reserved
  resourceful responsible ridiculous rigid romantic ruthless satisfied secure selfish sensible
  sensitive serious severe significant similar sincere sinister slippery slowly sociable solemn
  sophisticated spacious specific spontaneous stable stressful stubborn stupid successful suitable
  superficial surprised surprising susceptible suspicious sustainable talented thorough tired
  tiring tolerant toxic traditional transparent typical uncomfortable unpleasant unusual urgent
  useful valuable viable violent visible vulnerable widespread wonderful worried

# British and American pairs that breame lacks, American first.
british: {mom: mum, moms: mums, mommy: mummy, math: maths, donut: doughnut, donuts: doughnuts,
  skillful: skilful, whiskey: whisky, toward: towards, afterward: afterwards, check: cheque,
  checks: cheques, curb: kerb, story: storey, chili: chilli, specialty: speciality}
# American spellings with meanings that the British twin lacks: a storey is never a tale.
sense-bound: check checks curb draft drafts story tire tires ton tons

# When a form is asked, lemminflect's variants count as answers, except for these.
not-standard: >
  aircrafts ani apparati archs areae axises bended blent camerae campi chidded controled controling
  costed criterions deers feti flied grinded halfs leafs occured occuring offsetted payed phenomenons
  refered refering salmons shrunken ski'd skiis spacecrafts spitted staid staves taxies teared trueer
  lied vagueer
other-past: {kneel: knelt kneeled, sneak: sneaked snuck, shrink: shrunk, spring: sprung, stink: stunk,
  dwell: dwelt dwelled, sweat: sweat}
other-participle: {kneel: knelt kneeled, sneak: sneaked snuck, show: showed, sew: sewed, sow: sowed,
  mow: mowed mown, saw: sawed sawn, shave: shaven, strive: strived, weave: woven weaved,
  forget: forgot, hang: hanged, shine: shined, speed: speeded, dwell: dwelt dwelled}
# Their forms depend on the sense, the tables' first form is not the usual one, or they are too grim.
forms-not-asked: babysit commit_suicide lie may overeat overwrite rape redo weave
