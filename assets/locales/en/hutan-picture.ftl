hutan-picture-round = Round { $round } of { $rounds }
hutan-picture-over = Game over
hutan-picture-points = { $size ->
    [one] { $points } point
   *[other] { $points } points
  }
hutan-picture-target = Target: { $points }
hutan-picture-pending = To plant
hutan-picture-sheet = Points
hutan-picture-total = Total
hutan-picture-ecosystems = Ecosystems
hutan-picture-so-far = earned
hutan-picture-your-forest = Your forest

## Goals

hutan-picture-to-fill = Areas to fill
hutan-picture-gain = +{ $points } once filled
hutan-picture-swing = −{ $points } becomes +{ $points }
hutan-picture-none-begun = None is begun. Each area's sign shows what it pays once filled.
hutan-picture-animals = Animals to attract
hutan-picture-left = { $count ->
    [0] None left
   *[other] { $count } left
  }
hutan-picture-no-home = Needs an area
hutan-picture-home = +{ $points } in { $count ->
    [one] 1 more flower
   *[other] { $count } more flowers
  }
hutan-picture-earned = You have { $points } so far

## Notes on the example forests

hutan-callout-take = Take a card and plant all its flowers
hutan-callout-filled = Filled in one colour: +4, and +2 for the tree
hutan-callout-animal = All trees: an animal comes, for +3
hutan-callout-begun = Begun: −2 until you fill it
hutan-callout-mixed = Mixed colours: −4 for good
hutan-callout-untouched = Untouched: nothing won or lost
hutan-callout-flower = A flower, from a card
hutan-callout-tree = Two flowers of one colour make a tree
hutan-callout-habitat = An area full of trees attracts an animal
hutan-callout-area = An area: the land between streams
hutan-callout-lake = Nothing grows on a lake
hutan-callout-grown = Red on a red flower grew a tree
hutan-callout-joined = Joined side to side, even across streams
hutan-callout-supply = The animals left, for all players to share
hutan-callout-pangolin = The pangolin lies after the cards
hutan-callout-wild = It gives one flower of any colour
hutan-callout-leads = Whoever takes it opens the next round
hutan-callout-solo = Solo: play for five stars
hutan-callout-family = Family: this area would cost nothing
hutan-callout-advanced = Advanced: five more ways to score
hutan-callout-typed = “2 f3 f4” takes card 2, red first
hutan-callout-f4 = f4: column f, row 4
hutan-callout-f3 = f3: column f, row 3
hutan-callout-small = Filled in one colour: +2, and +2 for the tree
hutan-callout-started = Begun: −4 until you fill it
hutan-callout-spoilt = Mixed colours: −2 for good
hutan-callout-tiger = All trees: an animal comes, for +6
hutan-callout-perfect = This area became all yellow trees
hutan-callout-card = Card 2 gave the two marked flowers
hutan-callout-arrival = So a tiger took the last tree's place
hutan-callout-spread = Its spread planted this flower
hutan-callout-touching = One must touch what you had already
hutan-callout-started-family = Begun: no points until you fill it
hutan-callout-mixed-family = Mixed colours: it can never score
