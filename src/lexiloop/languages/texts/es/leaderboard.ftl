go-leaderboard = 🥇 Clasificación
go-nickname = ✏️ Elegir un apodo
go-leave-leaderboard = 🚪 Dejar de participar
leaderboard-invitation =
    🥇 <b>Clasificación semanal</b>
    Ahora no participas. Para unirte, elige un apodo. Los demás participantes solo verán ese apodo y tus puntos. Puedes salir cuando quieras.
leaderboard-title = 🥇 <b>Semana del { $monday }</b>
leaderboard-place = { $rank }. { $nickname } — { $points }
leaderboard-rules = Cada palabra puntúa una vez al día: 1 punto por acertarla, o 2 si la escribes sin pistas. El lunes se empieza de cero. Los puntos de los demás se actualizan cada { $minutes } minutos.
leaderboard-rename = ✏️ Cambiar de apodo
leaderboard-left = Has salido de la clasificación y tu apodo se ha borrado.
nickname-ask = Escríbeme el apodo que verán los demás participantes.
nickname-bad = Eso no sirve como apodo.
nickname-taken = Ese apodo ya está en uso. Prueba con otro.
nickname-rules = Debe tener entre { $least } y { $most } caracteres, con al menos una letra y sin mezclar alfabetos. También valen cifras, espacios, - y _.
