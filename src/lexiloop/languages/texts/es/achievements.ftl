go-achievements = 🏅 Logros
achievements-title = 🏅 <b>Logros: { $earned } de { $total }</b>
achievements-ahead = <b>Por conseguir</b>
achievements-reached = llevas { $reached }
achievements-reached-percent = llevas un { $reached } %
achievements-rules = Se conceden al terminar una lección en la que escribas alguna palabra de memoria.
achievements-new = 🏅 <b>{ $count ->
        [one] ¡Nuevo logro!
       *[other] ¡Nuevos logros!
    }</b>

## Each reads rightly with its own target, so it needs no plural forms.

achievement-from-memory = ✍️ <b>De memoria</b>: escribir bien una palabra sin pistas
achievement-flawless = 💎 <b>Impecable</b>: escribir { $target } palabras en una lección sin fallos ni pistas
achievement-comeback = 🧗 <b>Revancha</b>: escribir una palabra que habías fallado { $target } veces
achievement-long-memory = 🐘 <b>Memoria de elefante</b>: escribir una palabra tras { $target } días sin verla
achievement-roots = 🌱 <b>Echando raíces</b>: tener { $target } palabras en la memoria a largo plazo
achievement-tree = 🌳 <b>Árbol de palabras</b>: tener { $target } palabras en la memoria a largo plazo
achievement-forest = 🌲 <b>Todo un bosque</b>: tener { $target } palabras en la memoria a largo plazo
achievement-first-mastered = 🏆 <b>Tuya para siempre</b>: dominar una palabra
achievement-collector = 👑 <b>Coleccionista</b>: dominar { $target } palabras
achievement-week = 🔥 <b>Una semana entera</b>: lograr una racha de { $target } días
achievement-month = 📅 <b>Ya es costumbre</b>: lograr una racha de { $target } días
achievement-specialist = 🔎 <b>Especialista</b>: aprender a escribir todas las palabras de un tema de tu nivel
achievement-halfway = ⛰ <b>A medio camino</b>: aprender a escribir el { $target } % de las palabras de tu nivel
achievement-summit = 🏔 <b>La cima</b>: aprender a escribir el { $target } % de las palabras de tu nivel
achievement-polyglot = 🌍 <b>Políglota</b>: tener { $target } palabras por idioma en la memoria a largo plazo, en dos idiomas
