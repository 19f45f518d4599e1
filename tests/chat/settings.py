"""Changing a person's settings as they would, in the panel."""

from tests.chat.world import choose


async def panel(world, person):
    return (await person.slash(world.channel, "settings")).response


async def pick(world, person, value):
    """A language, a pace of reminders, or a number of days away."""
    shown = await panel(world, person)
    await choose(person, shown, str(value))
    return shown


async def quiet_hours(world, person, zone, hours):
    form = await world.press(person, await panel(world, person), "hours-form")
    return await person.submit_modal(form, {"zone": zone, "quiet": hours})


async def dms_on(world, person):
    await world.press(person, await panel(world, person), "set-dms")
