button-nudge = Nudge
nudged = I have reminded them.
nudged-later = I will remind them once their quiet hours or their time away are over.
nudged-already = They have been nudged in the last 24 hours, and once a day is the limit.
nobody-to-nudge = This match is not waiting for anybody's move.
