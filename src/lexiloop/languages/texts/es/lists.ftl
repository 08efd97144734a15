go-lists = 🗂 Mis listas
command-lists = Listas de palabras para practicar y compartir
privacy-lists = Tus listas son privadas hasta que compartes una. Quien tenga el enlace ve su nombre, las palabras y las traducciones, pero no quién eres, y tus frases solo si lo aceptas. Las copias que otros hayan guardado siguen siendo suyas, incluso tras /delete.

lists-intro = 🗂 <b>Mis listas</b>
    Una lista es un grupo de palabras que puedes practicar por separado o compartir con un enlace.
lists-none = Aún no tienes ninguna. Crea una aquí, después de importar o a partir de un texto en /read.
lists-limits = Hasta { $lists } listas, de hasta { $words } palabras cada una.
list-about = { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    } · { $language }
list-shared = 🔗 Compartida con un enlace.
list-new = ➕ Nueva lista
list-make = 🗂 Convertir en lista
list-open = 🗂 Abrir la lista
list-practise = ▶️ Practicar esta lista
list-words = 👀 Palabras
list-add = ➕ Añadir
list-share = 🔗 Compartir
list-rename = ✏️ Renombrar
list-delete = 🗑 Eliminar
list-done = ✔️ Listo
list-nothing-to-ask = No hay nada que preguntar: estas palabras están dominadas, apartadas o eliminadas.
list-not-learned = Para practicar esta lista, añade primero el { $language } a tus idiomas.

## Changing a list

list-ask-language = ¿En qué idioma están las palabras de la lista?
list-ask-name = ¿Cómo se llamará la lista? Escribe un nombre.
list-ask-new-name = Escribe un nombre nuevo para «{ $name }».
list-bad-name = El nombre es una sola línea de hasta { $limit } caracteres. Escríbelo primero; las palabras van después.
list-add-how = Envía las palabras, una por línea: solo la palabra, o <i>palabra - traducción</i>. También vale un archivo, como en /import.
list-add-more = Envía más palabras o pulsa «Listo».
list-added = Palabras añadidas: { $count }.
list-had = Ya estaban en la lista: { $count }.
list-unknown = No tengo traducción para estas; envía cada una como <i>palabra - traducción</i>: { $words }
list-pick = ☑️ Elegir de Mis palabras
list-pick-how = Pulsa una palabra para ponerla en la lista o quitarla. Escribe para buscar.
list-edit = ✖ Quitar palabras
list-edit-how = Pulsa una palabra para quitarla de la lista. Tu diccionario y tu progreso no cambian.
list-delete-question = ¿Eliminar la lista «{ $name }»? Tu diccionario y tu progreso no cambian.
list-delete-shared = El enlace dejará de funcionar. Quienes guardaron la lista conservan su copia.
list-delete-yes = 🗑 Sí, eliminarla
list-deleted = Lista eliminada.

## Limits

lists-too-many = Has llegado al límite de { $limit } listas. Elimina una para hacer sitio.
list-too-long = En una lista caben hasta { $limit } palabras, y estas no entrarían. Repártelas en varias listas.
lists-too-long = Entre todas tus listas caben hasta { $limit } palabras, y estas no entrarían. Elimina una lista para hacer sitio.
import-count-lists = Listas que se restaurarán: { $count }
import-too-many-lists = Las listas del archivo no caben junto a las tuyas. El límite es de { $lists } listas de { $words } palabras, y { $total } palabras en total. Elimina algunas en /lists y vuelve a enviar el archivo.

## Sharing

list-link-how = Quien tenga este enlace verá el nombre de la lista, sus palabras y traducciones, y podrá guardar una copia. No verá quién eres.
list-sentences-private = Tus frases ({ $count }) siguen siendo privadas.
list-sentences-shared = Frases tuyas que van con la lista: { $shared } de { $count }.
list-sentences-preview = 💬 Compartir también frases…
list-sentences-withdraw = 🔒 No compartir mis frases
list-sentences-question = Estas frases vienen de tus textos y archivos. ¿Compartirlas con la lista? Quienes la guarden las conservarán. Las que añadas después serán privadas hasta que vuelvas a aceptar.
list-sentences-agree = Compartir todas ({ $count })
list-revoke = 🚫 Anular el enlace
list-revoke-question = ¿Anular el enlace de «{ $name }»? No volverá a funcionar, pero podrás crear otro. Quienes guardaron la lista conservan su copia.
list-revoke-yes = 🚫 Sí, anularlo
list-revoked = El enlace ya no funciona.

## Taking

list-dead-link = Este enlace ya no funciona. Pide uno nuevo a quien te lo envió.
list-invitation = Guarda la lista para tener tu propia copia. Sus palabras irán primero entre las nuevas.
list-invitation-new = Soy Lexiloop, un bot gratuito que enseña palabras con lecciones cortas. Guarda la lista, responde a dos preguntas y empieza a aprenderla.
list-own-link = Esta es tu lista, tal como la ven los demás.
list-has-copy = Ya tienes una copia de esta lista.
list-empty = Esta lista aún no tiene palabras.
list-reversed = Esta lista enseña tu lengua materna, así que le he dado la vuelta.
list-other-native = ⚠️ Palabras sin traducción al { $language }: { $count }. Conservan la traducción que les dio quien creó la lista.
list-take = ➕ Guardar esta lista
list-take-again = ➕ Añadir las que me faltan
list-taken = La lista ya es tuya. Palabras añadidas a tus lecciones: { $count }.
list-nothing-new = Tu copia ya tiene todas estas palabras.
list-undo = ↩️ Descartar la copia
list-undo-question = ¿Descartar tu copia de «{ $name }»? Las palabras que llegaron con ella salen de tu diccionario. Las que ya tenías se quedan.
list-undo-yes = ↩️ Sí, descartarla
list-undone = Deshecho. Palabras retiradas: { $count }.
