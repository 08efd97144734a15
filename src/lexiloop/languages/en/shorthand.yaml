# How word lists shorten English. The lists are model-written. Spaces separate the words, and an
# underscore stands for a space, a hyphen or a full stop inside one.

# What may replace the end of a word after a slash or in brackets: actor/ress.
endings: ess ress ies
# What is added to the whole word: boy(s).
suffixes: s es
# Other languages also have `prefixes`, which make a verb's other aspect (по/смотреть), and
# `infinitive-endings`.

# A slash between two words of one of these lists offers a choice within the phrase: good at/with.
prepositions: >
  about across after against along around at away back by down for forward from in into of off on
  onto out over round through to toward towards under up upon with without
pronouns: >
  i you he she it we they me him her us them my your his its our their this that these those
  myself yourself himself herself

# Such an adverb takes none of these prepositions, unless it is listed with one: go to school/home.
place-prepositions: to into in at on
place-adverbs: >
  home at_home abroad overseas here there somewhere anywhere everywhere nowhere elsewhere upstairs
  downstairs indoors outdoors inside outside downtown nearby online

# Words that start a clause, whose commas are then its own.
subjects: i you he she we they i'm it's that's
# A phrase sets these apart with a comma: coffee, please.
asides: yes no please thanks thank_you sorry excuse_me hello hi
# A comma before one of these continues the phrase.
clause-openers: but which who isn't aren't don't doesn't
# These are translations in themselves, so a comma after one ends it.
conjunctions: and but yet however though although that which who what whom whose if when while
# Other languages also have `clause-leads`, after which the comma always continues: для того, чтобы.

# Each line has the spellings of one placeholder and, after a bar, what else may be typed for it.
placeholders:
  - somebody someone sb smb sbd sby smbd s_o s_b | anybody anyone
  - something sth smth smt sthg s_th s_t | anything
  - somewhere swh smwh
  - one's somebody's someone's sb's smb's | my your his her our their
  - oneself | myself yourself himself herself ourselves themselves
# These may be left out together with the placeholder after them: be used to doing sth.
dropped-with-placeholder: do doing

# A contraction, its full form, and the words that it is attached to.
contractions:
  - ["n't", not, do does did is are was were has have had could would should must need might]
  - ["'m", am, i]
  - ["'re", are, you we they there what who]
  - ["'s", is, he she it that there here what who where when why how]
  - ["'s", has, he she it that there what who]
  - ["'s", us, let]
  - ["'ve", have, i you we they who could would should must might]
  - ["'ll", will, i you he she it we they that there who what]
  - ["'d", would, i you he she it we they that who]
  - ["'d", had, i you he she we they]
  - ["can't", cannot, ""]
  - ["can't", can not, ""]
  - ["won't", will not, ""]
  - ["shan't", shall not, ""]
  - [gonna, going to, ""]
  - [wanna, want to, ""]
