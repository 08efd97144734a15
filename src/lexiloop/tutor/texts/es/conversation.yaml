# Patterns for following a conversation, written as in cues.yaml.

# Words that a follow-up may hold beside function and frame words, as they name no topic either.
filler: >-
  detall\w+|fondo|profundi\w+|ampli\w+|desarroll\w+|continu[ae]r?|sigue|siga|sigo|seguir|cuenta\w*|cuente\w*|contar\w*|luego|ademas|
  sencill\w+|simpl\w+|facil\w*|clar\w+|aclar\w+|expli[cq]\w+|repit\w+|repetir\w*|reformul\w+|nuevo|manera|forma|modo|otros|otras|despacio|
  ent[ie]+nd\w+|entero|enterado|comprend\w+|capt[oe]|pill\w+|cacho|perdi\w*|confund\w+|confus\w+|liad[oa]|quedo|quedado|acabo|termino|
  ejempl\w+|ej|ilustr\w+|muestr\w+|mostrar\w*|ensena\w*|dar|darme|darnos|deme|da|dan|pon|ponme|pones|ponga|ponerme|ver|ve|veo|
  concret\w+|real\w*|vida|practic\w+|frases?|oracion\w*|contexto|codigo|par|dos|tres|algunos|algunas|alguno|varios|poco|poquito|
  razon\w*|motivo|causa|importa\w*|util|pasos?|pasa|ocurre|aplica\w*|hacerlo|usarl[oa]s?|utilizarl[oa]s?|decirlo|
  aun|todavia|nada|mucho|muchas|demasiado|dificil|complicad\w+|siento|lamento|refieres?|quieres|osea|
  vale|ok|okay|bueno|pues|entonces|ah|eh|oh|m+|hm+|uf|genial|perfecto|ahora|posible|porfi\w*|pf|xfa|x|
  respuesta|informacion|info|parte|ultim\w+|primer\w*|anterior|leo|lei|tienes|tendrias|ayudo|sirvio|profesora?|ninos?|
  quedado|ha|vendria|viene|gustaria|tuviera|fuera|cinco|anos|principiantes?|tontos?|seria|serias|importaria|rapido|breve|cabeza|tanto
often_mistyped: ejemplo ejemplos entiendo entendi explicar explicame detalles sencillo

# What a follow-up wants.
wants_example: ejempl\w+|ej|ilustr\w+|en una (?:frase|oracion)|en contexto|como (?:cual|que)$
wants_reason: por ?que|xq|pq|x q|por q|para q(?:ue)?|razon\w*|motivo|a que se debe|y eso$|como asi
wants_simpler: >-
  (?:no|sin|ni) (?:\w+ ){0,4}(?:ent[ie]+nd\w+|enter\w+|comprend\w+|capt[oe]|pill\w+|cacho|clar[oa]|aclaro|veo|sigo|idea|sentido|ayud\w+|sirvio)|
  perdi\w*|confund\w+|confus\w+|liad[oa]|lio|sencill\w+|simpl\w+|facil\w*|mas clar\w+|aclar\w+|repit\w+|repetir\w*|reformul\w+|otra vez|de nuevo|
  otra (?:manera|forma)|otro modo|otras palabras|despacio|dificil|complicad\w+|refieres?|quieres? decir|significa eso|o sea|osea|^(?:que|como|eh)$|
  (?:con|tengo) dudas|cinco anos|(?:para|a un) (?:ninos?|tontos|principiantes?)
wants_steps: como(?! (?:estas?|va)\b)|pasos?|en la practica|que hago
wants_more: >-
  mas|otr[oa]s?|detall\w+|a fondo|profundi\w+|ampli\w+|desarroll\w+|continu\w+|sigue|siga|eso es todo|^(?:y|y luego|y entonces|y que|y despues)$
wants_any: expli[cq]\w+|cuando|donde|que es eso
unhelpful: no (?:me )?(?:ha )?(?:ayud\w+|sirv\w+|servido)|no es lo que (?:\w+ )?pregunt\w+|no (?:\w+ )?respond\w+ (?:a )?mi|respuesta (?:incorrecta|equivocada)

# A word that stands for the last topic, and an opening that leaves the topic out.
pointer: >-
  eso|esto|ello|ella|ellos|ellas|sus?|lo(?! (?:que|mismo|mas|de))|(?:como|cuando|donde|quien|que|se) (?:la|los|las) \w+$|\w+(?:ar|er|ir)l[oa]s?|
  (?:como|cuando|donde|que) se \w+$|^(?:y )?(?:como|cuando|donde|para que|por que) (?:funcionan?|sirven?)$|^y (?:en|con|para|sin)
# What can be asked of any topic, as in «¿hay excepciones?».
aspect: (?:des)?ventajas?|inconvenientes?|excepcion\w*|formulas?|sintaxis|tipos|limitaciones|historia|origen|alternativas?|errores|parametros|propiedades|aplicaciones
elliptic: (?:gracias |vale |ok )?(?:y|pero|entonces|que hay de|que pasa con|hay|tiene)
one_sided: diferencian? (?:\w+ )?(?:del?|con)|distingue del?|compara\w* con|lo mismo que|(?:mejor|peor) que
# A small word that is itself asked about, as in «¿cuándo se usa por?».
cited: >-
  (?:usa|uso|usar|pone|pongo|sobre|de|con|significa|explica\w*|y|el verbo) (?:a|al|de|en|el|la|le|les|se|por|para|ser|hay|muy|mucho|tu|un|una|ya|saber|hacer|decir|poner|dar|ver)$|
  \w+ (?:o|u|vs|versus) (?!dos|tres|no|algo|sea|que)\w+|entre \w+ y|como (?:se dice|digo|decir) (?!es[ot]o?$)\w+
about: (?:sobre|acerca de|respecto a|del?) (?!(?:eso|esto|ello|nuevo|otr[oa])\b)\w+

# Words by which a course's sentence shows that it gives an example or a reason.
gives_example: ejemplos?|p ej|tales como|supongamos|consideremos|imagin\w+
gives_reason: porque|ya que|puesto que|debido a|por eso|por (?:lo )?tanto|para que|razon|causa\w*|asi que|gracias a|permite\w*|sirven?|ayudan?

# What starts a second question.
also: y tambien|y ademas|y otra cosa|(?:y )?(?:otra|una segunda) (?:pregunta|duda)|y una (?:cosa|pregunta|duda) mas|y de paso|y por cierto|^tambien|^ademas
between: entre

# A message that only closes the talk.
closing: gracias|entendido|ya (?:lo )?(?:entiendo|entendi|veo)|ahora (?:si|lo entiendo|entiendo)|(?:queda|quedo|esta|todo) claro|nada mas
greeting: hola|buen[oa]s|adios|vale|ok
please: por favor|porfa\w*|pero|otro|ponme

teacher: >-
  (?:hablar|contactar|comunicarme|consultar\w*|pon(?:me|game|erme)(?: en contacto)?|pasa(?:r)?me) (?:con|al?) (?:el |la |un |una |mi )?(?:profe\w*|maestr[oa]|docente|humano|persona)|
  (?:pregunta(?:r|le|selo|rle|rselo)?|pregunte(?:le|selo)|pasa(?:r|le|lo|la|selo|sela|rle|rlo|rselo)?|reenvia\w*|envia(?:le|lo|la|selo|sela)?|manda(?:le|lo|la|selo|sela)?|llama|avisa|escribir(?:le)?)
  (?:(?:esto|esta|mi|la|pregunta|duda|mensaje|por|favor) ){0,4}(?:al|a la|a mi|a un) (?:profe\w*|maestr[oa]|docente|humano)|
  (?:quiero|necesito|prefiero) (?:a |al |a la |un |una |a un |a una )(?:profe\w*|humano|persona real)|
  que (?:me )?(?:lo )?(?:responda|conteste|explique|vea) (?:el|la|un|una) (?:profe\w*|humano|persona)|(?:pregunta|es) para (?:el|la) profe\w*|^(?:el |la |un )?(?:profesora?|humano) por favor$
translating: como (?:se dice|digo|decir)|traduc\w+|en (?:ingles|ruso|espanol)

# Where the student met a topic, which says nothing of what is asked.
met_in: >-
  (?:en|de|del|durante|tras) (?:la |el |los |las |tu |su )?(?:ultima |ultimo )?(?:clase|leccion|apuntes|libro|diapositivas?|capitulo|seminario|presentacion)(?: (?:de hoy|de ayer|pasada|anterior|\d+))?|
  la (?:clase|leccion|parte) (?:sobre|del?)

# What a question asks for, by which an approved answer is told from one to another question.
asks_hour: (?:a )?que hora
asks_when: >-
  (?:hasta |para )?cuando|(?:en )?que (?:dia|fecha|semana|mes)|fecha(?: limite)?|plazo
asks_where: a?donde|(?:en )?que (?:aula|sala|salon|edificio|lugar|sitio)|lugar
asks_who: quien\w*
asks_length: cuanto (?:tiempo|dura\w*)|duracion
asks_amount: cuant[oa]s?
asks_why: por ?que|para que|xq|pq
asks_how: como
asks_what: que|cual\w*|explica\w*
# Words that one wording of a question has and another does without.
light: sera|seran|tendra|tendremos|tenemos|habra|celebra\w*|realiza\w*|hara|haremos|cae|empieza|comienza|programad[oa]|previst[oa]|permit\w+|posible|encuentr\w+|curso|ano|vamos
ordinal: primer\w*|segund\w+|tercer\w*|cuart\w+|quint\w+|ultim\w+|proxim\w+|oral|escrit[oa]
