## When the computer fails

post-by-chance = ⚠️ El ordenador no ha podido pensar, así que esta jugada se eligió al azar: { $played }
hint-failed = El ordenador no ha podido pensar una pista, así que no cuenta como usada. Prueba de nuevo en un momento.
