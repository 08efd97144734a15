# How word lists shorten Spanish. The lists are model-written, and explained in en/shorthand.yaml.

endings: a as o os triz esa isa ina
suffixes: se s es
infinitive-endings: ar er ir ír arse erse irse írse

prepositions: a al ante con contra de del desde en entre hacia hasta para por sin sobre
pronouns: >
  yo tú él ella usted nosotros nosotras vosotros vosotras ellos ellas ustedes me te se le les lo nos
  mi tu su mis tus sus este esta ese esa

place-prepositions: a al en
place-adverbs: aquí acá ahí allí allá arriba abajo fuera afuera dentro adentro cerca lejos

subjects: yo tú él ella nosotros ellos
asides: sí no por_favor gracias perdón perdone disculpe lo_siento hola
clause-openers: que pero sino porque aunque pues cuando donde
conjunctions: >
  y pero sino mas que quien cual porque aunque pues cuando donde como si mientras ya_que puesto_que
  sin_embargo no_obstante a_pesar_de_que

placeholders:
  - alguien algn alg_n algu | alg
  - algo alg
  - algún_lugar algún_sitio
dropped-with-placeholder: a hacer
