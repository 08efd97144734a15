## Import

go-import = 📥 Importar
import-how =
    📥 <b>Trae tus palabras</b>
    Envíame un archivo: CSV, Excel, Word, una lista de texto, un mazo de Anki, tus frases guardadas del Traductor de Google, el vocab.db de Kindle o una exportación de Lexiloop.

    O pega una lista, por ejemplo de Quizlet, con una palabra por línea:
    <i>palabra - traducción</i>
    También valen palabras sin traducción. Antes de añadir nada, te lo enseño.
import-limits = El archivo puede tener hasta { $megabytes } MB y { $rows } filas.
import-last = 🕘 Última importación
import-which-column = No consigo distinguir las columnas. ¿Cuál está en { $language }?
import-other-columns = 🔀 Otras columnas
import-swap = ↔️ Invertir
import-pick-table = Este archivo tiene varias tablas o tipos de nota. ¿Dónde quieres cambiar las columnas?
import-pick-word = ¿En qué columna están las palabras que quieres aprender?
import-pick-translation = ¿En qué columna están las traducciones?
import-pick-no-translation = 🔎 En ninguna, búscalas
import-preview = 📥 <b>Todo listo para importar</b>
import-nothing-new = No hay nada nuevo que añadir.
import-count-new = Nuevas: { $count }
import-count-there = Ya están entre tus palabras: { $count }
import-count-skipped = Omitidas: { $count }
import-count-progress = Conservan su progreso: { $count }
import-count-look-up = Por buscar en segundo plano: { $count }
import-count-texts = Textos: { $count }
import-count-familiar = Palabras marcadas como conocidas: { $count }
import-title = Lo tomo como título: «{ $title }»
import-skipped-lines = { $reason }: { $count ->
        [one] línea { $lines }
       *[other] líneas { $lines } ({ $count } en total)
    }
import-skipped-repeated = Repetición
import-skipped-no-word = Falta la palabra
import-skipped-too-long = Más de 100 caracteres
import-skipped-other-language = En otro idioma
import-skipped-cloze = Tarjeta con huecos
import-skipped-heading = Lo tomo como encabezado
import-skipped-no-translation = Sin traducción, y no la encuentro
import-add = ✅ Añadir
import-cancel = ✖️ Cancelar
import-cancelled = Importación cancelada. No he añadido nada.
import-adding = ⏳ Añadiendo tus palabras: { $percent } %. Mientras tanto puedes hacer una lección.
import-finished = ✅ Importación terminada.
import-added = ✅ Palabras añadidas: { $count }
import-looking-up = ⏳ Buscando traducciones: { $done } de { $total }
import-paused = ⏸ Quedan por buscar: { $count }. El modelo de lenguaje no está disponible o se han agotado las búsquedas de hoy. Puedes continuar más tarde desde /import.
import-resume = 🔄 Continuar
import-not-found = No encontradas ({ $count }): { $words }
import-undo = ↩️ Deshacer la importación
import-undo-question = ¿Deshacer esta importación? Palabras que saldrán de tu diccionario: { $count }.
import-undo-yes = ↩️ Sí, deshacerla
import-undoing = ⏳ Deshaciendo la importación…
import-undone = Importación deshecha.
import-look-up-failed = Algo ha fallado al buscar las traducciones. Quedan por buscar: { $count }. Puedes continuar más tarde desde /import.
import-undo-failed = Perdona, no he podido deshacer toda la importación. Puedes volver a intentarlo más tarde desde /import.
import-failed = Perdona, la importación ha fallado, así que no he añadido nada.

## Why a file is refused

import-too-big = El archivo ocupa más de { $limit } MB. Divídelo, o exporta el mazo de Anki sin archivos multimedia.
import-too-big-unpacked = Descomprimido, el archivo ocupa más de { $limit } MB. Divídelo en varios.
import-too-many-rows = El archivo tiene más de { $limit } filas. Divídelo en varios.
import-row-too-long = Este archivo tiene una fila demasiado larga. Pon cada palabra en su propia fila.
import-too-slow = Este archivo tarda demasiado en leerse. Divídelo o guárdalo como CSV.
import-too-much-memory = Hace falta demasiada memoria para leer este archivo. Divídelo o guárdalo como CSV.
import-reader-died = La lectura del archivo se ha interrumpido y no se ha añadido nada. Inténtalo de nuevo o guárdalo como CSV.
import-damaged = El archivo está dañado o no es lo que indica su nombre. Guárdalo o expórtalo de nuevo.
import-wrong-kind = Este tipo de archivo no se puede importar. Usa CSV, TSV, texto, Excel (.xlsx), Word (.docx), PDF, HTML, Anki (.apkg), el vocab.db de Kindle o una exportación de Lexiloop.
import-old-excel = Este libro está en el formato antiguo de Excel o tiene contraseña. Guárdalo como .xlsx o CSV, sin contraseña.
import-quotes = En la línea { $line } hay unas comillas de más o sin cerrar. Corrígelas e inténtalo de nuevo.
import-empty = Aquí no hay ninguna palabra.
import-other-language = Parece que estas palabras están en otro idioma: { $language }. Elígelo antes en /languages o /settings.
import-newer-version = Esta exportación es de una versión más reciente de Lexiloop y no puedo leerla.
import-bad-record = La exportación está dañada: el registro { $number } de «{ $table }» no es válido. Vuelve a exportar.
import-no-space = El servidor no tiene espacio en disco para abrir este archivo. Puede que el archivo esté bien: inténtalo más tarde o avisa a quien administra el bot.
import-no-columns = Este archivo no tiene columnas entre las que elegir.
import-no-such-column = Este archivo no tiene esa columna. Tiene estas: { $columns }
import-busy = Todavía hay otra importación en curso. Inténtalo dentro de un minuto.
import-no-download = No he podido descargar el archivo de Telegram. Envíamelo otra vez.

## Export

go-export = 📤 Exportar
export-how =
    📤 <b>Llévate tus palabras</b>
    Tus palabras en { $language }: { $count }.

    <b>CSV</b> se abre en Excel o en Hojas de cálculo de Google.
    <b>Anki</b> es un mazo con tu progreso.
    <b>JSON</b> es todo lo que guardo sobre ti, en todos tus idiomas.
export-csv = 📄 CSV
export-anki = 🗂 Anki
export-json = 💾 JSON
export-csv-sent = Tus palabras, para Excel u Hojas de cálculo de Google.
export-anki-sent = Abre este archivo en Anki. Para conservar tu progreso, activa la opción de importar el progreso de aprendizaje.
export-json-sent = Todos tus datos. Envíame este archivo cuando quieras y recuperarás tus palabras y tu progreso.
export-failed = Perdona, no he podido crear el archivo. Prueba con otro formato o inténtalo más tarde.
export-example = Ejemplo
export-example-translation = Traducción del ejemplo
export-level = Nivel
export-next-review = Próximo repaso
