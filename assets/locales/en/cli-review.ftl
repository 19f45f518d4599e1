## arboleda review

cli-review-opinion = This is the computer's opinion. A loss of up to { $noise } is too small for it to be sure of.
cli-review-decimal = { $whole }.{ $tenths }
cli-review-no-moves = No moves yet.
cli-review-no-mistakes = No clear mistakes.
cli-review-mistake = Move { $number } loses { $points } points.
cli-review-played = Played: { $move }
cli-review-better = Better: { $move }
cli-review-turning-point = Turning point: move { $number }, from { $before } to { $after }.
cli-review-find = Best find: move { $number }, { $points } points better than the { $level } computer's.
cli-review-level = { $level }
cli-review-mean = Mean loss a move: { $points } (easy { $easy }, normal { $normal }, hard { $hard }).
