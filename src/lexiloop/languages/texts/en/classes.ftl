## The list of classes

go-class = 🎓 Classes
command-class = Teach a class, or see yours
class-intro =
    🎓 <b>Classes</b>
    Teaching a language? Open a class, hand out each week’s words, and see who practises and what they find hard.
class-how-to-join = A student? Ask your teacher for the class’s link.
class-yours =
    <b>Your classes</b>
    🎓 you teach · 🎒 you study
class-new = ➕ Open a class
class-open = 🎓 The class
class-ask-language = Which language does the class learn?
class-ask-name = What is the class called? Students will see this name.
class-bad-name = A name needs a letter or a digit, and at most { $most } characters. Please send another.
class-too-many-classes = You can teach up to { $most } classes. Close one first.

## Running a class

class-student-count = Students: { $count }
class-no-tasks = No assignments yet.
class-invite-first = Tap “Invite” for the link to send to your students.
class-assign = ➕ Assign words
class-report = 📊 Report
class-assignments = 📝 Assignments
class-students = 👥 Students
class-link = 🔗 Invite
class-manage = ⚙️ Manage
class-link-on = Send this link to your students. Anyone who has it can join, up to { $most } people.
class-link-off = The class has no link now, so nobody new can join.
class-link-make = 🔗 Make a link
class-link-replace = 🔄 Replace the link
class-link-revoke = 🚫 Revoke the link
class-link-changed = Done. Earlier links no longer work.
class-rename = ✏️ Rename
class-close = 🗑 Close the class
class-close-question = Close “{ $name }” for good? Its assignments, reports, notes and kept answers are deleted. Students keep their words and progress.
class-close-yes = 🗑 Yes, close it
class-remove = 🚪 Remove from the class
class-remove-question = Remove { $name }? You will no longer see their work, and they can’t join again until you allow it.
class-remove-yes = 🚪 Yes, remove
class-readmit = Let removed students rejoin ({ $count })
class-readmitted = They can join by the link again.

## Assigning

class-ask-words =
    Send the words, one to a line, or as a file (up to { $most }). You can add your own translations into { $native }:
    <i>word = translation</i>
class-or-list = Or pick one of your lists.
class-translate-into = 🌍 My translations are in { $language }
class-no-words = There are no words to assign in that.
class-other-language = These words don’t seem to be in the class’s language, or their translations are in another one than you chose.
class-too-many-words = An assignment holds up to { $most } words. Please split them into several.
class-no-room = A class holds up to { $assignments } assignments, with { $words } words in all. Withdraw an old one first.
class-unknown-words = ⚠️ Left out, as I have no translation: { $words }. To include them, go back and send the words again with translations.
class-skipped-lines = ⚠️ Lines that I left out: { $lines }.
class-draft = 📝 <b>{ $title }</b> · { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
class-ask-date = When is it due? Tap a date, or type one, such as “Friday” or “March 15”.
class-confirm-date = Tap the date to confirm it for “{ $title }”, or type another.
class-unclear-date = I couldn’t read that as a date. Try “Friday”, “March 15” or “in 2 weeks”.
class-date-out-of-range = The date must be between today and { $last }. Please send another.
class-ask-title = What shall the assignment be called?
class-assigned = ✅ Assigned. { $count ->
        [0] Students will get the words when they join.
        [one] I’ll tell your student in their daytime. Whoever joins before the date gets the words too.
       *[other] I’ll tell your { $count } students in their daytime. Whoever joins before the date gets the words too.
    }
class-date-moved = ✅ The date is saved. Students see it in /class, and get no second message.
class-see-progress = 📊 Progress
class-pick-task = Pick an assignment to see how far each student has got.
class-words-and-date = 📅 Words and date
class-withdraw = 🗑 Withdraw
class-withdraw-question = Withdraw “{ $title }”? It leaves your reports. Students keep the words.
class-withdraw-yes = 🗑 Yes, withdraw it

## Joining, and a student's screens

class-invited = You are invited to a class:
class-consent =
    <b>The teacher will see</b>
    • the name that you choose;
    • how many of the assigned words you have begun and know, including any that you learned before;
    • on which days you practise those words from now on, and how many answers are right;
    • your wrong answers to them, pooled with the class’s and without your name;
    • with your name, any question to /ask that I can’t answer or you pass on.

    <b>They won’t see</b> your Telegram account, earlier answers, or your other words, texts, questions and languages.

    I’ll send you one message for each assignment. Leave at any time with /class, and you vanish from their reports.
class-join = ✅ Join the class
class-ask-own-name = Which name shall the teacher see? Type it.
class-use-name = Use “{ $name }”
class-name-taken = Someone in the class has that name already. Type it with your surname or an initial.
class-dead-link = This link to a class no longer works. Ask your teacher for a new one.
class-barred = The teacher removed you from this class, so only they can let you join again.
class-full = This class is full: it takes up to { $most } students.
class-too-many-joined = You can be in up to { $most } classes. Leave one first.
class-welcome = ✅ You have joined. Assigned words come first among your new ones.
class-your-name = The teacher sees you as { $name }.
class-nothing-assigned = Nothing is assigned yet. I’ll write when something is.
class-task = <b>{ $title }</b> · { $count ->
        [one] { $count } word
       *[other] { $count } words
    }, due { $day }
class-progress = Begun: { $begun } · known: { $known }
class-before-joining = It was due before joining.
class-new-task = 📝 A new assignment:
class-words-first = These words come first among your new ones.
class-untranslated = ⚠️ Words with no translation into your language: { $count }. They keep your teacher’s translation.
class-practise = ▶️ Practise them
class-nothing-to-ask = There is nothing to ask: these words are mastered, parked or removed.
class-not-learning = You aren’t learning this class’s language now. Check /languages and your native language in /settings.
class-seen = 👁 My name and privacy
class-change-name = ✏️ Change my name
class-leave = 🚪 Leave the class
class-leave-question = Leave “{ $name }”? You vanish from the teacher’s reports, and your questions to them are deleted. You keep your words and progress.
class-leave-yes = 🚪 Yes, leave

## Reports

class-report-empty = There will be a report once the class has students and an assignment.
class-practised = <b>Practised in the last { $days } days:</b> { $count } of { $students }
class-and-more = and { $count } more
class-standing = 🟢 done: { $finished } · 🟡 under way: { $going } · ⚪ not begun: { $idle }
class-troubles = <b>Missed most in { $days } days</b>
class-trouble = • <b>{ $word }</b> — { $translation }: { $count ->
        [one] { $count } student
       *[other] { $count } students
    }
class-practice = Last practised on { $last }. Answers in { $days } days: { $given }, right: { $right }.
class-not-practised = No practice of the assigned words in the last { $days } days.
class-student-progress = { $name }: begun { $begun }, known { $known }
class-what-is-known = A word counts as known once the student picks it rightly often enough to move on to typing it.
class-rest-in-sheet = The rest are in the report’s spreadsheet.
class-chart = 📈 Chart
class-chart-days = Students practising, of { $students }
class-chart-tasks = Assignments
class-chart-finished = done
class-chart-going = under way
class-chart-idle = not begun
class-chart-words = Students who missed a word
class-sheet = 📄 Spreadsheet
class-sheet-failed = Sorry, I couldn’t make the spreadsheet. Please try again later.
class-sheet-progress = Assignments
class-sheet-practice = Answers by day
class-sheet-words = Hard words
class-sheet-student = Student
class-sheet-known = { $title }, { $day }: known of { $size }
class-sheet-begun = { $title }, { $day }: begun of { $size }
class-sheet-last = Last practised
class-sheet-answers = Answers in { $days } days
class-sheet-right = Right ones
class-sheet-word = Word
class-sheet-translation = Translation
class-sheet-missed-by = Students who missed it
class-sheet-misses = Misses in { $days } days
class-sheet-wrong = Wrong answers

## Privacy

privacy-classes = If you join a class, I keep the name that you chose for it. Its teacher sees that name and your work on the assigned words, as /class spells out, until you leave. If you are removed, I remember that, to keep you from rejoining. If you teach, I keep your classes and assignments.
delete-classes = The classes that you teach will be closed. Their students keep their words.
export-no-language = You aren’t learning a language yet, so there are no words to export. This file has all that I store about you, your classes included.
