# After the three lists, each value is a regular expression over a question's words in lower case,
# without punctuation or accents.

# Words that carry grammar.
function_words: >-
  a about after all also am an and any are as at be been before being both but by can can't cant could
  did didn't do does doesn't doesnt don't dont each for from had has have he her here him his i i'm im
  i've if in into is isn't it it's its just may me might must my no not of on one ones or our shall she
  should so some than that that's the their them then there these they this those to too up us very was
  we were will with would you your u s t out more other own such only

# Words that ask, greet and fill. Like function words, they name no topic.
frame_words: >-
  what what's whats wat when where why how which who whether hi hello hey dear good morning afternoon
  evening thanks thank thx please pls plz sorry regards best sincerely cheers advance bye explain
  explanation tell help describe show give remind compare list need needed want wanted wondering wonder
  question questions quick understand get got know confused confusing confuse mix mixing keep still
  really actually exactly basically simply simple briefly mean means meaning meant definition define
  called work works use used uses using usage say said says saying put make supposed right correct
  correctly properly rule rules difference differences different differ between versus vs same better
  example examples instead like thing things way ever always sometimes usually someone something
  dumb stupid silly figure trigger triggers anyone anything else bit lot sure idea trick tip tips
  remember learn learning seem seems happen happens matter matters necessary function role
  people word words language spanish russian english deal point ok okay earth heck hell rather i'd i'll honestly literally totally heard saw seen
  noticed wrong mistake weird kind lost idea choose pick

# Everyday words that students swap for each other, as lemmas.
synonyms:
  - invent propose introduce author
  - calculate compute formula
  - form make build
  - end ending
  - sound pronounce pronunciation
  - polite politely formal rude respectful
  - informal casual friend
  - finish complete
  - regularly habit habitual repeat routine
  - old age
  - order command request
  - own possession belong ownership
  - location place position
  - feeling emotion mood
  - drop omit skip
  - phrase sentence
  - change become turn
  - kid child childhood
  - count number numeral
  - exam examination
  - homework assignment hw
  - submit hand upload
  - retake resit
  - item element entry
  - begin start
  - stop exit leave quit
  - fast quick speed
  - remove delete erase
  - big large
  - error mistake

# How a question or a request begins.
opener: >-
  what|what's|whats|wat|when|where|why|how|which|who|(?:is|are|do|does|did|can|could|should|will|would)
  (?:i|it|you|u|we|there|the|this|that|a|they|my)
request: >-
  explain|tell me|help|describe|show me|give me|remind me|compare|write|translate|recommend|send|
  (?:don't|dont|do not|can't|cant) (?:\w+ )?(?:understand|get|figure)|wondering|confused|difference

# What joins two questions, and what points back to the first.
conjunction: and|also|but|plus|so|btw
anaphor: it|its|it's|they|them|their|that|this|those|these

# Sentences that ask nothing.
thanks: thanks|thank you|thx|regards|my name is
small_talk: >-
  ^(?:\w+ ){0,2}(?:can|could|may) i ask(?: you)?(?: (?:something|a (?:quick )?question))?$

# The type of a question.
comparison: differ\w*|vs|versus|compare\w*|or|better|same|instead of|rather than|mix\w*|apart|and when|and not
difference: differ\w*|vs|versus
clarifying: why|when|is it|does it|do i|can i|point of|true that
applied: how (?:do|can|should|would) (?:i|you|we)|how to|what (?:do|should) i do|step by step|in practice

# What it asks for.
definition: what (?:is|are)|what's|whats|what does .* mean|explain|define|tell me about
example: examples?
prerequisites: (?:know|learn|study|read|review) (?:\w+ )?(?:before|first)|prerequisites?
kinds: kinds|types|sorts|parts of|consists? of
# Words beside which a lone sign is what is asked about.
sign: operators?|signs?|symbols?|characters?|python|java|javascript|sql|code

# Organisational questions: always with `office`; with `occasion` unless `subject` is there too.
office: >-
  deadlines?|due date|(?:is|are|it's) (?:\w+ ){0,6}due|grades?|graded|grading|(?:my|what) (?:score|marks?)|
  how many (?:points|marks)|extension|retake|resit|resubmit|submit\w*|hand in|turn in|schedule|
  timetable|office hours|classroom|what room|attendance|absent|certificate|refund|price|costs?|
  subscription|buy|download|slides|recording|textbooks?|(?:what|which|good|best) (?:\w+ )?books?|syllabus|enrol\w*|sign up|fail|pass the|cheat sheet|podcasts?|movies?|films?|apps?|youtube|
  netflix|tutor|password|extra credit|cancel\w*|postpone\w*|reschedule\w*|what time is|for me$|^(?:please )?(?:write|translate|solve)|
  (?:lose|lost|get|got) (?:\w+ )?(?:points|marks)|upload\w*|log ?in|link|zoom|moodle|canvas|e ?mail|what page|which page|
  (?:can|could) we meet|(?:was|am|i'm) (?:sick|ill)|missed|recommend\w*|videos?|websites?|
  streak|bot|notifications?|reminders?|fluent|fluency|visa|how long (?:does|will|would) it take|
  (?:will|do|are) we (?:going to |gonna |be )?(?:cover|study|start|do|have to (?:memori|learn|know))\w*|jokes?|poems?|
  french|german|italian|portuguese|chinese|japanese|polish|ukrainian|
  be (?:\w+ )?(?:on|in) the (?:\w+ )?(?:exam|test|quiz|final|midterm)|(?:check|correct|proofread|do|write) my
occasion: >-
  exams?|tests?|quiz\w*|midterms?|homework|assignments?|essays?|worksheets?|lectures?|lessons?|class|
  classes|books?|chapter|unit|exercises?|(?:mon|tues|wednes|thurs|fri)day(?:'s)?|tomorrow(?:'s)?|next week|semester|presentations?|classmates?|flashcards?|handouts?|teacher|professor|dele|torfl|trki|siele
subject: >-
  words? for|mean|means|differ\w*|why|explain|use|used|form|formed|conjugat\w+|say|vs|rules?|works?|
  endings?|correct|sentences?

# Wording that needs a closer match with the course before it is answered.
personal: your|my|our|we|us|who|where|how (?:much|many|long)|(?:can|could|may|should) i|best|good|will

# For scoring and checking answers.
negation: not|no|never|without|cannot|\w+n't
glue: and|but|also|it|they|this|that|which|so|example
general_noun: year|time|way|example|thing|kind|part|result|take|go|come|mean|use|say|make

# For notes. Frame words that are the topic when a question has no other.
frame_noun: >-
  functions?|lists?|words?|languages?|rules?|roles?|people|work|points?|meaning|definition|mix|learning
# Words that a question has and the sentence that answers it need not.
asking_word: >-
  many|much|name|named|names|whom|whose|type|types|kinds|sort|according|considered|known|term|refer|refers|referred|during|keywords?|there's|besides|within|while|if
# Questions that a number answers, and those that a section's opening does not.
wants_number: >-
  when|how (?:many|much|long|old|far)|(?:what|which) (?:year|date|century|percentage|number)
wants_detail: when|where|why|who|which|whose|how(?! (?:do|does) .* work$)
# How a sentence defines x.
defines: >-
  x (?:is|are|means|refers to|stands for|denotes)|(?:called|known as|termed) (?:an? |the )?x
# A question that asks what a term means and nothing else.
names_term: >-
  (?:what (?:is|are)|what's|whats|define|explain) (?:an? |the )?(?:(?!(?:of|for|in|the|there|it)\b)\S+ ?){1,3}$
# A small word that is a programming language's keyword here.
keyword: >-
  (?:for|while|if|else|with|as|in|is|not|and|or|from|do|this|where|having|on)(?= (?:statement|loop|keyword|operator|clause|block)s?\b)|
  (?<=what does )(?:for|while|if|else|with|as|in|is|not|and|or|from|where|having)(?= (?:do|mean))|(?<=between )(?:is|in|for|while|if|where|having)(?= and)
# A word by which a lead-in is about the student.
speaker: i|i'm|im|my|me|we|sorry

# What a student calls a formula of the notes.
formula_words: formula equation
