## Each ruling has a topic, which is its title, and a rule. Pages and Goals quote the rules.

hutan-chapter = { $chapter ->
    [goal] Hutan: haz crecer una selva
    [turn] Tu turno
    [animals] Los animales y la expansión
    [pangolin] Las rondas y el pangolín
    [score] Puntuación
    [variants] Formas de jugar
    [typing] Escribir una jugada
   *[ecosystems] Cartas de ecosistema
  }

## The forest

hutan-topic-aim = El objetivo del juego
hutan-rule-aim = Llena de **flores** las áreas de tu selva, conviértelas en **árboles** y atrae **animales**. Gana quien sume más puntos.
hutan-topic-areas = Tu selva y sus áreas
hutan-rule-areas = Cada cual tiene su selva, y todas son iguales: 6 por 6 celdas, en cuatro losetas. Los arroyos la dividen en **áreas** de 2 a 5 celdas, que nunca pasan de una loseta a otra.
hutan-topic-lakes = Los lagos
hutan-rule-lakes = En un lago no se pone nada. No es de ningún área, así que no hay que llenarlo, y no une las flores que tiene a los lados.
hutan-topic-end = Cuándo acaba la partida
hutan-rule-end = La partida acaba tras 18 turnos por persona: nueve rondas de dos turnos, o 18 rondas de uno en solitario.
hutan-topic-players = Cuántos pueden jugar
hutan-rule-players = Juegan de una a cuatro personas, cada una en su selva. El mercado y los animales se comparten, y nunca se planta en la selva de un rival.
hutan-topic-credit = Quién creó Hutan
hutan-rule-credit = *Hutan: Life in the Rainforest* es un diseño de Asger Harding Granerud y Daniel Skjold Pedersen. Esta es una adaptación no oficial, con ilustraciones y textos propios.

## A turn

hutan-topic-turn = Qué se hace en un turno
hutan-rule-turn = Toma una carta, o el pangolín, y planta **todas** sus flores. Si así formas un hábitat perfecto, puedes acoger un animal.
hutan-topic-joined = Flores separadas o en diagonal
hutan-rule-joined = Las flores de una carta deben quedar **unidas por los lados**, en línea o en ángulo, con los colores en cualquier orden. No pueden ir separadas, y las esquinas no unen.
hutan-topic-touching = Dónde se puede plantar
hutan-rule-touching = Al menos una flor de la carta debe ir en una celda que ya hayas plantado, o compartir un lado con ella. Tu primera carta puede ir en cualquier sitio salvo en un lago.
hutan-topic-trees = Formar un árbol
hutan-rule-trees = Una flor va en una celda vacía, o sobre una flor de su color, y entonces forma un **árbol**. Nunca va sobre otro color, un árbol o un animal.
hutan-topic-stacked = Dos flores de una carta en una celda
hutan-rule-stacked = Cada flor de una carta necesita su propia celda, así que no puedes apilar dos para formar un árbol. Cada una sí puede caer sobre una flor de su color que ya estuviera, y así una carta forma varios árboles.
hutan-topic-across = Plantar cruzando un arroyo
hutan-rule-across = Las flores de una carta pueden cruzar un arroyo y quedar en áreas o losetas distintas. Dos celdas con un lado en común están unidas, sean del área que sean.
hutan-topic-mixed = Mezclar colores en un área
hutan-rule-mixed = Puedes mezclar colores en un área, pero queda sin terminar para siempre y no atrae ningún animal. Sus árboles sí puntúan. Cualquier área se puede empezar con cualquier color.
hutan-topic-wild = El comodín
hutan-rule-wild = El comodín ✨ es una flor de cualquier color.
hutan-topic-no-fit = No cabe ninguna carta
hutan-rule-no-fit = Si no cabe ninguna carta del mercado, toma cualquiera como una flor de cualquier color. El pangolín no cuenta como carta para esto, y aún puedes tomarlo. Si no cabe ni una flor, tomas algo y no plantas nada.
hutan-topic-pass = Pasar o descartar una flor
hutan-rule-pass = No puedes pasar ni dejar una flor sin plantar. Mientras quepa alguna carta, debes tomar una que quepa, o el pangolín, aunque te reste puntos.
hutan-topic-moving = Mover o quitar lo plantado
hutan-rule-moving = Lo que plantas se queda donde está. No puedes moverlo, quitarlo ni cambiarlo de color.
hutan-topic-endless = Si se agotan las flores o los árboles
hutan-rule-endless = Las flores y los árboles no se agotan nunca. Solo los animales son limitados.

## Animals

hutan-topic-habitat = Cómo conseguir un animal
hutan-rule-habitat = Si tu carta deja un área toda de árboles de un color, es un **hábitat perfecto**, y puedes acoger el animal de ese color.
hutan-topic-animal-cell = Dónde va el animal
hutan-rule-animal-cell = El animal ocupa el lugar de un árbol que tu carta acabe de formar en ese hábitat. Si formó varios allí, eliges tú.
hutan-topic-animal-later = Rechazar un animal o ponerlo después
hutan-rule-animal-later = El animal es opcional, pero llega en ese turno o nunca.
hutan-topic-one-animal = Dos animales en un turno
hutan-rule-one-animal = Llega como mucho un animal por turno, y uno por área. Si una carta forma dos hábitats perfectos, eliges uno, y el otro se queda sin animal para siempre.
hutan-topic-spread = La expansión
hutan-rule-spread = Un animal recién llegado permite la **expansión**: una flor en cada celda que comparta un lado con él, cada una de cualquier color y en cualquier área. Forman árboles y llenan áreas como las demás, y nunca van sobre un lago, un árbol, un animal u otro color.
hutan-topic-partial-spread = Una expansión parcial
hutan-rule-partial-spread = La expansión es opcional: planta en todas las celdas junto al animal, en algunas o en ninguna. Lo que no plantes no se guarda para después.
hutan-topic-spread-animal = Un segundo animal por la expansión
hutan-rule-spread-animal = La expansión nunca trae otro animal. Si forma el último árbol de un área, esa área no tendrá animal, ni entonces ni después.
hutan-topic-species = El animal de cada color
hutan-rule-species = ❤️ rojo: orangután · ⭐ amarillo: tigre · 🔷 azul: casuario · ⚪ blanco: rinoceronte · 🔳 gris: cálao
hutan-topic-supply = Cuántos animales hay
hutan-rule-supply = Hay 3 animales de cada color para toda la mesa, o 2 si juegan justo dos personas. Puedes llevarte varios iguales.
hutan-topic-no-animal = No quedan animales
hutan-rule-no-animal = Si no queda ningún animal de ese color, no hay animal ni expansión. No puedes tomar uno de otra especie ni el de un rival. El área y sus árboles sí puntúan.

## Rounds

hutan-topic-rounds = Las rondas y el orden de juego
hutan-rule-rounds = Quien tiene el pangolín abre la ronda, y se sigue en orden hasta que todos hayan jugado dos turnos. El orden se sortea, y el primero abre la ronda 1.
hutan-topic-market = El mercado
hutan-rule-market = Cada ronda tiene un **mercado** nuevo de 3, 5 o 7 cartas, para dos, tres o cuatro jugadores. No se repone, y los siguientes son secretos.
hutan-topic-deck = Las cartas del mazo
hutan-rule-deck = El mazo tiene 70 cartas: 5 comodines, 3 de cada pareja de colores, iguales o no, y 2 de cada trío de colores distintos.
hutan-topic-pangolin = El pangolín
hutan-rule-pangolin = Tras el primer turno de la ronda, puedes tomar el **pangolín** en vez de una carta, para plantar una flor de cualquier color. Además abres la ronda siguiente: si también cerraste esta, juegas dos veces seguidas.
hutan-topic-pangolin-first = Tomar el pangolín en el primer turno
hutan-rule-pangolin-first = El pangolín entra en el mercado tras el primer turno de la ronda. Por eso quien la abre no puede tomarlo hasta su segundo turno, y los demás sí pueden en el primero.
hutan-topic-pangolin-last = Si nadie toma el pangolín
hutan-rule-pangolin-last = En cada ronda se gastan todas las cartas y el pangolín. Si nadie lo ha tomado antes, debe hacerlo quien juega el último turno.

## Scoring

hutan-topic-score = Qué puntúa
hutan-rule-score =
    - { hutan-rule-tree-points }
    - { hutan-rule-complete }
    - { hutan-rule-unfinished }
    - { hutan-rule-footprint }
hutan-topic-tree-points = Puntos por árboles y flores
hutan-rule-tree-points = Cada **árbol** suma 2, en cualquier área. Una flor no puntúa por sí sola.
hutan-topic-complete = Un área completa
hutan-rule-complete = Un área llena de un solo color está **completa** y suma su valor. Basta con flores.
hutan-topic-unfinished = Un área sin terminar o sin tocar
hutan-rule-unfinished = Un área a medias o mezclada está **sin terminar** y resta su valor, una sola vez. Una sin tocar vale 0.
hutan-topic-footprint = Puntos por un animal
hutan-rule-footprint = Un **animal** suma la 🐾 huella de su área, además del valor del área. Su celda deja de ser un árbol y pierde esos 2 puntos.
hutan-topic-values = Cuánto vale cada área
hutan-rule-values = Las áreas de 2, 3, 4 y 5 celdas valen 2, 4, 6 y 8, y sus huellas, 3, 6, 9 y 12.
hutan-topic-negative = Puntos en negativo
hutan-rule-negative = Los puntos se muestran como si la partida acabara ahora; por eso suelen empezar en negativo. Solo cuentan los del final.
hutan-topic-tie = Un empate
hutan-rule-tie = Un empate lo gana quien jugaría antes en otra ronda: quien tiene el pangolín, y luego quienes le siguen. La victoria nunca se comparte.

## Ways to play

hutan-topic-family = La variante familiar
hutan-rule-family = En la variante **familiar** no hay expansión, y las áreas sin terminar o mezcladas no restan.
hutan-topic-advanced = La variante avanzada
hutan-rule-advanced = En la variante **avanzada** salen al azar cinco de las 24 cartas de ecosistema. Las cinco puntúan para todos, además de los puntos de siempre.
hutan-topic-solo = Jugar en solitario
hutan-rule-solo = En **solitario** juegas 18 turnos, cada uno con tres cartas nuevas: tomas una y las otras se van. No hay pangolín, y hay 3 animales de cada color.
hutan-topic-stars = Las estrellas en solitario
hutan-rule-stars = En solitario, las **estrellas** llegan con 50, 60, 70, 80 y 90 puntos; con ecosistemas, con 80, 100, 120, 135 y 150.
hutan-topic-scenarios = Los escenarios
hutan-rule-scenarios = Cada **escenario**, de la A a la N, tiene una selva y unos ecosistemas fijos. En solitario tiene además una puntuación que alcanzar, de 75 en el A a 150 en el N.
hutan-topic-layout = Colocar las losetas
hutan-rule-layout = El **terreno** lleva una loseta de cada color, por cualquier cara y con cualquier giro. Sale al azar, salvo que lo elija quien crea la partida; hay uno fijo para la primera.
hutan-topic-typing = Escribir una jugada
hutan-rule-typing =
    Con los botones puedes hacer cualquier jugada, pero si prefieres escribir tienes `/mover`. Las columnas van de la A a la F desde la izquierda, y las filas del 1 al 6 desde abajo.
    - `2 rojo b3 amarillo b4` toma la carta 2 y planta sus dos flores.
    - `2 b3 b4` hace lo mismo, con los colores en el orden de la carta o en el único que encaje.
    - `rojo b3 amarillo b4` basta cuando solo encaja una carta.
    - `pangolín gris a4` toma el pangolín.
    - `1 a4 a5 animal a4` pone además un animal en a4.
    - `1 a4 a5 animal a4 azul b4` añade una flor azul de expansión en b4.

    Dan igual las mayúsculas, las tildes y las comas, y también vale el inglés.

## Ecosystem cards

hutan-topic-terms = Borde, alrededor, arboleda, cuarto, cubierto
hutan-rule-terms =
    - El **borde** es el anillo exterior de tu selva, de 20 celdas.
    - **Alrededor** de un lago están las ocho celdas, esquinas incluidas.
    - Una **arboleda** son árboles de cualquier color unidos por los lados.
    - Un **cuarto** es una loseta de 3×3.
    - Un árbol, un animal o un lago **cubren** una celda; una flor, no.
    - Un animal nunca cuenta como árbol.
hutan-topic-ecosystem = Ecosistema { $card }: { $name }
hutan-rule-ecosystem =
    { $rule }
    -# { $dealt ->
        [yes] Esta carta de ecosistema está en esta partida.
        [no] Esta carta de ecosistema no está en esta partida.
       *[unknown] Una carta de ecosistema solo cuenta en las partidas que la tienen.
    }
