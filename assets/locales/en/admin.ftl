managers-only = That is only for those who have the Manage Server permission.
admin-status = **This server** · unfinished matches: { $matches } · posts waiting: { $posts }
admin-backup = Last backup: { $when }
admin-no-backup = Last backup: none yet
admin-channels = Matches may start in { $channels }.
admin-any-channel = Matches may start in any channel.
admin-pick-channels = Allowed channels (none means all)
admin-language = { $name ->
    [en] Default language: English
    [es] Default language: Español
   *[auto] Default language: the host's
}
admin-pace = Default pace: { $pace }
admin-replace = Replace a player with the computer
admin-end-question = End this match for good, with no winner?
button-end-match = End this match
button-end-now = End it
admin-replace-question = Hand the seat of { $name } to the computer for good? They will be ranked last.
admin-own-case = ⚠️ You play in this match, so **you will be placed last**. Another manager can do it at no cost to you.
admin-start-question = Start this match now, with those who are seated?
button-start-now = Start it
button-replace-now = Replace them

## The list of matches

button-admin-matches = Matches
admin-list = { $count ->
    [0] There is no unfinished match in the channels that you can view.
   *[other] **Unfinished matches** ({ $count }), the longest idle first
}
admin-pick-match = Step into a match
admin-idle = last active { $when }
admin-waiting = waiting for **{ $name }**
admin-away = waiting for **{ $name }**, who is away
admin-unstarted = waiting for **{ $name }** to start it
admin-short = { $name }'s lobby, short of players

## Announcements

button-announcements = Announcements
admin-results = Results are also posted in { $channel }, if all its readers may see the match.
admin-no-results = Results are posted only where the match was opened and played.
admin-role = New open tables ping { $role }, at most once an hour.
admin-no-role = New open tables ping no role.
admin-role-silent = ⚠️ It will notify nobody until you allow anyone to mention it, in the server's role settings.
admin-pick-results = Channel for results
admin-pick-role = Role to ping for new tables
admin-cannot-post = I cannot post in { $channel } without these permissions: { $names }.
admin-not-everyone = I never ping everyone. Choose a role that people can take and drop.
