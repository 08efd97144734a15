go-alphabet = 🔤 Alfabeto ruso
command-alphabet = Aprender a leer ruso
alphabet-offer = ¿Aún no lees el cirílico? El alfabeto se aprende en unos diez minutos.
alphabet-intro =
    <b>El alfabeto ruso</b>
    33 letras en { $steps } pasos breves, cada uno con palabras reales para leer. La tilde, como en <i>ма́ма</i>, marca la sílaba tónica.
alphabet-step = <b>Paso { $number } de { $steps }</b>
alphabet-letter = <b>{ $letter }</b> ({ $latin }): { $sound }
alphabet-read = Leer unas palabras ›
alphabet-letters = ‹ Las letras
alphabet-question = ¿Cómo se lee?
alphabet-right = ✅ { $word } se lee <b>{ $reading }</b>: { $meaning }.
alphabet-wrong = ❌ { $word } se lee <b>{ $reading }</b>: { $meaning }.
alphabet-step-done = Ya conoces { $count } de las 33 letras.
alphabet-next = Más letras ›
alphabet-finished = 🎉 Ya conoces las 33 letras. ¡Sabes leer ruso!
