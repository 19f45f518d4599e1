## Avisos por mensaje directo a quien aloja el bot

alert-backup =
    ⚠️ **Ha fallado una copia de seguridad:** { $cause }
    Se puede seguir jugando, y lo reintento cada hora. En mi máquina, `arboleda check` revisa la carpeta y el comando de copia.
alert-disk =
    ⚠️ **Mi disco está casi lleno**: quedan { $megabytes } MB. Con el disco lleno no se guarda ninguna jugada.
    Libera espacio, por ejemplo con `journalctl --vacuum-size=50M`. Las partidas seguirán solas.
alert-match =
    ⚠️ **Una partida está dañada** y no se puede jugar. Las demás siguen.
    En mi máquina, `arboleda check` dice cuál es y cómo repararla.
alert-database =
    ⚠️ **Mi base de datos está dañada**, así que las jugadas pueden fallar.
    Detenme, ejecuta `arboleda check` y restaura la última copia con `arboleda restore`.
alert-rescued =
    ⚠️ **Mi base de datos se borró o se sustituyó mientras yo funcionaba.** La he vuelto a escribir y no se ha perdido ninguna jugada. { $cause }
    Para volver a una copia de seguridad, detenme antes y usa `arboleda restore`.
alert-not-rescued =
    ⚠️ **Mi base de datos se borró o se sustituyó, y no puedo guardar jugadas.** { $cause }
    Arréglalo sin detenerme y la escribiré de nuevo. Si me detienes antes, puede que solo queden tus copias de seguridad.
alert-errors =
    ⚠️ **He tenido { $count } errores en menos de una hora.**
    Las causas están en mi registro: `journalctl --unit arboleda`. `arboleda health` y `arboleda check` pueden indicar el remedio.
alert-crash =
    ⚠️ **He vuelto a arrancar tras una caída** o un corte de luz. Las jugadas guardadas están a salvo.
    Si se repite, la causa está en mi registro: `journalctl --unit arboleda`. Comprueba que a la máquina no le falta memoria.

## La prueba de /admin

button-self-test = Probar el bot
self-test-title = **Prueba del bot**
self-test-step = { $step ->
    [thread] Un hilo
    [threads] Más hilos seguidos
    [rename] Renombrar un hilo
    [archive] Archivar un hilo
    [panel] Una imagen nueva en un panel privado
    [picture] Una imagen
    [edit] Una edición
    [dm] Un mensaje directo
    [ping] Una mención
   *[button] Un botón
}
self-test-passed = ✅ { $step } · { $ms } ms
self-test-failed = ❌ { $step } · { $remedy }
self-test-go = 👉 Ahora pulsa el botón de aquí: { $link }
self-test-verdict = { $faults ->
    [0] En este canal funciona todo lo que hace falta para jugar.
   *[other] Corrige lo marcado con ❌ y repite la prueba.
}
self-test-untidy = -# No he podido borrar algunos de mis mensajes de prueba.
self-test-message = 🧪 Esto es una prueba. La borraré enseguida.
self-test-edited = 🧪 Esto es una prueba, y la he editado. La borraré enseguida.
self-test-alt = Una mesa al comienzo de una partida
self-test-ping = { $who }, pulsa este botón para terminar la prueba.
self-test-button = Púlsame
self-test-pressed = Recibido. El informe está donde usaste `/admin`.
self-test-not-yours = Ese botón es para quien empezó la prueba.
self-test-no-press = No me llegó ninguna pulsación en { $seconds } segundos. Si lo pulsaste, comprueba que no hay otra copia del bot en marcha.
self-test-dms-closed = Permite los mensajes directos en los ajustes de privacidad de este servidor. Las partidas funcionan sin ellos.
self-test-outage = Discord no ha respondido bien. Prueba otra vez dentro de unos minutos.
self-test-automod = AutoMod lo ha bloqueado. Excluye mi rol de esa regla.
self-test-many-threads = El servidor tiene demasiados hilos abiertos. Cierra algunos.
self-test-manage-threads = Da a mi rol el permiso Gestionar hilos. Las partidas funcionan sin él.
self-test-old-picture = Discord no ha cambiado la imagen. Usa `/tablero` y `/mover` para jugar.
self-test-refused = Discord lo ha rechazado ({ $cause }). Revisa mis permisos en este canal.
