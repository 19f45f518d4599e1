malasavia-how-to-play =
    { "**" }Grow trees and fight for the sun.** The highest score wins once nobody can move.

    { "**" }On your turn**, do either or both:
    1. Spend a seed: **sow** it on a mound{ $boxes ->
        [none] {""}
       *[some] , or **trade** it for more branches or room to grow
    }.
    2. **Grow** a group of branches, up from your seeds and inside your outline.

    ☀️ **+1** for each column whose top branch is yours
    🌑 **−1** for each tree of yours with no light
    { $claims ->
        [none] {""}
       *[some] ⭐ **+1** for each goal that you meet first
    }

    To begin, sow on a high mound and grow.

## Why a score changes

malasavia-reason-light =
    light in { $count ->
        [one] column
       *[other] columns
    } { $columns }
malasavia-reason-light-lost =
    light lost in { $count ->
        [one] column
       *[other] columns
    } { $columns }
malasavia-reason-shaded = tree at { $seed } left with no light
malasavia-reason-unshaded = tree at { $seed } out of the shade
malasavia-reason-mission = { $name }: { $goal }
malasavia-reason-shape = { $name }: first tree of this shape

## A move that is yet to be played

malasavia-plan =
    { $opening ->
        [sow] Sow on { $what }
        [trade] Trade box { $what }
        [extend] Extend the outline to { $what }
        [grow] Grow { $what }
       *[done] End turn
    }{ $extend }{ $grow }
malasavia-plan-extend = , extend the outline to { $cells }
malasavia-plan-grow = {" "}and grow { $cells }

## Goals

malasavia-page-missions =
    { $number ->
        [1] Missions
       *[other] Missions { $number }
    }
malasavia-page-shapes =
    { $number ->
        [1] Shapes
       *[other] Shapes { $number }
    }
malasavia-goals-missions =
    ### Missions still open
    { malasavia-rule-claims }
malasavia-goals-shapes =
    ### Shapes still open
    { malasavia-rule-shapes } Dark green marks the branches that you have.
malasavia-goals-none = No shapes or missions are left to win. Light still scores: **+1** for each column whose top branch is yours, and **−1** for each tree with no light.
malasavia-goals-over = The match is over. The picture shows who won each shape and mission.
malasavia-goal-mission =
    - **{ $name }**: { $goal }. { $kind ->
        [once] Not yet.
        [height] You reach row { $have } of { $need }.
       *[count] You have { $have } of { $need }.
    }
malasavia-goal-shape =
    - **{ $name }**: { $seed ->
        [none] it takes a new tree.
       *[other] your tree at { $seed } has { $have } of its { $need } branches.
    }{ $arrows ->
        [needed] {" "}It does not fit your outline as it is.
       *[none] {""}
    }

## Lessons

malasavia-lesson-sow = Sowing
malasavia-lesson-sow-idea = You are the orange trees, competing for sunlight. A tree starts as a seed on a mound. It grows upwards, within your **outline**: the orange shape on your card.
malasavia-lesson-sow-task = Sow a seed with an empty cell above it.
malasavia-lesson-sow-passed = Your seed has room to grow. It scores nothing yet: points come with branches.
malasavia-lesson-sow-blocked = Your rival's branch is just above { $seed }, so that seed can never grow. You have only six in a real match.

malasavia-lesson-trunk = The trunk
malasavia-lesson-trunk-idea = After a seed, you may place a **group** of branches. Orange frames will show your outline over the seed. The first branch, the trunk, goes just above it, and scores in the sun.
malasavia-lesson-trunk-task = Sow, then grow a trunk.
malasavia-lesson-trunk-passed = The sun reaches your trunk: your first point. A seed and a group in one turn is the usual way to begin.
malasavia-lesson-trunk-bare = A bare seed scores nothing, so you missed a point. After sowing, tap the cell above the seed before you confirm.

malasavia-lesson-light = Light
malasavia-lesson-light-idea = Only the top branch of each column gets light, which is worth a point. New branches go beside, above or below your others.
malasavia-lesson-light-task = Place your group of 2 to gain 2 points.
malasavia-lesson-light-passed = Three columns, three points. They are yours until someone grows above you.
malasavia-lesson-light-stacked = A column scores only once, so one branch was wasted: 1 point instead of 2. Spread to both sides.

malasavia-lesson-outline = Reaching higher
malasavia-lesson-outline-idea = Your outline is measured from each seed, so a seed on a high mound reaches higher. A first branch that scores nothing can lead to one that does.
malasavia-lesson-outline-task = Steal a column by growing above your rival.
malasavia-lesson-outline-passed = Only your higher tree could reach. That is why high mounds are worth taking early.
malasavia-lesson-outline-short = Your rival keeps both columns. Your low tree's outline stops at row 4. The tree sown on e2 reaches row 5: grow up, and then sideways.

malasavia-lesson-shade = Shade
malasavia-lesson-shade-idea = A tree with branches but no light costs its owner a point. That goes for your own trees too.
malasavia-lesson-shade-task = Leave your rival's tree in the shade, and none of yours.
malasavia-lesson-shade-passed = You gain the column. Your rival loses it, and another point for the shaded tree: a swing of 3.
malasavia-lesson-shade-own = You covered your own tree at { $seed }. That column was already yours, and the shade costs you a point.
malasavia-lesson-shade-missed = Your rival's tree still has its light. Put a branch above it, in column e.

malasavia-lesson-groups = Trading for branches
malasavia-lesson-groups-idea = You have no branches left. Instead of sowing a seed, you can trade it for a box, which only one player gets.
malasavia-lesson-groups-task = Trade for a group, and place it to score.
malasavia-lesson-groups-passed = One seed became two branches. Your slots, the dotted leaves on your card, limit how many groups you can gain.
malasavia-lesson-groups-sown = With no branches left, that seed stays bare and scores nothing. Box 1 would have given you 2 points.
malasavia-lesson-groups-arrows = Arrows give room to grow, but no branches, so you score nothing. Take the box with a leaf.
malasavia-lesson-groups-unused = That is the right box, but a group scores only once placed. You can grow it in the same turn.

malasavia-lesson-arrows = Trading for arrows
malasavia-lesson-arrows-idea = Your tree is as wide as its outline allows. Each arrow adds a cell to the outline, for all your trees.
malasavia-lesson-arrows-task = Trade for an arrow, then grow into a new column.
malasavia-lesson-arrows-passed = A wider outline, and a fourth column. A real match also has random boxes, where a die picks your group or arrows.
malasavia-lesson-arrows-untraded = Your outline is as it was, so this tree cannot reach a new column. Begin with Trade a seed.
malasavia-lesson-arrows-taller = Height helps against taller rivals, but here it cost a seed and gained nothing. Take a sideways arrow.
malasavia-lesson-arrows-unused = Your outline is wider, but only a branch scores. Grow into the cell that you added before you confirm.

malasavia-lesson-missions = Missions
malasavia-lesson-missions-idea = The first to meet a mission gains a point, and **the order of play reverses** after round 1. *Floor* is two seeds in row 1. *Edges* is seeds in both outer columns.
malasavia-lesson-missions-task = Claim both with one seed.
malasavia-lesson-missions-passed = Two points that nobody can take away. Being first matters, which is why whoever went last in round 1 goes first in every later round.
malasavia-lesson-missions-left = You left { $missions } for your rival to take, and each mission is a point. You have a seed on a1: look at the other end of that row.

malasavia-lesson-shapes = Shapes
malasavia-lesson-shapes-idea = The first tree to match a shape exactly gains a point. Mirror images count too.
malasavia-lesson-shapes-task = Turn your tree into one of the two shapes under the forest, with either group.
malasavia-lesson-shapes-passed = { $shape } is yours for good, even if the tree grows on. Missions and shapes give about half of all points. A match ends when nobody can move, and the highest score wins.
malasavia-lesson-shapes-inexact = That matches neither shape, so the group scored nothing. Not one branch may be missing or spare.
