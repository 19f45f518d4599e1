## What to count at a real table. A form's help has at most 100 characters.

malasavia-count = { $item ->
    [light] In how many columns is the highest branch theirs?
    [shaded] How many of their trees have branches, but none that is lit?
    [shapes] How many shapes did they claim?
   *[missions] How many missions did they claim?
  }
malasavia-count-over = { $item ->
    [light] { $count } lit branches are too many: a column has one, and the forest has at most { $most } columns.
    [shaded] { $count } shaded trees are too many: a player has at most { $most } seeds.
    [shapes] { $count } shapes are too many: each is claimed once, and there are at most { $most }.
   *[missions] { $count } missions are too many: each is claimed once, and there are { $most }.
  }{ $ours ->
    [0] { "" }
   *[other] { " " }If you did not play on Arboleda's sheet, choose **Custom sheet** under **Players and variant**.
  }
