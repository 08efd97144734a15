## Import

go-import = 📥 Импорт
import-how =
    📥 <b>Перенесите свои слова</b>
    Пришлите файл: CSV, Excel, Word, текстовый список, колоду Anki, сохранённые фразы из Google Переводчика, vocab.db с Kindle или экспорт Lexiloop.

    Или вставьте список, например из Quizlet, по одному слову в строке:
    <i>слово - перевод</i>
    Можно и без перевода. Перед добавлением я покажу, что получилось.
import-limits = Размер файла — до { $megabytes } МБ, число строк — до { $rows }.
import-last = 🕘 Последний импорт
import-which-column = Не могу различить столбцы. В каком из них { $language }?
import-other-columns = 🔀 Другие столбцы
import-swap = ↔️ Поменять местами
import-pick-table = В файле несколько таблиц или типов записей. Где выбрать другие столбцы?
import-pick-word = В каком столбце слова, которые вы учите?
import-pick-translation = В каком столбце их перевод?
import-pick-no-translation = 🔎 Перевода нет, найти
import-preview = 📥 <b>Всё готово к импорту</b>
import-nothing-new = Новых слов здесь нет.
import-count-new = Новых: { $count }
import-count-there = Уже в словаре: { $count }
import-count-skipped = Пропущено: { $count }
import-count-progress = С переносом прогресса: { $count }
import-count-look-up = Поищу перевод в фоне: { $count }
import-count-texts = Текстов: { $count }
import-count-familiar = Слов с пометкой «знаю»: { $count }
import-title = Считаю заголовком: «{ $title }»
import-skipped-lines = { $reason }: { $count ->
        [1] строка { $lines }
       *[other] строки { $lines } (всего { $count })
    }
import-skipped-repeated = Повтор
import-skipped-no-word = Нет слова
import-skipped-too-long = Длиннее 100 символов
import-skipped-other-language = Другой язык
import-skipped-cloze = Карточка с пропуском
import-skipped-heading = Похоже на заголовок
import-skipped-no-translation = Перевод не указан и не найден
import-add = ✅ Добавить
import-cancel = ✖️ Отмена
import-cancelled = Импорт отменён, ничего не добавлено.
import-adding = ⏳ Добавляю слова: { $percent }%. Пока можно пройти урок.
import-finished = ✅ Импорт завершён.
import-added = ✅ Добавлено слов: { $count }
import-looking-up = ⏳ Ищу переводы: { $done } из { $total }
import-paused = ⏸ Осталось найти: { $count }. Языковая модель недоступна, или на сегодня исчерпан лимит запросов. Продолжить можно позже через /import.
import-resume = 🔄 Продолжить
import-not-found = Не найдено ({ $count }): { $words }
import-undo = ↩️ Отменить импорт
import-undo-question = Отменить этот импорт? Из словаря будет удалено слов: { $count }.
import-undo-yes = ↩️ Да, отменить
import-undoing = ⏳ Отменяю импорт…
import-undone = Импорт отменён.
import-look-up-failed = При поиске переводов произошла ошибка. Осталось найти: { $count }. Продолжить можно позже через /import.
import-undo-failed = Извините, отменить импорт полностью не удалось. Попробуйте позже через /import.
import-failed = Извините, импорт не удался, поэтому ничего не добавлено.

## Why a file is refused

import-too-big = Файл больше { $limit } МБ. Разделите его или экспортируйте колоду Anki без медиафайлов.
import-too-big-unpacked = После распаковки файл занимает больше { $limit } МБ. Разделите его на части.
import-too-many-rows = В файле слишком много строк: предел — { $limit }. Разделите его на части.
import-row-too-long = В этом файле есть слишком длинная строка. Запишите каждое слово на отдельной строке.
import-too-slow = Этот файл читается слишком долго. Разделите его на части или сохраните как CSV.
import-too-much-memory = Для чтения этого файла нужно слишком много памяти. Разделите его на части или сохраните как CSV.
import-reader-died = Чтение файла неожиданно прервалось, ничего не добавлено. Попробуйте ещё раз или сохраните его как CSV.
import-damaged = Файл повреждён или не соответствует своему расширению. Сохраните или экспортируйте его заново.
import-wrong-kind = Такой файл импортировать нельзя. Подойдут CSV, TSV, текст, Excel (.xlsx), Word (.docx), PDF, HTML, Anki (.apkg), vocab.db с Kindle или экспорт Lexiloop.
import-old-excel = Эта книга сохранена в старом формате Excel или защищена паролем. Сохраните её как .xlsx или CSV без пароля.
import-quotes = В строке { $line } лишняя или незакрытая кавычка. Исправьте её и попробуйте снова.
import-empty = Здесь нет ни одного слова.
import-other-language = Похоже, это слова на другом языке: { $language }. Сначала выберите его в /languages или /settings.
import-newer-version = Этот экспорт сделан в более новой версии Lexiloop, и я не могу его прочитать.
import-bad-record = Экспорт повреждён: ошибка в записи { $number } раздела «{ $table }». Сделайте экспорт заново.
import-no-space = На сервере не хватает места на диске, чтобы открыть файл. Сам файл, возможно, в порядке: попробуйте позже или сообщите администратору бота.
import-no-columns = В этом файле нет столбцов, из которых можно выбрать.
import-no-such-column = Такого столбца в файле нет. Есть такие: { $columns }
import-busy = Предыдущий импорт ещё не закончен. Попробуйте через минуту.
import-no-download = Не удалось скачать файл из Telegram. Пришлите его ещё раз.

## Export

go-export = 📤 Экспорт
export-how =
    📤 <b>Заберите свои слова с собой</b>
    Слов в словаре ({ $language }): { $count }.

    <b>CSV</b> открывается в Excel и Google Таблицах.
    <b>Anki</b> — колода с вашим прогрессом.
    <b>JSON</b> — всё, что я о вас храню, по всем языкам.
export-csv = 📄 CSV
export-anki = 🗂 Anki
export-json = 💾 JSON
export-csv-sent = Ваши слова для Excel или Google Таблиц.
export-anki-sent = Откройте этот файл в Anki. Чтобы сохранить прогресс, включите при импорте перенос прогресса обучения.
export-json-sent = Все ваши данные. Пришлите мне этот файл в любой момент, и я верну слова и прогресс.
export-failed = Извините, создать файл не удалось. Выберите другой формат или попробуйте позже.
export-example = Пример
export-example-translation = Перевод примера
export-level = Уровень
export-next-review = Следующее повторение
