"""How notes in each language define a term, give it another name and relate it to others."""

import re
from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True)
class NotesWording:
    page: str
    slide: str
    # No term starts with or holds one of these, apart from the links.
    function_words: frozenset[str]
    links: frozenset[str]
    articles: frozenset[str]
    # Nouns and adjectives that are the subject of many sentences which define nothing.
    vague_words: frozenset[str]
    # Between a term that opens a sentence and its meaning. The weak ones also state plain facts.
    defines: re.Pattern[str]
    weakly_defines: re.Pattern[str]
    is_called: re.Pattern[str]  # before a term
    also_called: re.Pattern[str]  # between two names
    is_part: re.Pattern[str]
    has_parts: re.Pattern[str]
    has_kinds: re.Pattern[str]
    requires: re.Pattern[str]
    contrasts: re.Pattern[str]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _any(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)", re.IGNORECASE)


WORDINGS = {
    "en": NotesWording(
        page="p.",
        slide="slide",
        function_words=_words(
            "a about above after all also although always an and another any are as at be because "
            "been before below between both but by can do does each either every for from had has "
            "have he hence her here his how however i if in into is it its many may more most "
            "much must my never no not now of often on one only or other our she should since so "
            "some such than that the their then there therefore these they this those through "
            "thus to today used using usually was we were what when where which while who whom "
            "whose why will with would you your"
        ),
        links=_words("of"),
        articles=_words("a an the"),
        vague_words=_words(
            "aim answer best case caution common default definition difference example exception "
            "exercise fifth figure first following fourth goal good hint homework idea important "
            "last main new next note point possible problem purpose question reason rest result "
            "same second simple solution step table task term thing third tip typical warning way"
        ),
        defines=_any(r"(?:is|are|can be) defined as|refers? to|denotes?|stands for|means(?! that)"),
        weakly_defines=_any(r"is(?= (?:an?|the|any) )|are(?= (?!not|also)(?:[\w-]+ ){0,2}\w+s\b)"),
        is_called=_any(
            r"(?:is|are|be) (?:\w+ly )?(?:called|known as|termed|referred to as)"
            r"|we (?:will |shall )?call (?:it|this|them|these)(?= (?:an?|the) )"
        ),
        also_called=_any(
            r"(?:also|sometimes|often|commonly) (?:called|known as|termed|referred to as)"
            r"|a\.?k\.?a\.?|abbreviated(?: as| to)?|short for|or simply|or"
        ),
        is_part=_any(r"(?:is|are|forms?) (?:an? |the )?(?:\w+ )?(?:parts?|components?) of"),
        has_parts=_any(r"consists? of|(?:is|are) (?:made up|composed) of|comprises?|parts of"),
        has_kinds=_any(r"(?:kinds?|types?|sorts?|forms?|varieties) of"),
        requires=_any(r"requires?|builds? on|(?:is|are) based on|relies on|depends on"),
        contrasts=_any(
            r"unlike|whereas|differs? from|different from|differences? between"
            r"|in contrast (?:to|with)|as opposed to|confused with|vs\.?|versus"
        ),
    ),
    "es": NotesWording(
        page="pág.",
        slide="diapositiva",
        function_words=_words(
            "a además al algunas algunos aquí así aunque cada como con cual cuando cuya cuyo cuál "
            "cómo de del dicha dicho donde e el ella ellas ellos en entre era es esa esas ese eso "
            "esos esta estas este esto estos fue ha han hay hoy la las le lo los mi mientras muy "
            "más no nuestra nuestro o otra otras otro otros para pero por porque puede que quien "
            "qué se si siempre sin sobre solo son su sus también toda todas todo todos tu u un "
            "una unas uno unos y ya él"
        ),
        links=_words("de del"),
        articles=_words("el la los las un una unos unas"),
        vague_words=_words(
            "atención aviso caso definición diferencia ejemplo ejercicio excepción figura idea "
            "importante mejor misma mismo nota objetivo parte paso pregunta primer primera "
            "primero principal problema razón respuesta resto resultado segunda segundo siguiente "
            "solución sugerencia tabla tarea última último"
        ),
        defines=_any(r"se definen? como|se refieren? a|significa(?! que)|designa|consisten? en"),
        weakly_defines=_any(r"es(?= (?:una?|el|la|aquel\w*) )|son(?= (?!muy|más)\w+s\b)"),
        is_called=_any(
            r"se (?:les? )?(?:llaman?|denominan?|conocen? como)|reciben? el nombre de"
            r"|(?:llama|denomina)(?:re)?mos|se entiende por"
        ),
        also_called=_any(
            r"(?:también|a veces) (?:llamad[oa]s?|denominad[oa]s?|conocid[oa]s? como)"
            r"|(?:llamad[oa]s?|denominad[oa]s?) también|conocid[oa]s? también como"
            r"|(?:en|del) (?:inglés|latín|griego)[,:]?|abreviad[oa](?: como)?|o simplemente|o"
        ),
        is_part=_any(r"(?:es|son|forman?) (?:una? |la |el )?(?:partes?|componentes?) del?"),
        has_parts=_any(
            r"constan? de|se componen? de|están? (?:formad|compuest)\w+ (?:por|de)|partes del?"
        ),
        has_kinds=_any(r"(?:tipos?|clases?|formas?|variedad(?:es)?) de"),
        requires=_any(r"requieren?|se basan? en|dependen? del?"),
        contrasts=_any(
            r"a diferencia del?|mientras que|se (?:diferencia|distingue)n? del?|difieren? del?"
            r"|diferencias? entre|frente al?|confundir(?:se)? con|vs\.?"
        ),
    ),
    "ru": NotesWording(
        page="с.",
        slide="слайд",
        function_words=_words(
            "а был была были было в ваш весь во все всё вы где для до другая другие другой его ее "
            "если есть еще ещё её за здесь и из или иногда их к каждая каждый как когда которая "
            "которое которые который кто любой мы на например наш не ни но о об обычно один одна "
            "однако одно он она они оно от по поэтому при с сегодня со та так такая также такие "
            "таким такое такой там те то тоже только тот у уже часто что эта эти этим это этого "
            "этой этот я"
        ),
        links=frozenset(),
        articles=frozenset(),
        vague_words=_words(
            "важно внимание вопрос вторая второй вывод главная главное задание замечание идея "
            "исключение итог определение основная ответ первая первый последний пример примечание "
            "причина проблема разница результат решение рис рисунок следующий случай совет "
            "таблица третий упражнение цель шаг"
        ),
        defines=_any(
            r"[-–—] это|это(?= [а-яё])|представля[ею]т собой|определя[ею]тся как|означает(?!,)"
            r"|обозначает"
        ),
        weakly_defines=_any(r"[-–—](?= [а-яё])"),
        is_called=_any(
            r"называ[ею]тся|называют|принято называть|назов[её]м|будем называть|понима(?:ют|ется)"
        ),
        also_called=_any(
            r"(?:также|иначе|иногда|ещё|еще) (?:называем\w+|известн\w+ как|называют)"
            r"|(?:от )?(?:англ|лат|греч)\.|сокращ[её]нно|сокр\.|далее(?: [-–—])?|иначе|или просто"
            r"|или"
        ),
        is_part=_any(
            r"вход[ия]т в состав|явля[ею]тся (?:\w+ )?частью|[-–—] (?:это )?(?:\w+ )?часть"
        ),
        has_parts=_any(r"состо[ия]т из|включа[ею]т в себя|части|состав"),
        has_kinds=_any(r"вид(?:ы|а|ов)?|тип(?:ы|а|ов)?|разновидност\w+"),
        requires=_any(r"требу[ею]т|основан[аоы]? на|опира[ею]тся на|стро[ия]тся на"),
        contrasts=_any(
            r"в отличие от|отлича[ею]тся от|тогда как|в то время как|(?:разница|различи[ея]) между"
            r"|путать с|vs\.?"
        ),
    ),
}

# Notes mix their languages in headings, so these serve all three.
LABEL = re.compile(
    r"(?:(?:chapter|part|lecture|lesson|unit|section|week|topic|appendix|глава|часть|лекция|тема|урок"
    r"|раздел|приложение|cap[ií]tulo|parte|tema|lecci[oó]n|unidad|secci[oó]n|ap[eé]ndice|§)"
    r" ?(?:№ ?)?(?:\d+(?:\.\d+)*|(?-i:[IVXLC]+|[A-Z]))(?!\w)[ .:)–—-]*"
    r"|(?:\d{1,2}|(?-i:[A-Z]))(?:\.\d{1,3})+\.? +|\d{1,2}[.)] +|\d{1,2} +(?=(?-i:[A-ZА-ЯЁ¿]))"
    r"|(?-i:[IVX]+)\. +)",
    re.IGNORECASE,
)
CONTINUED = re.compile(
    r"[ ,–—-]*(?:\((?:cont\w*\.?|cont['’]d|продолжение|\d+(?:/\d+)?)\)|continued|продолжение)$",
    re.IGNORECASE,
)
EXAMPLES = re.compile(r"(?:examples?|примеры?|ejemplos?)(?: \d+)?", re.IGNORECASE)
ASIDES = re.compile(
    r"note|tip|warning|caution|important|примечание|замечание|совет|внимание|важно|предупреждение"
    r"|nota|sugerencia|aviso|atención|importante",
    re.IGNORECASE,
)
CONTENTS = re.compile(
    r"(?:table of )?contents|list of (?:tables|figures)|содержание|оглавление|предметный указатель"
    r"|índice (?:general|de \w+|alfabético)|tabla de contenidos?",
    re.IGNORECASE,
)
GENERAL = re.compile(
    r"introduction|overview|summary|conclusions?|exercises?|questions|notes?|definitions?|history"
    r"|background|usage|syntax|properties|введение|обзор|итоги|выводы?|заключение|упражнения|вопросы"
    r"|примечания|определени[ея]|история|свойства|introducción|resumen|conclusi[oó]n(?:es)?"
    r"|ejercicios?|preguntas|notas?|definici[oó]n(?:es)?|historia|propiedades",
    re.IGNORECASE,
)
WHAT_IS = re.compile(
    r"(?:what (?:is|are)(?: an?| the)?|что такое|¿?qué (?:es|son)(?: una?| el| l[ao]s?)?) (.+?)\??",
    re.IGNORECASE,
)
DEFINITION_LABEL = re.compile(r"(?:definition|определение|definición)[ \d.]*[.:] +", re.IGNORECASE)


def wording_for(language: str) -> NotesWording:
    return WORDINGS.get(language, WORDINGS["en"])


def language_of(text: str) -> str:
    """The language whose small words the text uses most. Cyrillic words count for Russian."""
    words = Counter(re.findall(r"[^\W\d_]+", text.lower()))
    counts = {
        code: sum(words[word] for word in wording.function_words)
        for code, wording in WORDINGS.items()
    }
    counts["ru"] = sum(count for word, count in words.items() if "а" <= word[0] <= "я") // 2
    return max(counts, key=counts.__getitem__)
