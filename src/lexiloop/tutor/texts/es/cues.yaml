# After the three lists, each value is a regular expression over a question's words in lower case,
# without punctuation or accents.

# Words that carry grammar.
function_words: >-
  a al algo algun alguna ante antes asi aqui con cada de del despues e el ella ellas ellos en entre era
  es esa esas ese eso esos esta estan estas este esto estos estoy fue ha han hay he la las le les lo los
  mas me mi mis muy ni no nos o otra otro para pero por porque se sea ser si sin sobre solo son soy su
  sus tambien tan te tengo tiene tienen todo todos todas tu u un una uno unas unos y ya yo va van

# Words that ask, greet and fill. Like function words, they name no topic.
frame_words: >-
  que q k cual cuales como cuando donde cuanto cuantos cuantas quien xq pq hola buenas buenos dias
  tardes noches estimado estimada profe gracias favor porfa porfavor perdon perdona disculpa disculpe
  saludos saludo antemano oye explica explicame explicas explicar explicarme expliqueme dime decirme
  ayuda ayudame ayudar ayudarme ayudas dame das muestrame compara puedes puede podrias podria puedo
  pueden debo debe deberia necesito quiero quisiera queria gustaria pregunta duda dudas
  entiendo entender entendi saber confundo lio claro queda exactamente realmente significa significan
  significado quiere decir dice dicen digo definicion llama funciona funcionan sirve sirven usa usan uso
  usar usamos utiliza utilizan utilizo utilizar emplea pone pongo poner ponen hace hacen hago hacer
  correcto correctamente bien regla reglas diferencia diferencias diferencian distingo distinguir mismo
  mejor ejemplo ejemplos vez veces lugar siempre cosa palabra palabras idioma ingles ruso espanol vs
  elegir elijo existen estructura truco idea tonta verdad alguien nunca aclarar aclaras recordar tema
  tipo mal error raro visto oido leido equivoco
  pillo aclaro cuesta necesario obligatorio falta toca situaciones funcion sentido

# Everyday words that students swap for each other, as lemmas.
synonyms:
  - inventar proponer autor
  - formar construir
  - final terminacion
  - sonar pronunciar pronunciacion
  - educado cortes formal cortesia respeto
  - terminar acabar completar
  - costumbre habito rutina habitual
  - quitar omitir eliminar
  - frase oracion
  - antes delante
  - despues detras
  - arrepentir arrepentirse arrepiento lamentar arrepentimiento
  - sitio lugar ubicacion
  - orden mandato peticion
  - nombre sustantivo
  - tarea deber deberes
  - entregar entrega
  - empezar comenzar iniciar
  - ocurrir suceder
  - producir fabricar generar crear

# How a question or a request begins.
opener: >-
  que|q|cual\w*|como|cuando|donde|cuant\w+|quien|xq|pq|(?:por|para|en|de|a|con|hasta) (?:que|cual|cuando)|
  se (?:puede|dice|usa)
request: >-
  explica\w*|expliqu\w+|dime|ayuda\w*|dame|muestrame|compara|escribe\w*|traduce\w*|recomienda\w*|
  puedes|podrias?|puedo|no (?:\w+ )?entiendo|quisiera|quiero saber|diferencias?

# What joins two questions, and what points back to the first.
conjunction: y|ademas|pero|entonces|tambien
anaphor: eso|esto|ese|esa|ello|ellos|lo|los|se (?:forma|usa|forman|usan)|\w+(?:arlo|arla|arlos|irlos)

# Sentences that ask nothing.
thanks: ^(?:\w+ )?gracias|saludos?|me llamo
small_talk: >-
  ^(?:\w+ ){0,3}puedo (?:hacer\w* una pregunta|preguntar\w*(?: algo)?)$

# The type of a question.
comparison: diferenci\w+|distin\w+|vs|versus|compar[ao]\w*|o|mejor|lo mismo|en (?:vez|lugar) de|confund\w+|y cuando|y no
difference: diferenci\w+|vs|versus
clarifying: por que|xq|pq|para que|cuando|es verdad|es cierto|se puede|puedo
applied: como (?:se )?(?!funciona|es\b)\w+(?:o|ar|er|ir|a|an|e|en)|que hago|paso a paso|en la practica

# What it asks for.
definition: que (?:es|son|significa\w*)|explica\w*|definicion
example: ejemplos?
prerequisites: (?:saber|estudiar|aprender|repasar|leer) (?:\w+ )?(?:antes|primero)|requisitos
kinds: tipos|clases de|partes de|se compone
# Words beside which a lone sign is what is asked about.
sign: operador\w*|signos?|simbolos?|caracter|python|java|sql|codigo

# Organisational questions: always with `office`; with `occasion` unless `subject` is there too.
office: >-
  fecha (?:limite|de entrega|del examen)|plazo|entreg\w+|notas?|calificaci\w+|cuantos puntos|prorroga|
  recuperaci\w+|aprob\w+|suspend\w+|reprob\w+|horario|aula|tutorias?|asistencia|certificado|matricul\w+|
  inscrib\w+|precio|cuanto (?:cuesta|vale)|pagar|suscripcion|comprar|descargar|diapositivas|grabacion|
  (?:que|algun|buen|mejor) libro|evaluacion|puntua\w*|temario|beca|peliculas?|series|podcasts?|aplicacion|app|contrasena|cancel\w+|aplaz\w+|a que hora|
  plataforma|campus|enlace|zoom|moodle|correo|que pagina|videos?|recom[ie]+nd\w+|falte|enferm[oa]|
  racha|bot|notificaci\w+|recordatorios?|visado|cuanto (?:tiempo )?(?:se )?(?:dura|tard)\w*|
  (?:vamos a (?:ver|dar|estudiar)|veremos|daremos|estudiaremos)|canal\w*|chistes?|poemas?|
  frances|aleman|italiano|portugues|chino|japones|polaco|ucraniano|
  hasta cuando|mandar\w*|enviar\w*|^(?:escribe|traduce|resuelve)\w*|por mi$|corregi\w+ (?:mi|el|los|la)|corrige\w*|(?:entra|cae|sal[ed])\w* (?:\w+ ){0,5}en (?:el|la) (?:examen|prueba|parcial|final)
occasion: >-
  examen\w*|test|quiz|prueba|parcial|tareas?|deberes|redaccion|ensayo|clases?|leccion\w*|ejercicios?|apuntes|libros?|unidad|
  lunes|martes|miercoles|jueves|viernes|manana|semestre|presentacion|exposicion|companer\w+|fichas?|profesora?|
  ielts|toefl|torfl|trki
subject: >-
  significa\w*|diferenci\w+|por que|explica\w*|us[ao]\w*|forma\w*|conjug\w+|dice|digo|vs|reglas?|funciona|
  sirven?|decir|terminaci\w+|correcto|frases?

# Wording that needs a closer match with the course before it is answered.
personal: mis?|nuestr\w+|nos|quien\w*|donde|cuant\w+|puedo|podemos|(?:el|la|los|las) mejor\w*|habra|sera

# For scoring and checking answers.
negation: no|ni|nunca|sin|tampoco
glue: y|pero|tambien|esto|que|asi|ejemplo
general_noun: ano|vez|caso|ejemplo|manera|cosa|tipo|parte|resultado

# For notes. Frame words that are the topic when a question has no other.
frame_noun: >-
  funcion|palabras?|idioma|reglas?|estructura|tipo|error|significado|definicion|sentido|lugar
# Words that a question has and the sentence that answers it need not.
asking_word: >-
  cuanta|quienes|nombre|llam\w+|denomin\w+|segun|considera\w*|conoce|termino|fueron|eran|habia|durante|ademas|aparte|tras|hasta|desde|sido|estaba\w*|tenia\w*|tuvo|hizo
# Questions that a number answers, and those that a section's opening does not.
wants_number: cuando|cuant[oa]s?|que (?:ano|fecha|siglo|porcentaje|numero)
wants_detail: cuando|donde|por que|para que|quien\w*|cuant\w+|como(?! funciona)
# How a sentence defines x.
defines: >-
  x (?:es|son|significa|se define|consiste)|(?:llama|denomina|conoce como) (?:el |la |una? )?x
# A question that asks what a term means and nothing else.
names_term: >-
  (?:que (?:es|son|significa)|define|explica\w*) (?:\S+ ?){1,5}$
# A small word that is a programming language's keyword here.
keyword: (?<=operador )(?:y|o|no)|(?<=bucle )(?:para|mientras)
# A word by which a lead-in is about the student.
speaker: yo|me|mi|estoy|tengo|perdon|disculp\w+

# What a student calls a formula of the notes.
formula_words: fórmula ecuación
