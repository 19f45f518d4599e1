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
alert-errors =
    ⚠️ **I have had { $count } errors within an hour.**
    My log has the causes: `journalctl --unit arboleda`. `arboleda health` and `arboleda check` may name the remedy.
alert-crash =
    ⚠️ **I have started again after a crash** or a power cut. Saved moves are safe.
    If it keeps happening, my log has the cause: `journalctl --unit arboleda`. Check that the machine has memory to spare.
