## Each ruling has a topic, which is its title, and a rule. Pages and Goals quote the rules.

malasavia-chapter =
    { $chapter ->
        [aim] Malasavia: la lucha por la luz
        [turn] Tu turno
        [boxes] Canjear una semilla
        [claims] Formas y misiones
        [typing] Escribir una jugada
        [rulings] Nuestras hojas y nuestros criterios
       *[sheet] Esta partida
    }
# It comes before whatever the published rules leave open.
malasavia-ours = ⚖️ *Criterio nuestro:*

## Scoring

malasavia-topic-aim = El objetivo del juego
malasavia-rule-aim = Juegan de dos a cuatro personas. Cada una es una especie de árbol, y todas compiten por el sol en el mismo bosque. Gana quien tenga más puntos.
malasavia-topic-score = Qué puntúa
malasavia-rule-score =
    - **+1** por cada columna cuya rama más alta sea tuya.
    - **−1** por cada árbol tuyo con ramas pero sin luz.
    - **+1** por cada forma o misión que cumplas antes que nadie.
malasavia-topic-light = La luz
malasavia-rule-light = El sol cae en vertical, así que solo tiene **luz** la rama más alta de cada columna, por baja que esté. Da **+1** a su dueño. Cualquiera puede quitársela creciendo por encima, de modo que solo cuenta el bosque final.
malasavia-topic-shade = Un árbol sin luz
malasavia-rule-shade = Un árbol con ramas pero ninguna con luz da **−1**, mida lo que mida y lo tape quien lo tape, aunque seas tú. Una rama con luz lo salva, y puede seguir creciendo.
malasavia-topic-seed-light = Las semillas y la luz
malasavia-rule-seed-light = { malasavia-ours } una semilla no recibe luz ni da sombra.
malasavia-topic-unspent = Semillas sin ramas y lo que sobra
malasavia-rule-unspent = Una semilla sin ramas no suma ni resta, aunque cuenta para Suelo y Extremos. Las semillas y los grupos sin gastar no valen nada.
malasavia-topic-end = Cuándo acaba la partida
malasavia-rule-end = La partida acaba cuando nadie puede jugar.
malasavia-topic-tie = Un empate
malasavia-rule-tie = { malasavia-ours } quienes empatan comparten la victoria. No hay desempate.

## A turn

malasavia-topic-turn = Qué se hace en un turno
malasavia-rule-turn = Gasta una **semilla**, un **grupo** de ramas o ambas cosas en ese orden. La semilla se siembra o se canjea por una casilla.
malasavia-topic-seed-first = Primero la semilla o el grupo
malasavia-rule-seed-first = { malasavia-ours } la semilla va antes que el grupo. Puedes sembrar un árbol y ponerle ramas en el mismo turno, pero no poner ramas y luego sembrar.
malasavia-topic-sow = Dónde sembrar
malasavia-rule-sow = **Siembra** en cualquier montículo vacío, aunque esté junto a otro árbol. Solo hay montículos en las tres filas de abajo.
malasavia-topic-group = Poner un grupo
malasavia-rule-group = Todas las ramas de un grupo se ponen una a una en los árboles tuyos que quieras, así que puedes repartirlas entre varios.
malasavia-topic-whole-group = Poner parte de un grupo
malasavia-rule-whole-group = { malasavia-ours } un grupo se pone entero o no se pone. No puedes guardar ni descartar parte de sus ramas.
malasavia-topic-trunk = El tronco
malasavia-rule-trunk = La primera rama de un árbol, el **tronco**, va justo encima de su semilla. { malasavia-ours } sale de un grupo y cuenta como rama para todo.
malasavia-topic-joined = Dónde puede ir una rama
malasavia-rule-joined = Tras el tronco, cada rama va en una celda vacía encima, debajo o al lado de otra del mismo árbol, dentro de tu envergadura. { malasavia-ours } las esquinas no unen.
malasavia-topic-outline = Tu envergadura
malasavia-rule-outline = Tu **envergadura** es la silueta de tu especie. Vale para todos tus árboles, y ninguna rama se sale de ella. { malasavia-ours } se mide desde la semilla de cada árbol y nunca se refleja.
malasavia-topic-pass = Pasar o no tener jugada
malasavia-rule-pass = No puedes pasar. { malasavia-ours } si puedes jugar, debes hacerlo, aunque te perjudique. Si no puedes, se te salta.
malasavia-topic-order = El orden de juego
malasavia-rule-order = Tras la ronda 1 el orden se invierte para siempre, así que quien la cierra juega dos veces seguidas. Con tres jugadores es 1 2 3, y luego 3 2 1 en todas las demás rondas.

## Boxes

malasavia-topic-trade = Canjear una semilla por una casilla
malasavia-rule-trade = En vez de sembrar una semilla, puedes **canjearla** por una casilla, que da un grupo o flechas. Las casillas son de todos. { malasavia-ours } cada una se canjea una vez por partida, también las de azar.
malasavia-topic-new-group = Conseguir más ramas
malasavia-rule-new-group = 🌿 Una casilla de **grupo** te da esas ramas, para ponerlas en este mismo turno o después. Necesita un hueco libre.
malasavia-topic-slots = Los huecos
malasavia-rule-slots = Cada grupo que consigues, también al azar, ocupa un **hueco**. Sin huecos libres, solo puedes canjear flechas. { malasavia-ours } gastar un grupo no libera su hueco.
malasavia-topic-arrows = Las flechas
malasavia-rule-arrows = 📐 Cada **flecha** añade en el acto una celda a tu envergadura, para árboles viejos y nuevos: un paso hacia ese lado desde cualquiera de sus celdas, dentro de la zona punteada. La siguiente puede seguir desde ahí o partir de otro sitio. La semilla no es parte de la envergadura.
malasavia-topic-lost-arrows = Guardar flechas, o flechas que no caben
malasavia-rule-lost-arrows = Las flechas no se guardan. { malasavia-ours } hay que usar todas las que quepan, y las demás se pierden. Puedes canjear una casilla aunque no quepa ninguna.
malasavia-topic-random = Las casillas al azar
malasavia-rule-random = 🎲 Una casilla **al azar** tira un dado, y su tabla te da un grupo o flechas. Ves el resultado y después terminas tu turno.
malasavia-topic-dice = Los dados
malasavia-rule-dice = { malasavia-ours } los dados se tiran al empezar y son secretos hasta que hacen falta, así que nadie cuenta dedos. Una tabla puede repetir resultado.

## Shapes and missions

malasavia-topic-claims = Ganar una forma o misión
malasavia-rule-claims = Quien primero cumple cada forma o misión gana **+1**, y lo conserva pase lo que pase. Solo cuentan tus semillas y tus árboles.
malasavia-topic-shapes = Formas reflejadas o giradas
malasavia-rule-shapes = Un árbol debe coincidir con el dibujo de la **forma**. { malasavia-ours } vale reflejada, pero no girada, y sin ramas de más ni de menos.
malasavia-topic-claim-time = Varios objetivos, y cuándo se comprueban
malasavia-rule-claim-time = Te llevas todos los objetivos libres que cumplas: una jugada puede ganar varios, y un árbol puede hacer una forma tras otra al crecer. { malasavia-ours } se comprueban tras la jugada completa, no entre rama y rama.
malasavia-topic-missions = Las misiones
malasavia-rule-missions =
    { $missions }
    { $source ->
        [ours] { malasavia-ours } nuestras hojas usan las diez.
       *[custom] Estas son las misiones de la hoja de esta partida.
    }
malasavia-topic-mission = Misión: { $name }
malasavia-rule-mission =
    Lo que pide: { $goal }. { $mission ->
        [floor] No necesitan ramas.
        [edges] No necesitan ramas, y vale cualquier altura. { malasavia-ours } hacen falta los dos lados.
        [three-trees] Basta el tronco, pero no una semilla sola.
        [tall-pair] Cada uno necesita tres filas o más. La del tronco cuenta, y la de la semilla, no.
        [neighbours] Vale cualquier altura. { malasavia-ours } se miran las semillas, no las ramas.
        [touching] { malasavia-ours } no basta una esquina.
        [wide] Un mismo árbol necesita ramas en cinco columnas o más.
        [ceiling] Puede llegar cualquiera de tus árboles.
        [twelve] Se suman todos tus árboles, troncos incluidos, con luz o sin ella.
       *[gambler] Vale cualquiera de los dos tipos. Se gana con el canje, salga lo que salga en el dado.
    }
    { malasavia-rule-claims }
malasavia-topic-shape = Forma: { $name }
malasavia-rule-shape =
    Con la semilla en { $seed }, tiene ramas en { $cells }.{ $source ->
        [ours] {" "}Inventamos esta forma para nuestras hojas.
       *[custom] {""}
    }
    { malasavia-rule-shapes }
malasavia-not-on-sheet = -# No está en la hoja de esta partida.

## Typing, sheets and rulings

malasavia-topic-typing = Escribir una jugada
malasavia-rule-typing =
    Cualquier jugada se puede hacer con los botones, y también con `/mover`. La celda a1 está abajo a la izquierda.
    - `sembrar d1 poner d2 d3` siembra una semilla y gasta un grupo de 2.
    - `poner h4` gasta un grupo de 1 y ninguna semilla.
    - `canjear 1 poner c3 e3 d4` canjea la casilla 1 y gasta un grupo de 3.
    - `canjear 7 ampliar b3 a3` canjea flechas. Las celdas que siguen a `ampliar` son las del dibujo de la especie.
    - `poner f5@g3` indica el árbol por su semilla; hace falta cuando la rama podría ser de dos.
    - `canjear 9`, si la casilla es al azar, se envía sin nada más. Tras la tirada, envía `ampliar …`, `poner …` o ambas cosas, o `listo` si no haces ninguna.
malasavia-topic-sheets = Nuestras hojas y el juego publicado
malasavia-rule-sheets = Las reglas publicadas de Malasavia no indican su autoría. Teníamos su texto, pero no la hoja impresa, así que **nuestras hojas son una reconstrucción**: los bosques, envergaduras, casillas, tablas y formas son invención nuestra. En una sala, **Cambiar** y luego **Hoja** te deja crear o imprimir otra.
malasavia-topic-occupied = Dos cosas en una celda
malasavia-rule-occupied = { malasavia-ours } en una celda cabe una semilla o una rama, sea de quien sea. Nada la atraviesa ni la sustituye.
malasavia-topic-blocked = Bloquear una semilla
malasavia-rule-blocked = { malasavia-ours } una semilla o una rama pueden ocupar la celda que otra semilla necesitaba para su tronco. Esa semilla se queda sin ramas para siempre, y no resta.
malasavia-topic-separate = Árboles que se tocan
malasavia-rule-separate = Los árboles pueden tocarse, pero siguen siendo distintos. Una rama es de un solo árbol para siempre, y si podría ser de dos tuyos, eliges tú.
malasavia-topic-mounds = Por qué hay pocos montículos altos
malasavia-rule-mounds = { malasavia-ours } nuestras hojas tienen pocos montículos en las filas 2 y 3, porque más darían ventaja al último jugador.
malasavia-topic-supplies = Con qué empieza cada jugador
malasavia-rule-supplies = Semillas por jugador: { $seeds }. Ramas por grupo, al empezar: { $groups }. Huecos: { $slots }.
malasavia-this-sheet =
    { $source ->
        [ours] Se juega con nuestra hoja reconstruida.
       *[custom] Se juega con una hoja propia.
    } El bosque mide { $columns } por { $rows }. Formas: { $shapes }.
