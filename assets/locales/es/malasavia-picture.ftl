malasavia-picture-turn = En turno
malasavia-picture-winner = Gana
malasavia-picture-order = Orden por ronda
malasavia-picture-boxes = Casillas
malasavia-picture-none = Esta hoja no tiene.
malasavia-picture-arrows = Flechas por usar
malasavia-picture-shapes = Formas
malasavia-picture-shape = Forma { $number }
malasavia-picture-missions = Misiones
malasavia-picture-light = Luz
malasavia-picture-shaded = Sin luz
malasavia-picture-claims = Formas y misiones
malasavia-picture-goals = Objetivos
malasavia-picture-outline = Tu especie y su envergadura
malasavia-picture-no-trees = Aún no hay árboles
malasavia-picture-no-goals = No hay formas ni misiones en juego

## Notes on the illustrations of the rules

malasavia-guide-lit = Rama más alta de su columna: +1
malasavia-guide-shaded = Árbol sin luz: −1
malasavia-guide-mound = Siembra en los montículos
malasavia-guide-goals = Cumple primero un objetivo: +1
malasavia-guide-supply = Tus semillas y grupos de ramas
malasavia-guide-sun = El sol dice de quién es la columna
malasavia-guide-outline = Las ramas no salen de tu envergadura
malasavia-guide-bud = Cada rama se une a otra de su árbol
malasavia-guide-trunk = El tronco va justo sobre la semilla
malasavia-guide-seed = Un árbol nace de una semilla
malasavia-guide-forest = Bosque: sembrar, poner
malasavia-guide-species = Especie: ampliar
malasavia-guide-apart = Dos árboles que se tocan no se unen
malasavia-guide-blocked = Con otra semilla encima, esta nunca crecerá
