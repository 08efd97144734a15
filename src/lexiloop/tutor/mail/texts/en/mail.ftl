## To a student

no-subject = Your question
passed-on = I have passed on what I could not answer to your teacher. The reply will come in this thread.
passed-on-whole = I have passed this conversation on to your teacher. The reply will come in this thread.
passed-on-later = Your teacher has had many letters today, so it may take a day or more to reach them.
ask-teacher = If this does not help, reply “ask the teacher”.
no-teacher = No teacher reads this mailbox, so I cannot pass your letter on. Please write to your teacher directly.
files-not-read = I cannot read attachments ({ $files }).
last-repeat = These letters keep repeating, as if a program were sending them, so I will not answer more like them today. A differently worded question will get a reply.
too-large = This letter is too large for me to read. Please send it again without the earlier letters, and with attachments of at most 7 MB in all.
unreadable = I could not read this letter. Please send it again as plain text.
last-today = That is all the letters I can answer for you for now. Please write again in 24 hours.
last-in-thread = This thread has grown long, so I will stop replying here. Please start a new one for your next question.
teacher-answered = Your teacher has replied.
you-asked = You asked:
signature = Automatic tutor of the course “{ $course }”

## To either

files-left-out = These attachments were not passed on: { $files }. I pass on up to { $count } files, { $megabytes } MB in all, and no programs.
files-refused = The mail server refused this letter’s attachments, so it comes without them.

## A referral

referral-subject = A student’s question: { $course }
chat-subject = A question from the chat: { $course }
someone-in-chat = a learner in the chat
referral-declined = I found no answer in the course to this question from { $student }:
referral-unhelpful = What the course says was not enough for this question from { $student }:
referral-requested = I was asked to pass you this question from { $student }:
referral-files = I cannot read the files that came with this question from { $student }:
referral-about = Its subject: { $subject }
turns-left-out = Earlier turns not shown: { $count }.
turn-student = The student’s words:
turn-files = Attached: { $files }
turn-tutor = My answer:
turn-teacher = Your answer:
referral-how = Reply to this letter, leaving its subject as it is. I will send your text and attachments to the student.
chat-how = The question is anonymous, so a reply will not reach the learner.
approve-how = To have me give your answer to everyone who asks the question at the top, end your reply with the word “approve” on a line of its own. You can also send that word later, as a second reply.
last-for-teacher = This letter reaches your daily limit. Further questions are kept, and will come when there is room.

## Notices to the teacher

nothing-relayed = I found no text of yours in this reply, so I sent the student nothing. Please write your answer above the quoted letter.
teacher-too-large = This reply is too large for me to read, so I sent the student nothing. Please send it again with attachments of at most 7 MB in all.
teacher-unreadable = I could not read this reply, so I sent the student nothing. Please send it again as plain text.
seemed-automatic = This reply reads like an automatic one, so I sent the student nothing. If you meant it for the student, reply to this letter in other words.
chat-kept = I have kept your answer, but nobody sees it yet. Reply “approve”, and I will give it to everyone who asks this question.
approved-question = Approved. From now on, when someone asks this, in these words or similar ones:
approved-answer = I will answer with this text, without attachments:
approved-how = To correct the text, reply with the new one and “approve” on its last line. To reword the question, reply “approve: the question”. To take the answer back, reply “withdraw”.
nothing-to-approve = There is no text to approve yet. Please write your answer, with “approve” on a line of its own below it.
too-long-to-approve = I have not approved this answer: it and its question may each have up to { $limit } characters. Please send a shorter one, with “approve” on its last line.
withdrawn = Done: I will not give this answer to anyone else.
no-command = I changed nothing and sent the student nothing. Here I understand only “approve” and “withdraw”. To write to the student, reply to the letter with the question.
not-teacher = Only the teacher’s registered address can reply in this thread, so I sent the student nothing. If you are the teacher, please reply from that address. To ask a question, send a new letter.

## The digest

digest-subject = The week’s questions: { $course }
digest-intro = Questions from { $first } to { $last }, by mail and in the chat: { $figures }.
digest-asked = asked { $count }
digest-declined = declined { $count }
digest-unhelpful = found unhelpful { $count }
digest-concepts = By concept:
digest-outside = Outside the course, by their key words:
digest-other = other
digest-more = Topics not shown: { $count }.
digest-waiting = Questions still to be sent to you: { $count }.
digest-kept = Your answers that are not approved: { $count }. To approve one, reply “approve” to the letter with its question.
