"""How notes in each language define a term, give it another name and relate it to others."""

import re
from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True)
class Wording:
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
    "en": Wording(
        page="p.",
        slide="slide",
        function_words=_words(
            "a an the this that these those it its they their there here he she his her we our "
            "you your i my what which who how why when where if as so such some any all each "
            "every no not one another other both either many most much more and or but in on at "
            "by for from to with of is are was were be been has have had can may will would "
            "should must do does also however thus then now today often usually only because "
            "since while although than into about after before below above between through using "
            "used"
        ),
        links=_words("of"),
        articles=_words("a an the"),
        vague_words=_words(
            "example result answer reason problem idea goal aim point way thing following first "
            "second third last next main best good simple default note solution question "
            "difference exception case purpose rest same new important common typical possible "
            "warning tip caution hint step figure table definition exercise task homework"
        ),
        defines=_any(r"(?:is|are|can be) defined as|refers? to|denotes?|stands for|means(?! that)"),
        weakly_defines=_any(r"is(?= (?:an?|the|any) )|are(?= (?!not|also)(?:[\w-]+ ){0,2}\w+s\b)"),
        is_called=_any(r"(?:is|are|be) (?:\w+ly )?(?:called|known as|termed|referred to as)"),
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
    "es": Wording(
        page="pág.",
        slide="diapositiva",
        function_words=_words(
            "el la los las un una unos unas lo este esta esto estos estas ese esa eso esos esas "
            "él ella ellos ellas su sus mi tu nuestro nuestra que qué cuál cual quien cómo como "
            "cuando donde si no se le cada todo toda todos todas otro otra otros otras uno "
            "algunos algunas y e o u pero en a al de del por para con sin sobre entre es son era "
            "fue ha han hay puede también así aquí hoy más muy porque aunque mientras ya solo "
            "además dicho dicha"
        ),
        links=_words("de del"),
        articles=_words("el la los las un una unos unas"),
        vague_words=_words(
            "ejemplo resultado respuesta razón problema idea objetivo siguiente primer primero "
            "primera segundo segunda último última principal mejor nota solución pregunta "
            "diferencia excepción caso resto mismo misma importante aviso atención sugerencia "
            "paso figura tabla definición ejercicio tarea parte"
        ),
        defines=_any(r"se definen? como|se refieren? a|significa(?! que)|designa|consisten? en"),
        weakly_defines=_any(r"es(?= (?:una?|el|la|aquel\w*) )|son(?= (?!muy|más)\w+s\b)"),
        is_called=_any(
            r"se (?:les? )?(?:llaman?|denominan?|conocen? como)|reciben? el nombre de|llamamos"
            r"|se entiende por"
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
    "ru": Wording(
        page="с.",
        slide="слайд",
        function_words=_words(
            "это этот эта эти этого этой этим тот та то те такой такая такое такие таким он она "
            "оно они его её ее их мы вы я наш ваш что кто как где когда если который которая "
            "которое которые все всё весь каждый каждая любой один одна одно другой другая другие "
            "и а но или в во на с со к по из от до для при о об у за не ни также тоже так здесь "
            "там сегодня однако поэтому например часто обычно иногда ещё еще уже только был была "
            "было были есть"
        ),
        links=frozenset(),
        articles=frozenset(),
        vague_words=_words(
            "пример результат ответ причина проблема идея цель следующий первый первая второй "
            "вторая третий последний главное главная основная примечание замечание решение вопрос "
            "разница исключение случай важно внимание совет шаг рисунок рис таблица определение "
            "упражнение задание итог вывод"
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


def wording_for(language: str) -> Wording:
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
