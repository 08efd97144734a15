# Patterns for following a conversation, written as in cues.yaml.

# Words that a follow-up may hold beside function and frame words, as they name no topic either.
filler: >-
  again|another|further|furthermore|detail\w*|depth|deeper|deep|dig|dive|elaborat\w+|expand|continue|go|going|goes|next|rest|
  clarif\w+|clear\w*|unclear|simpl\w+|eas(?:y|ier)|plain\w*|terms|layman'?s?|differently|rephrase|reword|repeat|
  understood|understanding|getting|follow|following|sense|makes|quite|fully|entirely|completely|yet|once|time|times|
  slow\w*|break|down|through|walk|steps?|practice|practical\w*|real|life|world|everyday|concrete|specific\w*|
  couple|few|two|three|several|any|many|much|little|extra|additional|new|last|first|second|previous|above|earlier|
  illustrat\w+|demonstrat\w+|instances?|samples?|e|g|eg|sentences?|context|code|see|look|looks|hear|read|
  reasons?|cause|come|purpose|useful|important|bother|done|doing|apply|applied|provide|share|add|offer|let|let's|lets|
  info|information|answer|reply|part|topic|stuff|hard|difficult|complicated|complex|vague|head|five|5|eli5|
  huh|hm+|um+|uh+|eh|oh|ah|wait|well|yes|yeah|yep|nope|nah|but|though|tho|maybe|perhaps|possible|possibly|kindly|
  afraid|unfortunately|love|great|cool|nice|fine|interesting|helpful|helps|helped|enough|now|nothing|clue|
  idk|dunno|wdym|wut|y|ur|gimme|havent|haven't|can'?t|cannot|there's|it'd|try|pardon|teacher|professor|tutor|struggling|
  mind|giving|went|over|fuzzy|hazy|foggy|blurry|dumb|almost|barely|hardly|beginner|child|kid|kinda|sorta|quick\w*|short\w*|longer|whole|exact|tricky
often_mistyped: example examples understand explain another details elaborate please confused simpler

# What a follow-up wants.
wants_example: examples?|instances?|samples?|e g|eg|illustrat\w+|demonstrat\w+|show me$|in a sentence|in context|like what|such as|looks? like
wants_reason: >-
  why|^y$|how come|how so|reasons?|what for|what(?: is|'s|s)? (?:it|that|this) (?:\w+ )?for|the point|purpose
wants_simpler: >-
  (?:don't|dont|didn't|didnt|not|can't|cant|cannot|doesn't|doesnt|haven't|no|never) (?:\w+ ){0,2}(?:underst\w+|get|getting|follow\w*|clear|sense|sure|see|idea|clue|help\w*)|
  confus\w+|unclear|lost|struggling|fuzzy|hazy|foggy|dumb (?:\w+ )?down|(?:to|for|i'm|i am) a (?:beginner|child|kid)|simpl\w+|easier|plain\w*|layman'?s?|again|rephrase|reword|repeat|clarif\w+|clearer|clearly|differently|
  (?:another|other|different) (?:way|words)|break (?:\w+ )?down|(?:do|did) (?:you|u) mean|(?:that|this|it) means?|meaning$|
  too (?:hard|difficult|complicated|complex|vague)|over my head|i'm (?:five|5)|eli5|huh|wdym|wut|idk|pardon|^(?:wait |sorry )?what$
wants_steps: how(?! (?:about|are (?:you|u)))|steps?|in practice|walk me|what (?:do|should) i do
wants_more: >-
  more|else|another|further|detail\w*|deeper|depth|elaborate|expand|continue|go on|keep going|next|the rest|
  is that (?:all|it)|^(?:and|so|and then|then what|so what|and so)$
wants_any: explain|explanation|when|where|what (?:is|are) (?:it|they|that)
unhelpful: (?:didn't|didnt|doesn't|doesnt|not|no) (?:\w+ )?help\w*|not what i (?:asked|meant)|(?:that's|that is|this is|it's) (?:\w+ )?(?:wrong|useless)|wrong answer|(?:didn't|doesn't|not) answer my

# A word that stands for the last topic, and an opening that leaves the topic out.
pointer: >-
  it(?! (?:true|correct|right|ok|okay|possible|wrong|necessary) (?:that|to))|its|they|them|their|he|she|his|him|her|
  (?:this|that|these|those)(?: ones?)?$|(?:is|does|do|are|would|can|was|did) (?:this|that|these|those)|(?:this|that) (?:one|tense|form|rule|method|thing|is|with|in|for)|
  ^(?:and|but|what about|how about) (?:in|for|with|without|after|before)
# What can be asked of any topic, as in "any exceptions?".
aspect: (?:dis)?advantages?|drawbacks?|downsides?|benefits?|pros|cons|exceptions?|formulas?|formed|syntax|types|kinds|limitations?|history|origin|alternatives?|mistakes|parameters|properties|applications?
elliptic: (?:ok |okay |thanks )?(?:and|but|so|what about|how about|what if|any|are there)
one_sided: differ\w* (?:from|to|than)|difference (?:from|with)|compared? (?:to|with)|same as|(?:better|worse) than|^(?:and )?(?:vs|versus)
# A small word that is itself asked about, as in "what about would?".
cited: >-
  (?:use|using|about|of|with|explain|put|say|what is|what's|and) (?:an?|the|can|could|will|would|should|must|may|might|shall|have|has|had|do|does|did|be|been|some|any|much|many|few|little|to|in|on|at|for|by|used to|going to|have to|yet|still|get|make|say|tell)$|
  \w+ (?:or|vs|versus) (?!two|three|something|more|what|not)\w+|between \w+ and|
  how (?:do i|do you|can i|to) (?:say|tell) (?!it\b|that$|this$)\w+
about: (?:about|regarding|of|on|with) (?!(?:it|this|that|them|these|those|me)\b)\w+

# Words by which a course's sentence shows that it gives an example or a reason.
gives_example: for example|for instance|e g|such as|consider|suppose|imagine
gives_reason: because|since|so that|therefore|thus|hence|reasons?|due to|in order to|that is why|caus\w+|so|otherwise|needed|helps?|allows?|lets

# What starts a second question.
also: >-
  and also|and one more(?: (?:thing|question))?|(?:and )?(?:another|one more|a second) question|oh and|and btw|and by the way|^also|^plus
between: between

# A message that only closes the talk.
closing: thanks|thank you|thx|got it|i see|makes sense|understood|(?:i )?(?:understand|get it) now|now i (?:understand|get|see)|clear now|all clear|no more|nothing else|that's all|never mind
greeting: hi|hello|hey|good (?:morning|afternoon|evening)|bye|ok|okay
please: please|pls|plz|can you|could you|but|one more|another|go on

teacher: >-
  (?:^|please |pls |just |i (?:\w+ ){0,3}|i'd (?:\w+ ){0,2}|(?:you|u|we|me) (?:please )?)(?:ask|contact|call|reach|get(?: me)?|(?:talk|speak|write|chat) (?:to|with)|hear from)
  (?:the |a |an |my |our )?(?:real |actual |live )?(?:teacher|professor|prof|instructor|lecturer|human|person)(?! (?:in|noun|form)\b)|
  (?:forward|pass|send|escalate|refer|show|connect|put) (?:\w+ ){0,4}(?:to|with) (?:the |a |my |our )?(?:real )?(?:teacher|professor|prof|instructor|lecturer|human)|
  i(?:'d)? (?:want|need|prefer|would like|like) (?:the |a |my )?(?:real )?(?:teacher|professor|human)|
  (?:can|could|let|want|like) (?:the|a|my) (?:teacher|professor|human) (?:to )?(?:answer|explain|look|help|reply|see)|
  (?:question|this is) for the (?:teacher|professor)|^(?:a |the )?(?:teacher|human|real person)(?: (?:please|pls))?$
translating: how (?:do|would|to|can) (?:\w+ )?say|translate|in (?:spanish|russian|english)

# Where the student met a topic, which says nothing of what is asked.
met_in: >-
  (?:in|from|during|after|at|on) (?:the |our |your |this |that )?(?:last |previous |today's |yesterday's |\w+day's )?(?:lectures?|class|lesson|seminar|slides?|notes|textbook|book|chapter|handout|video)(?: \d+)?|
  (?:the |your )?(?:last |today's |yesterday's )?(?:lecture|lesson|part|bit|chapter|slide) (?:about|on)

# What a question asks for, by which an approved answer is told from one to another question.
asks_hour: what time|what hour
asks_when: when|when's|whens|(?:what|which) (?:day|date|week|month)|dates?|how soon|deadlines?|due
asks_where: where|where's|wheres|(?:what|which) (?:room|classroom|building|place|hall)|location|venue
asks_who: who|who's|whom|whose
asks_length: how long|duration
asks_amount: how (?:many|much)
asks_why: why|how come
asks_how: how
asks_what: what|what's|whats|which|explain|define|tell me about
# Words that one wording of a question has and another does without.
light: take place|takes place|taking place|held|hold|happening|scheduled|planned|set|going|gonna|start|starts|begin|begins|sit|take|taking|allowed|permitted|possible|find|again|course|year|day
ordinal: first|second|third|fourth|fifth|last|next|mock|oral|written
