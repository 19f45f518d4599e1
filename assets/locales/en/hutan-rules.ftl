## Each ruling has a topic, which is its title, and a rule. Pages and Goals quote the rules.

hutan-chapter = { $chapter ->
    [goal] Hutan: grow a rainforest
    [turn] Your turn
    [animals] Animals and the spread
    [pangolin] Rounds and the pangolin
    [score] Scoring
    [variants] Ways to play
    [typing] Typing a move
   *[ecosystems] Ecosystem cards
  }

## The forest

hutan-topic-aim = The aim of the game
hutan-rule-aim = Fill the areas of your forest with **flowers**, grow those into **trees**, and attract **animals**. The highest score wins.
hutan-topic-areas = Your forest and its areas
hutan-rule-areas = Everyone has a forest of their own, all laid out alike: 6 by 6 cells, in four tiles. Streams split it into **areas** of 2 to 5 cells, which never cross tiles.
hutan-topic-lakes = Lakes
hutan-rule-lakes = Nothing goes on a lake. It belongs to no area, so you need not fill it, and it does not join the flowers on either side of it.
hutan-topic-end = When the match ends
hutan-rule-end = A match ends after 18 turns each: nine rounds of two turns, or 18 rounds of one when you play alone.
hutan-topic-players = How many can play
hutan-rule-players = One to four can play, each in their own forest. You share the market and the animals, and never plant in a rival's forest.
hutan-topic-credit = Who made Hutan
hutan-rule-credit = *Hutan: Life in the Rainforest* was designed by Asger Harding Granerud and Daniel Skjold Pedersen. This is an unofficial adaptation, with its own art and words.

## A turn

hutan-topic-turn = What to do in a turn
hutan-rule-turn = Take one card, or the pangolin, and plant **all** its flowers. If that makes a perfect habitat, you may then welcome an animal.
hutan-topic-joined = Flowers apart, or corner to corner
hutan-rule-joined = A card's flowers must be joined **side to side**, in a line or a bend, with the colours in any order. They cannot go apart, and corners do not join.
hutan-topic-touching = Where you may plant
hutan-rule-touching = At least one of a card's flowers must go on, or share a side with, a cell that you have planted. Your first card may go anywhere but on a lake.
hutan-topic-trees = Growing a tree
hutan-rule-trees = A flower goes on an empty cell, or on a flower of its own colour, which makes a **tree**. It never goes on another colour, a tree or an animal.
hutan-topic-stacked = Two flowers of a card on one cell
hutan-rule-stacked = Each flower of a card needs a cell of its own, so one card cannot stack two into a tree. Each may land on a flower of its colour that was already there, so a card can grow several trees.
hutan-topic-across = Planting across a stream
hutan-rule-across = A card's flowers may lie across a stream, in different areas or tiles. Cells that share a side are joined, whatever area they are in.
hutan-topic-mixed = Mixing colours in an area
hutan-rule-mixed = You may mix colours in an area, but it then stays unfinished for good and attracts no animal. Its trees still score. Any colour may begin any area.
hutan-topic-wild = The wild card
hutan-rule-wild = The wild card ✨ is one flower of any colour.
hutan-topic-no-fit = No card fits
hutan-rule-no-fit = If no card in the market fits, take any as one flower of any colour. The pangolin is no card for this test, and you may still take it. With no room for even one flower, take something and plant nothing.
hutan-topic-pass = Passing, or leaving a flower out
hutan-rule-pass = You cannot pass or leave a flower out. While any card fits, you must take one that does, or the pangolin, even if it costs you points.
hutan-topic-moving = Moving or removing what is planted
hutan-rule-moving = What you plant stays where it is. You cannot move it, remove it or change its colour.
hutan-topic-endless = Running out of flowers or trees
hutan-rule-endless = Flowers and trees never run out. Only the animals are limited.

## Animals

hutan-topic-habitat = How to get an animal
hutan-rule-habitat = When your card leaves an area all trees of one colour, it is a **perfect habitat**, and you may welcome that colour's animal.
hutan-topic-animal-cell = Where the animal goes
hutan-rule-animal-cell = The animal takes the place of a tree that your card has just grown in that habitat. If it grew several there, you choose.
hutan-topic-animal-later = Declining an animal, or taking it later
hutan-rule-animal-later = An animal is optional, but it comes in that turn or never.
hutan-topic-one-animal = Two animals in one turn
hutan-rule-one-animal = At most one animal comes in a turn, and one to an area. If a card makes two perfect habitats, you choose one, and the other never gets its animal.
hutan-topic-spread = The spread
hutan-rule-spread = A new animal may **spread** one flower on each cell that shares a side with it, each in any colour and any area. These grow trees and fill areas like any others, and never go on a lake, a tree, an animal or another colour.
hutan-topic-partial-spread = A partial spread
hutan-rule-partial-spread = The spread is optional: plant on all the cells beside the animal, on some or on none. What you leave out cannot be spread later.
hutan-topic-spread-animal = A second animal from a spread
hutan-rule-spread-animal = A spread never brings another animal. If it grows an area's last tree, that area gets no animal, then or later.
hutan-topic-species = Each colour's animal
hutan-rule-species = ❤️ red: orangutan · ⭐ yellow: tiger · 🔷 blue: cassowary · ⚪ white: rhinoceros · 🔳 grey: hornbill
hutan-topic-supply = How many animals there are
hutan-rule-supply = The table shares 3 animals of each colour, or 2 with exactly two players. One player may take several of a kind.
hutan-topic-no-animal = No animal left
hutan-rule-no-animal = If no animal of that colour is left, you get no animal and no spread. You cannot take another kind, or a rival's. The area and its trees still score.

## Rounds

hutan-topic-rounds = Rounds and the order of play
hutan-rule-rounds = The pangolin's holder opens each round, and play goes round the table until everyone has had two turns. Seats are drawn at random, and the first seat opens round 1.
hutan-topic-market = The market
hutan-rule-market = Each round has a new **market** of 3, 5 or 7 cards, for two, three or four players. It is not refilled, and later markets are secret.
hutan-topic-deck = The cards of the deck
hutan-rule-deck = The deck has 70 cards: 5 wild ones, 3 of each pair of colours, equal or not, and 2 of each set of three different colours.
hutan-topic-pangolin = The pangolin
hutan-rule-pangolin = After a round's first turn, you may take the **pangolin** instead of a card, to plant one flower of any colour. You then open the next round, so if you also ended this one, you move twice running.
hutan-topic-pangolin-first = Taking the pangolin on a first turn
hutan-rule-pangolin-first = The pangolin joins the market after the round's first turn. So whoever opens the round cannot take it until their second turn, and everyone else may take it on their first.
hutan-topic-pangolin-last = If nobody takes the pangolin
hutan-rule-pangolin-last = A round uses up every card and the pangolin. If nobody has taken it by the round's last turn, that player must.

## Scoring

hutan-topic-score = What scores
hutan-rule-score =
    - { hutan-rule-tree-points }
    - { hutan-rule-complete }
    - { hutan-rule-unfinished }
    - { hutan-rule-footprint }
hutan-topic-tree-points = Points for trees and flowers
hutan-rule-tree-points = Each **tree** scores 2, in any area. A flower scores nothing by itself.
hutan-topic-complete = A complete area
hutan-rule-complete = An area filled in one colour is **complete**, and wins its value. Flowers are enough.
hutan-topic-unfinished = An unfinished or untouched area
hutan-rule-unfinished = An area that is only begun, or mixed, is **unfinished**, and loses its value once. An untouched one scores 0.
hutan-topic-footprint = Points for an animal
hutan-rule-footprint = An **animal** scores its area's 🐾 footprint, on top of the area's value. Its cell is no longer a tree, and loses those 2 points.
hutan-topic-values = What each area is worth
hutan-rule-values = Areas of 2, 3, 4 and 5 cells are worth 2, 4, 6 and 8, with footprints of 3, 6, 9 and 12.
hutan-topic-negative = A score below zero
hutan-rule-negative = Scores are shown as if the match ended now, so they often start below zero. Only the last one counts.
hutan-topic-tie = A tie
hutan-rule-tie = A tie goes to whoever would move first in another round: the pangolin's holder, and then the seats after theirs. The win is never shared.

## Ways to play

hutan-topic-family = The family variant
hutan-rule-family = In the **family** variant, animals do not spread flowers, and unfinished or mixed areas cost nothing.
hutan-topic-advanced = The advanced variant
hutan-rule-advanced = In the **advanced** variant, five of the 24 ecosystem cards are drawn at random. Everybody scores all five, on top of the usual points.
hutan-topic-solo = Playing solo
hutan-rule-solo = In **solo** play you have 18 turns, each with three new cards: take one, and the others leave. There is no pangolin, and there are 3 of each animal.
hutan-topic-stars = Solo stars
hutan-rule-stars = Solo **stars** come at 50, 60, 70, 80 and 90 points, or with ecosystems at 80, 100, 120, 135 and 150.
hutan-topic-scenarios = Scenarios
hutan-rule-scenarios = Each **scenario**, from A to N, has a set forest and set ecosystems. Played alone, it has a score to reach, from 75 in A to 150 in N.
hutan-topic-layout = Laying out the tiles
hutan-rule-layout = The **layout** has one tile of each colour, on either side and turned any way. It is random unless the host chooses one, such as the set forest for a first game.
hutan-topic-typing = Typing a move
hutan-rule-typing =
    The buttons can make any move, but `/move` is there if you prefer to type. Columns run a to f from the left, and rows 1 to 6 from the bottom.
    - `2 red b3 yellow b4` takes card 2 and plants its two flowers.
    - `2 b3 b4` does the same, with the colours in the card's order, or in the only order that fits.
    - `red b3 yellow b4` is enough when only one card fits.
    - `pangolin grey a4` takes the pangolin.
    - `1 a4 a5 animal a4` also puts an animal on a4.
    - `1 a4 a5 animal a4 blue b4` then spreads a blue flower on b4.

    Capitals and commas make no difference, and Spanish works too.

## Ecosystem cards

hutan-topic-terms = Edge, around, grove, quarter, covered
hutan-rule-terms =
    - The **edge** is your forest's outer ring of 20 cells.
    - The cells **around** a lake are all eight, corners included.
    - A **grove** is trees of any colours, joined side to side.
    - A **quarter** is one 3×3 tile.
    - A tree, an animal or a lake **covers** a cell, and a flower does not.
    - An animal never counts as a tree.
hutan-topic-ecosystem = Ecosystem { $card }: { $name }
hutan-rule-ecosystem =
    { $rule }
    -# { $dealt ->
        [yes] This ecosystem card is in this match.
        [no] This ecosystem card is not in this match.
       *[unknown] An ecosystem card counts only in a match that has it.
    }
