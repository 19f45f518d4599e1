settings-heading = **Your settings**, for every server
settings-zone = Time zone: { $zone }, where it is { $time }
settings-quiet = Quiet hours: { $hours }. Pings wait until they end.
settings-no-quiet = Quiet hours: off
settings-by-dm = Pings come by DM, or in the match's thread if your DMs are closed.
settings-in-thread = Pings come in the match's thread.
settings-away = 🌴 You are away until { $when }: no pings, and each match holds your clock for up to 21 days in all. A league's time banks keep running, and still warn you.
settings-language = { $name ->
    [en] Language: English
    [es] Language: Español
   *[auto] Language: the same as my Discord
}
settings-reminders = { $pace ->
    [often] Remind me often: after 6 hours, and 1, 2, 3, 5 and 7 days
    [seldom] Remind me seldom: after 3 and 7 days
    [never] Remind me only before a deadline
   *[usual] Remind me after 1, 3 and 7 days
}
settings-away-menu = Going away? Say for how long
settings-away-days = { $days ->
    [0] I am back
    [one] Away for 1 day
   *[other] Away for { $days } days
}
button-hours = Time zone and quiet hours
button-dms-on = Ping me by DM
button-dms-off = Ping me in the thread
form-zone = Time zone
form-zone-help = A town, a region, a country, or such as CET or UTC-3
form-quiet = Quiet hours
form-quiet-help = Such as 22:30-8 or 11pm-7am. Leave it empty to turn them off.
bad-time-zone = I do not know the time zone "{ $typed }". Try your town with its region or country, as in "Austin, TX", or an offset such as UTC-3. Nothing was changed.
which-zone = "{ $typed }" fits more than one time zone. Pick the one that shows your time, and I will save it with your quiet hours.
button-hours-again = Edit what I typed
bad-quiet-hours = I cannot read "{ $typed }" as quiet hours. Give two different times, such as 22:30-8. Nothing was changed.

## Privacy

button-my-data = Get my data
button-erase = Erase my data
button-erase-now = Erase for good
my-data = This is all that the bot keeps about you.
erase-question = Erase your data? You will leave your unfinished matches, and lose your settings, ratings and solo matches. Other players keep theirs, with your seat unnamed. Messages already posted stay in Discord. This cannot be undone.
erased = Your data is erased.
