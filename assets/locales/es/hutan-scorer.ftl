## What to count at a real table. A form's help has at most 100 characters.

hutan-count = { $item ->
    [trees] ¿Cuántos árboles hay? Una celda con un animal no cuenta.
    [animals] La huella del área de cada animal, como 6+3.
    [complete] El valor de cada área llena y de un solo color, con animal o sin él: 4+6+2.
   *[failed] El valor de cada área empezada pero sin llenar, o con colores mezclados: 2+4.
  }
hutan-count-cards = ecosistemas
hutan-count-card = { $card ->
    [1] ¿Cuántas áreas rojas completas?
    [2] ¿Cuántas áreas amarillas completas?
    [3] ¿Cuántas áreas azules completas?
    [4] ¿Cuántas áreas grises completas?
    [5] ¿Cuántas áreas blancas completas?
    [6] ¿Cuántos árboles rojos?
    [7] ¿Cuántos árboles amarillos?
    [8] ¿Cuántos árboles azules?
    [9] ¿Cuántos árboles grises?
    [10] ¿Cuántos árboles blancos?
    [11] ¿Cuántos árboles en el anillo exterior?
    [12] Escribe 6 por cada animal del anillo exterior, o 10 por un casuario: 6+10.
    [13] ¿Cuántos animales en áreas de 2 celdas?
    [14] Escribe 7 por cada animal en un área de 4 o 5 celdas, u 11 por un tigre: 7+11.
    [15] ¿Cuántos árboles tiene el mayor grupo unido por los lados?
    [16] ¿Cuántos grupos separados de 3 árboles o más?
    [17] ¿Cuántos árboles hay en las ocho celdas que rodean cada lago? Por ejemplo, 3+0+4.
    [18] En cada lago, escribe 4 por cada animal que lo rodea, o 6 por un cálao: 4+6.
    [19] ¿Cuántos árboles hay en las esquinas de cada animal? Los de un rinoceronte, dos veces: 2+3+3.
    [20] ¿Cuántas especies distintas de animal?
    [21] ¿Cuántos cuartos tienen un animal?
    [22] ¿Cuántos cuartos tienen un área completa de tu mejor color?
    [23] Escribe 8 por cada cuarto lleno de árboles, animales y lagos, y 4 por cada orangután en él: 8+4.
   *[24] ¿Cuántas filas y columnas están llenas de árboles, animales y lagos?
  }
hutan-count-which-cards = ¿Qué cinco cartas de ecosistema había en juego?
hutan-count-tie = Hay un empate. Recorre la mesa en el orden de los turnos, empezando por quien tiene el pangolín: ¿en qué orden van los empatados?

## Impossible figures

hutan-count-no-room = { $trees } árboles{ $animals ->
    [0] { "" }
    [one] { " " }y un animal
   *[other] { " " }y { $animals } animales
  } no caben: una selva tiene { $cells } celdas sin contar los lagos. Escribe cuántos árboles hay, no sus puntos.
hutan-count-many-areas = Salen { $areas } áreas, y una selva tiene { $most } como mucho.
hutan-count-rich-areas = Las áreas completas y sin terminar suman { $points }, y todas las de una selva valen { $most } como mucho.
hutan-count-homeless = Con huellas que suman { $animals }, las áreas completas tienen que sumar más de { $complete }. El área de un animal también cuenta como completa.
hutan-count-card-over = { $name }: { $count } es demasiado. Con sus árboles, animales y áreas, el máximo es { $most }.
hutan-count-card-rates = { $name }: escribe los puntos, que van de { $low } en { $low } o de { $high } en { $high } y no pueden sumar { $count }.
hutan-count-supply = Salen { $animals } animales, y en la reserva hay { $most }.
