## How to play

hutan-how-to-play =
    {""}**Aim:** grow the forest worth the most points, in 18 turns.
    {""}**Your turn:** take a card and plant all its flowers, joined side to side, on or beside what you have. Keep to one colour in each area.
    {""}**Points:**
    - A flower on a flower of its colour makes a **tree**: +2.
    - An area full of one colour's trees attracts an **animal**: its 🐾 number.
hutan-how-areas-score = - An **area** filled in one colour wins its number. Unfinished or mixed, it loses as much.
hutan-how-areas-score-family = - An **area** filled in one colour wins its number. In this family match, unfinished ones cost nothing.
hutan-how-ecosystems-score = - Five **ecosystem** cards add more: see Goals.

## Why a score changes

hutan-reason-trees = { $count ->
    [one] tree
   *[other] trees ×{ $count }
  }
hutan-reason-begins = begins an area (+{ $value } once filled)
hutan-reason-mixes = begins an area in mixed colours
hutan-reason-fills = fills an area
hutan-reason-fills-begun = fills an area (−{ $value } becomes +{ $value })
hutan-reason-ecosystem = ecosystem: { $name }

## A queued move

hutan-words-planting = { $slot ->
    [pangolin] Pangolin
   *[card] Card { $slot }
  }: { $count ->
    [0] no room to plant anything
   *[other] { $flowers }
  }
hutan-words-animal = { $before }, animal on { $cell }
hutan-words-spread = { $before }, spread: { $flowers }

## Goals

hutan-goals-page = { $topic ->
    [areas] Areas
    [animals] Animals
   *[ecosystems] Ecosystems
  }
hutan-goals-heading = ## { hutan-goals-page }
hutan-goals-area = - { $shape } { $colour } on { $cells }: { $gain }
hutan-goals-tally = Filled: { $filled } · Mixed: { $mixed } · Untouched: { $untouched }
hutan-goals-animal = - { $shape } { $animal }: { $count ->
    [0] none left.
   *[other] { $count } left.
  }
hutan-goals-home = { $left } Your area { $cells } needs { $count ->
    [one] 1 more flower
   *[other] { $count } more flowers
  }, for **+{ $points }**.
hutan-goals-ecosystem = { hutan-ecosystem-line } You have **{ $points }** so far.

## Lessons

hutan-lesson-plant = Planting
hutan-lesson-plant-idea =
    The forest worth most points wins. Streams split yours into **areas**. Fill one in one colour to earn its first number (🐾 is for animals).
    A card's flowers go side by side, and one must touch what you have.
hutan-lesson-plant-task = Take any card and plant both flowers in one area.
hutan-lesson-trees = Trees
hutan-lesson-trees-idea = Plant a flower on a flower of the same colour, and it grows into a **tree**, worth 2 points.
hutan-lesson-trees-task = Grow two trees with one card.
hutan-lesson-mixed = One colour to an area
hutan-lesson-mixed-idea = An area with two colours can never pay, and costs its number for good. These cards all have two colours, but their flowers may lie across a stream.
hutan-lesson-mixed-task = Plant a card without mixing any area.
hutan-lesson-fill = Filling an area
hutan-lesson-fill-idea = An area that you have begun costs its number until you fill it in one colour. Then it pays that number. A card's spare flower can go across a stream.
hutan-lesson-fill-task = Fill the blue area, in blue.
hutan-lesson-unfinished = Unfinished areas
hutan-lesson-unfinished-idea = This is your last turn. An area left unfinished or mixed costs its number, while an untouched one costs nothing. More flowers are not always better.
hutan-lesson-unfinished-task = End with no area that costs points.
hutan-lesson-animal = Animals
hutan-lesson-animal-idea = When an area becomes all trees of one colour, an **animal** may move in at once and earn the 🐾 number, as on f5. Card 2 is one flower of any colour.
hutan-lesson-animal-task = Grow the last yellow tree, then welcome the tiger.
hutan-lesson-spread = The spread
hutan-lesson-spread-idea = A new animal may **spread** a free flower, of any colour, on each cell beside it. A spread never brings a second animal, so leave an area's last tree for another turn.
hutan-lesson-spread-task = Welcome an animal, then score with its spread.
hutan-lesson-pangolin = The pangolin
hutan-lesson-pangolin-idea = A match has nine rounds, and you take **two turns** in each, from cards that everyone shares. Instead of a card you may take the **pangolin**: one flower of any colour, and you open the next round.
hutan-lesson-pangolin-task = Fill the white area, in white.
hutan-lesson-opening = Your first move
hutan-lesson-opening-idea = A match starts on bare ground, and your first flowers may go anywhere. Most openings cost points until their areas are filled.
hutan-lesson-opening-task = Find an opening that gains points at once.

hutan-right-planted = That area shows −{ $value } for now, and turns to +{ $value } once you fill it in that colour.
hutan-right-planted-and-filled = You even filled that area in one colour, so it pays its { $value } points at once.
hutan-right-filled = The area went from −{ $value } to +{ $value }, a gain of { $gain }. Flowers are enough to fill one.
hutan-right-trees = Two trees earn 4 points. Nothing more can be planted on a tree.
hutan-right-unmixed = No area has two colours, so each can still pay.
hutan-right-nothing-open = A small area, filled at once: { $change }. Late in a match, begin only what you can finish.
hutan-right-animal = The { $animal } earns { $points } points, in place of its tree's 2. Animals are few, and all players share them.
hutan-right-spread = The spread alone gained { $gain } points. Its flowers fill areas and grow trees like any others.
hutan-right-wasteful-spread = The spread gained { $gain } points. But it grew an area's last tree, so no { $animal } will ever come there. Next time, keep that tree for a card.
hutan-right-pangolin = One flower gained { $gain } points, and you will have first pick of the next round's cards.
hutan-right-opening = A small area filled at once earns { $gain } points. Larger ones pay more, so begin those early, one colour to each.

hutan-wrong-mixed = You put two colours in one area. The buttons that do so have a ⚠️.
hutan-wrong-split = A stream runs between your flowers, so you began two areas, which cost { $cost } points until they are filled. Keep both on one patch of land.
hutan-wrong-not-filled = The area still costs { $value } points. It needed a blue flower on { $cell }.
hutan-wrong-few-trees = That grew { $count ->
    [0] no tree
   *[other] only one tree
  }. Take the yellow card, and put both its flowers on yellow flowers.
hutan-wrong-left-open = What you began costs you { $cost } points in the end. Two flowers of one colour can fill an area of two cells.
hutan-wrong-passed-up = The area was ready, but you confirmed without the animal. Its { $points } points are gone for good. Tap the animal before you confirm.
hutan-wrong-no-habitat = No area became all trees, so no animal came. Take the ✨ card, and plant on the last flower of an area of trees, in its colour.
hutan-wrong-no-spread = You spread nothing. After the animal, tap a green button before you confirm.
hutan-wrong-poor-spread = That spread gained nothing. The button with a ✅ fills an area.
hutan-wrong-no-pangolin = No card has a white flower, so your white area still shows −6 instead of +6. Take the pangolin.
hutan-wrong-pangolin-wasted = The pangolin was right, but your white area still shows −6 instead of +6. Choose white, and plant it on c4.
hutan-wrong-opening = That is legal, but costs { $cost } points for now. Two flowers of one colour can fill an area of two cells at once.
