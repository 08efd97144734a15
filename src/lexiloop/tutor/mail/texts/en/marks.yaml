# How mail programs and people mark what is not the letter itself.
# Letter case never matters. Each pattern of this first group must match a whole line.
separator: [original message]
forward: [forwarded message, begin forwarded message]
party_field: [from, to]
other_field: [sent, date, cc, subject, reply-to, importance]
date_opening: ['on (\w{3,9},? )?(\w{3,9}\.? )?\d.*']
wrote: ['.* (wrote|writes) ?:']
device:
  - 'sent from (my|yahoo mail|outlook|mail for|proton mail)\b[^?]{0,40}'
  - 'get outlook for \w+ ?([<(]http\S+)?'
salutation:
  - '(dear|hi|hello|good (morning|afternoon|evening)),?( [\w.-]+){0,2}[,.:!]?'
closing:
  - '((best|kind|warm|with best) )?(regards|wishes)([,.!][^:]{0,40})?'
  - '(yours )?(sincerely|faithfully|truly)( yours)?([,.!][^:]{0,40})?'
thanks: ['(many )?(thanks|thank you)( in advance| a lot| very much)?[,.!]*', '(best|cheers)[,.!]*']
postscript: ['p\.? ?s[.:,] ?.*']

# These open a subject.
reply_prefix: ['re(\[\d+\])?:']
forward_prefix: ['fwd?:']
external_tag: ['\[ ?(ext|extern|external)( (e-?mail|sender))? ?\]:?', 'external:']
automatic_prefix:
  - '\[?(automatic reply|auto[- ]?(reply|response)|automated (reply|response)) ?([]:(-]|$)'
  - '(out of (the )?office( auto[- ]?reply| reply)?|ooo|auto|undeliverable) ?:'

# A server's warning, from its first words to its last.
banner:
  - '(you|some people who received this message) don.t often get e-?mail from \S{1,200} learn why this is important'
  - '(\[?(caution|warning|external e-?mail)\]?:? )?this (e-?mail|message) (originated|came|was sent) from outside (of )?(the|your|our) \w+\.( do not click [^.]{0,200}\.)?'

# These may stand anywhere in a text. A letter that says `away` and also `away_details`, or
# says `acknowledged`, is taken for a program's.
away:
  - '\b(i am|i.m|i will be|i.ll be|we are) (currently |now )?(out of (the )?office|away|unavailable|travell?ing|on (\w+ )?(leave|vacation|holiday|sabbatical))\b'
  - '^out of (the )?office\b'
away_details:
  - '\b(reply|respond|answer|read|get back)\b.{0,60}\b(return|(am|.m|get) back|soon as)\b'
  - '\b(urgent|immediate assistance|in my absence)\b|\b(limited|no|intermittent|without) (\w+ )?access\b'
  - '\b(thank you|thanks) for your (e-?mail|message)\b'
acknowledged:
  - '\bthis is an? auto(matic|mated|-generated|matically generated|-reply)\b'
  - '\b(e-?mail|message|reply) (is|was|has been) (generated|sent) automatically\b'
  - '\b(we have|we.ve|we) received your (\w+ )?(request|message|e-?mail|[ei]nquiry|ticket)\b'
  - '\byour (\w+ )?(request|ticket|case|[ei]nquiry|message)\b.{0,30} (has been|was) (registered|received|created|opened|logged)\b'
# A help desk's number in a subject. A course's code, such as [SPAN101], must not match.
ticket: ['\b(ticket|case|request|incident) ?(id|no\.?)?[ #:]{0,3}[a-z-]{0,10}\d', '\[[\w. -]{0,30}#\w*\d']

# The teacher's commands. `approved` could also be an answer to a student, so it counts only as
# the whole of a second reply.
approve: [approve]
approved: [approved, i approve]
withdraw: [withdraw]
