## What to count at a real table. A form's help has at most 100 characters.

malasavia-count = { $item ->
    [light] ¿En cuántas columnas es suya la rama más alta?
    [shaded] ¿Cuántos de sus árboles tienen ramas, pero ninguna con luz?
    [shapes] ¿Cuántas formas ha conseguido?
   *[missions] ¿Cuántas misiones ha conseguido?
  }
malasavia-count-over = { $item ->
    [light] { $count } ramas con luz son demasiadas: hay una por columna, y el bosque tiene como mucho { $most } columnas.
    [shaded] { $count } árboles sin luz son demasiados: cada jugador tiene como mucho { $most } semillas.
    [shapes] { $count } formas son demasiadas: cada una se consigue una vez, y hay como mucho { $most }.
   *[missions] { $count } misiones son demasiadas: cada una se consigue una vez, y hay { $most }.
  }{ $ours ->
    [0] { "" }
   *[other] { " " }Si la hoja no era la de Arboleda, elige **Hoja propia** en **Jugadores y variante**.
  }
