settings-heading = **Tus ajustes**, para todos los servidores
settings-zone = Zona horaria: { $zone } (hora local: { $time })
settings-quiet = Horas de silencio: { $hours }. Los avisos esperan a que terminen.
settings-no-quiet = Horas de silencio: desactivadas
settings-by-dm = Los avisos llegan por mensaje directo o, si los tienes cerrados, en el hilo de la partida.
settings-in-thread = Los avisos llegan en el hilo de la partida.
settings-away = 🌴 Estás ausente hasta el { $when }: sin avisos, y cada partida detiene tu reloj hasta 21 días en total. Las reservas de tiempo de una liga siguen corriendo, y sí te avisan.
settings-language = { $name ->
    [en] Idioma: English
    [es] Idioma: Español
   *[auto] Idioma: el de mi Discord
}
settings-reminders = { $pace ->
    [often] Recordatorios frecuentes: a las 6 horas y a los 1, 2, 3, 5 y 7 días
    [seldom] Pocos recordatorios: a los 3 y 7 días
    [never] Recordatorios solo antes de un plazo
   *[usual] Recordatorios a los 1, 3 y 7 días
}
settings-away-menu = ¿Te ausentas? Di cuánto tiempo
settings-away-days = { $days ->
    [0] Ya he vuelto
    [one] Ausente 1 día
   *[other] Ausente { $days } días
}
button-hours = Zona horaria y silencio
button-dms-on = Avisarme por privado
button-dms-off = Avisarme en el hilo
form-zone = Zona horaria
form-zone-help = Una localidad, una región, un país, o algo como CET o UTC-3
form-quiet = Horas de silencio
form-quiet-help = Por ejemplo 22:30-8 o de 11 a 7. Déjalo vacío para desactivarlas.
bad-time-zone = No conozco la zona horaria «{ $typed }». Prueba con tu localidad y su región o país, como en «León, España», o con algo como UTC-3. No ha cambiado nada.
which-zone = «{ $typed }» encaja con más de una zona horaria. Elige la que marca tu hora y la guardaré con tus horas de silencio.
button-hours-again = Corregir lo que escribí
bad-quiet-hours = No entiendo «{ $typed }» como horas de silencio. Escribe dos horas distintas, como 22:30-8. No ha cambiado nada.

## Privacy

button-my-data = Descargar mis datos
button-erase = Borrar mis datos
button-erase-now = Borrar para siempre
my-data = Esto es todo lo que el bot guarda sobre ti.
erase-question = ¿Borrar tus datos? Saldrás de tus partidas en curso y perderás tus ajustes, tu clasificación y tus partidas en solitario. Los demás conservan las suyas, con tu sitio sin nombre. Los mensajes ya publicados siguen en Discord. No se puede deshacer.
erased = Tus datos se han borrado.
