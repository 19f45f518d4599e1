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
alert-errors =
    ⚠️ **He tenido { $count } errores en menos de una hora.**
    Las causas están en mi registro: `journalctl --unit arboleda`. `arboleda health` y `arboleda check` pueden indicar el remedio.
alert-crash =
    ⚠️ **He vuelto a arrancar tras una caída** o un corte de luz. Las jugadas guardadas están a salvo.
    Si se repite, la causa está en mi registro: `journalctl --unit arboleda`. Comprueba que a la máquina no le falta memoria.
