# Verbs whose stem changes. Prefixes do not predict it: sentar changes, presentar does not.
e-ie: >
  acertar acrecentar adherir advertir alentar apacentar apretar arrendar arrepentir ascender
  asentar asentir aserrar atender atravesar aventar calentar cegar cerner cerrar comenzar
  concernir concertar condescender conferir confesar consentir contender controvertir convertir
  defender denegar desacertar desalentar desatender descender desconcertar desentender
  desenterrar deshelar desmembrar desmentir despertar desplegar desterrar diferir digerir
  discernir disentir distender divertir emparentar empezar encender encerrar encomendar enmendar
  ensangrentar entender enterrar entrecerrar escarmentar extender fregar gobernar heder helar herir herrar
  hervir inferir ingerir injerir interferir invertir malentender malherir manifestar mentar
  mentir merendar negar nevar pensar perder pervertir plegar preferir presentir proferir quebrar
  querer recalentar recomendar referir regar reinvertir renegar repensar replegar requerir
  resentir restregar reventar revertir segar sembrar sentar sentir serrar sobreentender
  sobrentender sosegar subarrendar subvertir sugerir temblar tender tentar transferir trascender
  tropezar verter zaherir
o-ue: >
  absolver acordar acostar almorzar amoblar apostar aprobar avergonzar cocer colar colgar
  comprobar concordar conmover consolar contar costar degollar demoler demostrar desacordar
  desaprobar descolgar descollar desconsolar descontar desenvolver despoblar devolver disolver
  doler dormir encontrar engrosar envolver escocer esforzar forzar holgar llover moler morder
  morir mostrar mover poblar poder probar promover recontar recordar recostar reencontrar
  reforzar remorder remover renovar repoblar reprobar resolver resonar retorcer revolcar revolver
  rodar rogar sobrevolar soldar soler soltar sonar soñar torcer tostar trocar tronar volar volcar
  volver
e-i: >
  ceñir colegir competir concebir conseguir constreñir corregir derretir desmedir despedir
  desteñir desvestir elegir embestir estreñir expedir gemir henchir impedir investir medir pedir
  perseguir proseguir reelegir regir rendir reñir repetir revestir seguir servir teñir vestir
i-ie: adquirir inquirir
u-ue: jugar
i-í: >
  ahijar aislar aliar amnistiar ampliar ansiar arriar ataviar averiar chirriar cohibir confiar
  contrariar criar desafiar descarriar desconfiar desviar enfriar enraizar enviar espiar esquiar
  estriar expiar extraviar fiar fotografiar guiar hastiar inventariar liar malcriar piar porfiar
  prohibir radiografiar reenviar resfriar rociar vaciar variar
u-ú: ahumar aullar aunar aupar maullar rehusar reunir
# Regular, though simplemma also lists a changed stem for them.
regular-stem: aferrar atentar auxiliar evacuar paliar

# The irregular parts of a verb. `first` is the stem of "yo" and of the present subjunctive.
present:
  caer: caigo caes cae caemos caéis caen
  dar: doy das da damos dais dan
  decir: digo dices dice decimos decís dicen
  errar: yerro yerras yerra erramos erráis yerran
  estar: estoy estás está estamos estáis están
  haber: he has ha hemos habéis han
  ir: voy vas va vamos vais van
  oír: oigo oyes oye oímos oís oyen
  oler: huelo hueles huele olemos oléis huelen
  prever: preveo prevés prevé prevemos prevéis prevén
  entrever: entreveo entrevés entrevé entrevemos entrevéis entrevén
  saber: sé sabes sabe sabemos sabéis saben
  ser: soy eres es somos sois son
  tener: tengo tienes tiene tenemos tenéis tienen
  venir: vengo vienes viene venimos venís vienen
  ver: veo ves ve vemos veis ven
first: {asir: asg, caber: quep, caer: caig, decir: dig, entrever: entreve, haber: hay, hacer: hag,
  ir: vay, oír: oig, poner: pong, prever: preve, saber: sep, salir: salg, satisfacer: satisfag,
  ser: se, tener: teng, traer: traig, valer: valg, venir: veng, ver: ve}
subjunctive:
  dar: dé des dé demos deis den
  errar: yerre yerres yerre erremos erréis yerren
  estar: esté estés esté estemos estéis estén
  oler: huela huelas huela olamos oláis huelan
preterite:
  dar: di diste dio dimos disteis dieron
  hacer: hice hiciste hizo hicimos hicisteis hicieron
  ir: fui fuiste fue fuimos fuisteis fueron
  rehacer: rehíce rehiciste rehízo rehicimos rehicisteis rehicieron
  satisfacer: satisfice satisficiste satisfizo satisficimos satisficisteis satisficieron
  ser: fui fuiste fue fuimos fuisteis fueron
  ver: vi viste vio vimos visteis vieron
preterite-stem: {andar: anduv, caber: cup, decir: dij, ducir: duj, estar: estuv, haber: hub,
  poder: pud, poner: pus, querer: quis, saber: sup, tener: tuv, traer: traj, venir: vin}
imperfect:
  entrever: entreveía entreveías entreveía entreveíamos entreveíais entreveían
  ir: iba ibas iba íbamos ibais iban
  prever: preveía preveías preveía preveíamos preveíais preveían
  ser: era eras era éramos erais eran
  ver: veía veías veía veíamos veíais veían
future-stem: {bendecir: bendecir, caber: cabr, decir: dir, haber: habr, hacer: har,
  maldecir: maldecir, poder: podr, poner: pondr, predecir: predecir, querer: querr, saber: sabr,
  salir: saldr, satisfacer: satisfar, tener: tendr, valer: valdr, venir: vendr}
imperative: {decir: di, hacer: haz, ir: ve, poner: pon, salir: sal, satisfacer: satisfaz, ser: sé,
  tener: ten, venir: ven}
gerund: {decir: diciendo, ir: yendo, poder: pudiendo, venir: viniendo}
participle: {abrir: abierto, bendecir: bendecido, cubrir: cubierto, decir: dicho,
  entrever: entrevisto, freír: frito, hacer: hecho, imprimir: impreso, maldecir: maldecido,
  morir: muerto, poner: puesto, prever: previsto, pudrir: podrido, romper: roto,
  corromper: corrompido, satisfacer: satisfecho, scribir: scrito, solver: suelto, ver: visto,
  volver: vuelto}
# Any verb that ends in one of these is conjugated like it.
families: >
  abrir caer cubrir decir ducir freír hacer oír poner salir scribir solver tener traer valer
  venir volver
# Used in the third person singular alone.
impersonal: >
  anochecer atardecer diluviar granizar llover lloviznar nevar relampaguear tronar hacer_calor
  hacer_frío hacer_sol hacer_viento haber_que hacerse_tarde tratarse_de
# Used in the third persons alone.
third-person: acaecer acontecer atañer concernir incumbir ocurrir suceder transcurrir
# Nobody is told to do these.
no-imperative: >
  abundar agradar apetecer bastar caber caducar carecer constar consistir convenir costar datar
  deber disgustar doler encantar equivaler escasear escocer existir faltar fascinar gustar haber
  interesar merecer nacer necesitar parecer pertenecer poder provenir radicar resultar significar
  sobrar soler tener_lugar tener_que tener_sentido tratarse urgir valer
# Defective, with rival paradigms, or with a word that would have to agree.
not-conjugated: >
  erguir placer raer roer yacer ocurrirse antojarse darse_por_vencido hacerse_el_tonto
  pasar_desapercibido
# What follows these agrees with the subject: estamos cansados.
linking: >
  andar caer dejar encontrarse estar hacerse mantenerse parecer permanecer ponerse quedar
  quedarse resultar salir seguir sentirse ser volverse
prepositions: a al ante con contra de del en entre para por sin sobre

plural: {álbum: álbumes, carácter: caracteres, club: clubes, espécimen: especímenes,
  guion: guiones, jersey: jerséis, régimen: regímenes, sándwich: sándwiches, gay: gais,
  hámster: hámsteres, póster: pósteres, test: test, este: estos, ese: esos, aquel: aquellos,
  cualquiera: cualesquiera, espray: espráis, ion: iones, fan: fans, máster: másteres,
  cual: cuales, cuál: cuáles, quien: quienes, quién: quiénes, usted: ustedes}
no-plural: >
  abril agosto algo alguien baloncesto caos cenit diciembre enero febrero fútbol hambre internet
  julio junio marketing marzo mayo nada nadie norte noviembre octubre oeste oxígeno salud sed
  multimedia pop septiembre sur tenis tez tú yo él
# Infinitives that are nouns too.
also-nouns: amanecer anochecer atardecer deber parecer pesar placer poder saber ser
feminine: {actor: actriz, alcalde: alcaldesa, aquel: aquella, cliente: clienta,
  dependiente: dependienta, emperador: emperatriz, ese: esa, este: esta, español: española,
  andaluz: andaluza, héroe: heroína, jefe: jefa, juez: jueza, presidente: presidenta}
no-feminine: >
  anterior común cortés descortés exterior inferior interior marrón mayor mejor menor peor
  posterior superior ulterior
# Nouns that simplemma gives a feminine, as if they were adjectives.
not-adjectives: >
  aniversario bañador borrador concepto despertador diagnóstico dispositivo fenómeno horario
  miembro nudo ordenador partido pino producto sobrino
# Nouns for people, whose feminine means the same of a woman. Hermana is another word.
people: >
  abogado acreedor admirador adulto aficionado agricultor aliado alumno amigo anciano anfitrión
  antepasado arquitecto asesor autor bailarín biólogo bombero cajero camarero campesino campeón
  candidato carnicero carpintero cartero científico cirujano ciudadano cocinero compañero
  competidor compositor comprador conductor consumidor desarrollador desconocido deudor diputado
  director diseñador doctor dueño editor embajador empleado empleador emprendedor empresario
  enemigo enfermero entrenador esclavo escritor escultor espectador estafador experto extranjero
  farmacéutico filósofo fontanero fotógrafo funcionario fundador ganador gato granjero heredero
  historiador huérfano impostor ingeniero inquilino inventor inversor investigador invitado
  jardinero jubilado jugador ladrón lector maestro mecánico mediador mentiroso ministro médico
  notario obrero panadero partidario pasajero patrocinador peatón peluquero peregrino perro pintor
  político portero predecesor primo profesor programador propietario proveedor psicólogo refugiado
  secretario socio sucesor trabajador traductor tutor usuario vecino vegetariano vendedor veterano
  veterinario viajero voluntario árbitro
invariable: >
  abrelatas cumpleaños jueves lavavajillas lunes martes microondas miércoles parabrisas paraguas
  rascacielos rompecabezas sacacorchos viernes

# Common forms that simplemma files under another word alone.
also-forms-of: {fui: ir, fuiste: ir, fue: ir, fuimos: ir, fuisteis: ir, fueron: ir,
  abierto: abrir, como: comer, di: dar decir, dicho: decir, era: ser, escrito: escribir,
  estado: estar, hecho: hacer, muerto: morir, puesto: poner, roto: romper, sal: salir,
  sé: saber ser, traje: traer, ve: ir ver, ven: venir ver, vete: ir,
  vino: venir, visto: ver, vuelto: volver}
# Besides auxiliaries and reflexive pronouns, these may precede a verb that is looked up.
before-a-verb: >
  a no nunca ya que si ojalá lo la le los las les yo tú él ella usted nosotros nosotras vosotros
  vosotras ellos ellas ustedes

# Words in their own right that are spelled like another one less its accent.
unaccented-twins: >
  aun carne como cortes cual cuales cuando cuanto de donde el esta estas hacia ingles mama mas mi
  papa porque que quien quienes revolver sabana se secretaria si te tu
# Common words that simplemma lacks.
unlisted: antes jamás ojalá tan

# Variants that count when a form is asked.
other-forms: {impreso: imprimido, frito: freído, refrito: refreído, sofrito: sofreído,
  proveído: provisto, vamos: vayamos, vámonos: vayámonos, idos: iros, clubes: clubs,
  jerséis: jerseys, test: tests, pósteres: pósters, hámsteres: hámsters, másteres: másters}
# The article of these nouns varies with the speaker, the sense or the person, so it is not asked.
either-gender: >
  albañil alcalde aprendiz armazón arte azúcar batería bebé bikini cacique canal capataz capital caza
  central chef chinche cobaya cólera coma cometa concejal contra coronel corte covid cura defensa
  doblez dote editorial enzima esperma familiar final gay guardia guía internet jefe joven juez líder
  linde manga mañana mar maratón margen mariscal médico miembro mimbre modelo orden panda papa parte
  perito pijama piloto piyama policía radio reo reuma sargento sartén sauna sheriff soldado tanga
  laptop selfi tablet tequila terminal testigo tilde verdugo vocal vodka web wifi

# The lists below are model-written. They leave the tables whole, and only limit what is asked.
# The subject is a thing or an animal, so only the third persons are asked.
said-of-things: >
  abaratarse abarcar abrirse abundar acabarse acarrear acelerarse actualizarse acumularse aflorar
  agotarse agravarse agrietarse agudizarse alargarse albergar amainar amanecer amontonarse
  ampliarse anegar anquilosarse apasionar apetecer arder arder_sin_llama arraigar arreciar
  ascender_a atascarse aullar avecinarse averiarse bastar caducar caerse_a_pedazos calarse
  cancelarse celebrarse cernerse cerrarse chirriar chisporrotear cicatrizar cifrarse colapsar
  componerse conducir_a conllevar conservarse consistir constar constar_de construirse contraerse
  convenir correlacionarse costar costar_trabajo costar_un_ojo_de_la_cara crujir cuajar cumplirse
  dar_a dar_asco dar_beneficios dar_como_resultado dar_corte dar_fruto dar_igual dar_lugar_a
  dar_miedo dar_pena dar_pereza dar_rabia dar_tiempo darse darse_bien datar deformarse denotar
  deparar depreciarse derretirse desacelerarse desbordarse descargarse descarrilar descomponerse
  desembocar desgastarse desteñirse deteriorarse devaluarse dispararse distar diversificarse doler
  duplicarse durar echarse_a_perder encantar encarecerse encenderse englobar entrar_en_vigor
  equivaler escasear escocer escribirse estabilizarse estallar estar_en_cartelera estar_encendido
  evaporarse expedirse extenderse extinguirse fabricarse fascinar filtrarse florecer fluctuar
  fluir gotear gustar hacer_falta hacerse_añicos hacerse_realidad hacerse_viral importar
  importar_un_bledo incendiarse incrementarse infectarse inflamarse intensificarse ir_para_largo
  irse_de_la_cabeza irse_de_las_manos ladrar latir llegar_a_su_fin llevar_tiempo llevarse_a_cabo
  marchitarse maullar menguar merecer_la_pena mermar molar normalizarse notarse observarse
  originarse oscilar pasar_de_moda pasar_factura pasar_volando pastar ponerse_de_moda precisarse
  predominar prenderse_fuego prevalecer primar proliferar propagarse pudrirse pulular
  quedar_en_nada radicar reanudarse recaer recrudecerse reducirse reducirse_a remontarse
  repercutir repuntar requerirse retumbar rezumar romperse rugir saldarse salir_a_la_luz
  salir_bien salir_mal saltar_a_la_vista sentar_bien sentar_mal serpentear significar simbolizar
  sobrar solaparse subyacer suponerse surgir tener_demanda tener_lugar tener_sentido titilar
  traer_consigo transmitirse tratarse triplicarse urgir usarse valer_la_pena venderse
  venir_a_la_mente zumbar
# It takes two, so only the plural is asked.
said-of-several: >
  agolparse besuquearse coexistir darse_la_mano dispersarse fusionarse turnarse tutearse
# Nobody is told to do these, nor any phrase that begins with them.
not-ordered: >
  aburrirse acabar_de acabar_por adeudar ahogarse anhelar ansiar aparentar asemejarse asesinar
  asfixiarse atragantarse añorar caer caerse carecer coincidir cojear cumplir_años depender
  desconocer desmayarse desplomarse detestar drogarse echar_de_menos echar_en_falta enfermar
  envejecer equivocarse estar estrangular estrellarse estremecerse extrañar fallecer fracasar
  heredar intoxicarse lastimarse lesionarse linchar morir morirse naufragar oler padecer parecerse
  perder perecer poseer preferir quedarse_sin resbalar resfriarse saber sangrar sonrojarse sufrir
  tardar tartamudear temblar tener_celos tener_frío tener_hambre tener_la_culpa tener_miedo
  tener_náuseas tener_prisa tener_que_ver tener_razón tener_sueño tener_un_accidente tiritar
  torturar tropezar vomitar yacer
# These are too grim to put into a learner's mouth.
forms-not-asked: >
  suicidarse violar
