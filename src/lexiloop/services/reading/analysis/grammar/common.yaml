# A language's file has these sections, all model-written:
#   tags           function words by class
#   after, before  rows that replace those below
#   abbreviations  words whose full stop ends no sentence
#   ignored        abbreviations and noises, which are not vocabulary
#   titles         words that stand before a name
#   given-names    names that are also ordinary words
#   prefixes       what is no word when it stands before a hyphen
#   foreign        common words of other languages in the same script
# The rest are explained where they stand.

# How much likelier each role of a word is after a word of this class, as a logarithm.
after:
  determiner possessive: {noun: 2, adjective: 2, participle: -0.5, gerund: -1, verb: -5, finite: -5,
    adverb: -1, preposition: -3, conjunction: -3}
  adjective: {noun: 1.5, verb: -2, finite: -1}
  number numeral: {noun: 2, adjective: 1, verb: -2, finite: -1}
  preposition: {noun: 1, adjective: 1, gerund: 1.5, verb: -3, finite: -4}
  subject: {verb: 4, finite: 4, adverb: 2, noun: -2, adjective: -2}
  name: {finite: 1.5}
  degree: {adjective: 2, adverb: 2, noun: -1}
  copula: {adjective: 2, participle: 2, gerund: 2.5, adverb: 0.5, verb: -3, finite: -3}
  perfect: {participle: 4}
  verb finite gerund participle: {finite: -2, verb: -2}

# The same before a word of this class.
before:
  determiner possessive object: {verb: 1.5, finite: 1.5, gerund: 1.5, preposition: 1.5,
    adjective: -1}
  copula modal perfect finite: {noun: 1, verb: -1, finite: -1.5, adjective: -0.5}
  noun: {adjective: 1, adverb: -1}
  adjective participle: {adverb: 0.7}
  mark opener: {preposition: -2, conjunction: -1}
