## To a student

no-subject = Tu pregunta
passed-on = Le he pasado a tu docente lo que no he podido responder. Su respuesta te llegará en este mismo hilo.
passed-on-whole = Le he pasado esta conversación a tu docente. Su respuesta te llegará en este mismo hilo.
passed-on-later = Tu docente ha recibido hoy muchos correos, así que puede tardar un día o más en llegarle.
ask-teacher = Si esto no te ayuda, responde «quiero hablar con el profesor».
no-teacher = Ningún docente lee este buzón, así que no puedo pasarle tu correo. Escríbele directamente.
files-not-read = No puedo leer los archivos adjuntos ({ $files }).
last-repeat = Estos correos se repiten como si los enviara un programa, así que hoy no responderé a más del mismo tipo. Si formulas la pregunta de otro modo, te responderé.
too-large = Este correo es demasiado grande y no puedo leerlo. Vuelve a enviarlo sin los mensajes anteriores y con adjuntos de 7 MB en total como máximo.
unreadable = No he podido leer este correo. Vuelve a enviarlo como texto sin formato.
last-today = Por hoy no puedo responderte más correos. Vuelve a escribirme dentro de 24 horas.
last-in-thread = Este hilo ya es muy largo, así que dejaré de responder aquí. Envía tu próxima pregunta en un correo nuevo.
teacher-answered = Tu docente ha respondido.
you-asked = Tu pregunta era:
signature = Tutor automático del curso «{ $course }»

## To either

files-left-out = Estos adjuntos no se han reenviado: { $files }. Reenvío hasta { $count } archivos, de { $megabytes } MB en total, y ningún programa.
files-refused = El servidor de correo ha rechazado los adjuntos de este mensaje, así que llega sin ellos.

## A referral

referral-subject = Pregunta de un estudiante: { $course }
chat-subject = Pregunta del chat: { $course }
someone-in-chat = un estudiante del chat
referral-declined = No he encontrado en el curso la respuesta a esta pregunta de { $student }:
referral-unhelpful = Lo que dice el curso no ha bastado para esta pregunta de { $student }:
referral-requested = Me han pedido que te pase esta pregunta de { $student }:
referral-files = No puedo leer los archivos que acompañan a esta pregunta de { $student }:
referral-about = Su asunto: { $subject }
turns-left-out = Mensajes anteriores que no se muestran: { $count }.
turn-student = Mensaje del estudiante:
turn-files = Adjuntos: { $files }
turn-tutor = Mi respuesta:
turn-teacher = Tu respuesta:
referral-how = Responde a este correo sin cambiar el asunto. Enviaré tu texto y tus adjuntos al estudiante.
chat-how = La pregunta es anónima, así que tu respuesta no le llegará a quien la hizo.
approve-how = Si quieres que dé tu respuesta a todo el que haga la pregunta de arriba, termínala con la palabra «aprobar» en una línea aparte. También puedes enviar esa palabra más tarde, en una segunda respuesta.
last-for-teacher = Con este correo llegas a tu límite diario. Guardaré las siguientes preguntas y te las enviaré cuando haya hueco.

## Notices to the teacher

nothing-relayed = No he encontrado ningún texto tuyo en esta respuesta, así que no le he enviado nada al estudiante. Escribe tu respuesta encima del mensaje citado.
teacher-too-large = Esta respuesta es demasiado grande y no puedo leerla, así que no le he enviado nada al estudiante. Vuelve a enviarla con adjuntos de 7 MB en total como máximo.
teacher-unreadable = No he podido leer esta respuesta, así que no le he enviado nada al estudiante. Vuelve a enviarla como texto sin formato.
seemed-automatic = Esta respuesta parece automática, así que no le he enviado nada al estudiante. Si era para el estudiante, responde a este correo con otras palabras.
chat-kept = He guardado tu respuesta, pero todavía no la ve nadie. Responde «aprobar» y se la daré a todo el que haga esta pregunta.
approved-question = Respuesta aprobada. A partir de ahora, cuando alguien pregunte esto, con estas palabras u otras parecidas:
approved-answer = Responderé con este texto, sin adjuntos:
approved-how = Para corregir el texto, responde con el nuevo y «aprobar» en la última línea. Para reformular la pregunta, responde «aprobar: la pregunta». Para dejar de usar la respuesta, responde «retirar».
nothing-to-approve = Todavía no hay ningún texto que aprobar. Escribe tu respuesta y, debajo, «aprobar» en una línea aparte.
too-long-to-approve = No he aprobado esta respuesta: tanto ella como su pregunta pueden tener hasta { $limit } caracteres. Envía una más corta, con «aprobar» en la última línea.
withdrawn = Hecho: no le daré esta respuesta a nadie más.
no-command = No he cambiado nada ni le he enviado nada al estudiante. Aquí solo entiendo «aprobar» y «retirar». Para escribirle al estudiante, responde al correo con la pregunta.
not-teacher = En este hilo solo acepto respuestas desde la dirección registrada del docente, así que no le he enviado nada al estudiante. Si eres el docente, responde desde esa dirección. Para hacer una pregunta, envía un correo nuevo.

## The digest

digest-subject = Las preguntas de la semana: { $course }
digest-intro = Preguntas del { $first } al { $last }, por correo y en el chat: { $figures }.
digest-asked = recibidas { $count }
digest-declined = sin respuesta { $count }
digest-unhelpful = con respuesta poco útil { $count }
digest-concepts = Por concepto:
digest-outside = Fuera del curso, por sus palabras clave:
digest-other = otras
digest-more = Temas que no se muestran: { $count }.
digest-waiting = Preguntas pendientes de enviarte: { $count }.
digest-kept = Respuestas tuyas sin aprobar: { $count }. Para aprobar una, responde «aprobar» al correo con su pregunta.
