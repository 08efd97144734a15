"""What share of a text's content words are headwords of the word list.

    python -m benchmarks.coverage LANG FILE...

Every running word counts, less names, numbers and function words. A word is covered if one of the
dictionary forms that look-up finds for it is a headword. A name is a word that is capitalised
inside a sentence, or that the text never has in lower case and no dictionary knows.
"""

import re
import sys
from collections import Counter
from pathlib import Path

from lexiloop.languages.catalog import load_languages
from lexiloop.languages.spelling import search_key, spelling_of
from lexiloop.lexicon.index import built_in

CONTENT = ("noun", "verb", "adjective", "adverb")
WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


def main(language: str, *files: str) -> None:
    lexicon, spelling = built_in(), spelling_of(load_languages()[language])
    text = "\n".join(Path(file).read_text("utf-8") for file in files)
    words = Counter(
        word.lower()
        for sentence in re.split(r"[.!?:\n]", text)
        for place, found in enumerate(WORD.findall(sentence))
        for word in [re.sub("['’]s$", "", found)]
        if len(word) > 2 and (word.islower() or (place == 0 and spelling.is_word(word)))
    )
    total, missing = 0, Counter[str]()
    for word, count in words.items():
        headwords = [
            sense
            for lemma in lexicon.spellings(word, language, spelling)
            for sense in lexicon.named(lemma, language)
            if sense[language].is_headword
            and search_key(sense[language].lemma) == search_key(lemma)
        ]
        if any(one.pos not in CONTENT or not one[language].is_taught for one in headwords):
            continue
        total += count
        missing[word] = 0 if headwords else count
    print(f"{1 - missing.total() / total:.1%} of {total:,} content words are headwords.")
    print("Commonest missing:", *(word for word, _ in (+missing).most_common(40)))


if __name__ == "__main__":
    main(*sys.argv[1:])
