## Alerts, by DM to whoever runs the bot

alert-backup =
    ⚠️ **A backup failed:** { $cause }
    Play goes on, and I try again every hour. On my machine, `arboleda check` examines the folder and the backup command.
alert-disk =
    ⚠️ **My disk is nearly full**, with { $megabytes } MB to spare. No move can be saved on a full disk.
    Make room, as with `journalctl --vacuum-size=50M`. Play then goes on by itself.
alert-match =
    ⚠️ **A match is damaged**, and cannot be played. The others go on.
    On my machine, `arboleda check` names it and says how to mend it.
alert-database =
    ⚠️ **My database is damaged**, so moves may fail.
    Stop me, run `arboleda check`, and restore the newest backup with `arboleda restore`.
alert-rescued =
    ⚠️ **My database was deleted or replaced while I ran.** I have written it again, and no move is lost. { $cause }
    To go back to a backup, stop me first and use `arboleda restore`.
alert-not-rescued =
    ⚠️ **My database was deleted or replaced, and no move can be saved.** { $cause }
    Mend that while I run, and I will write it again. If you stop me first, only your backups may be left.
alert-errors =
    ⚠️ **I have had { $count } errors within an hour.**
    My log has the causes: `journalctl --unit arboleda`. `arboleda health` and `arboleda check` may name the remedy.
alert-crash =
    ⚠️ **I have started again after a crash** or a power cut. Saved moves are safe.
    If it keeps happening, my log has the cause: `journalctl --unit arboleda`. Check that the machine has memory to spare.

## The self-test of /admin

button-self-test = Self-test
self-test-title = **Self-test**
self-test-step = { $step ->
    [thread] A thread
    [threads] More threads in a row
    [rename] Renaming a thread
    [archive] Archiving a thread
    [panel] A new picture in a private panel
    [picture] A picture
    [edit] An edit
    [dm] A DM
    [ping] A ping
   *[button] A button
}
self-test-passed = ✅ { $step } · { $ms } ms
self-test-failed = ❌ { $step } · { $remedy }
self-test-go = 👉 Now press the button here: { $link }
self-test-verdict = { $faults ->
    [0] Everything that play needs works in this channel.
   *[other] Mend what is marked ❌, and test again.
}
self-test-untidy = -# I could not delete some of my test messages.
self-test-message = 🧪 This is a test. I will delete it in a moment.
self-test-edited = 🧪 This is a test, and I have edited it. I will delete it in a moment.
self-test-alt = A table at the start of a match
self-test-ping = { $who }, press this button to finish the test.
self-test-button = Press me
self-test-pressed = Got it. The report is where you used `/admin`.
self-test-not-yours = That button is for the person who began the test.
self-test-no-press = No press reached me in { $seconds } seconds. If you did press it, check that no other copy of the bot is running.
self-test-dms-closed = Allow direct messages in this server's Privacy Settings. Matches work without them.
self-test-outage = Discord did not answer properly. Try again in a few minutes.
self-test-automod = AutoMod blocked it. Exempt my role from that rule.
self-test-many-threads = The server has too many open threads. Close some.
self-test-manage-threads = Give my role Manage Threads. Matches work without it.
self-test-old-picture = Discord did not replace the picture. Use `/board` and `/move` to play.
self-test-refused = Discord refused it ({ $cause }). Check my permissions in this channel.
