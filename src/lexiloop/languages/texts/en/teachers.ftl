## A teacher who learns no language

class-teachers-menu = 🎓 To send your students words or notes, open their class first. To look up words and have lessons yourself, start learning a language.
class-i-teach = 🎓 I’m a teacher
class-learn-too = 🌍 Learn a language
settings-of-teacher =
    ⚙️ <b>Settings</b>
    Native language: { $native }
    Interface: { $interface }
    Time zone: { $zone } (now { $time })

    The dates of your assignments and reports follow this time zone.
