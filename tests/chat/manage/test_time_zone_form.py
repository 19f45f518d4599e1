from datetime import datetime
from zoneinfo import ZoneInfo

from tests.chat import settings
from tests.chat.world import choose, menus


async def test_the_panel_shows_the_local_time_and_the_hours_as_they_were_read(world):
    await settings.quiet_hours(world, world.ana, "UTC+5:30", "11-7am")
    shown = (await settings.panel(world, world.ana)).content
    now = datetime.fromtimestamp(world.bot.services.store.now(), ZoneInfo("Asia/Kolkata"))
    assert f"where it is {now:%H:%M}" in shown
    assert "23:00–07:00" in shown


async def test_an_ambiguous_city_is_asked_about_and_saved_with_the_hours(world):
    question = (await settings.quiet_hours(world, world.ana, "Barcelona", "22-8")).response
    (options,) = menus(question).values()
    assert [label.partition(" · ")[2] for label in options] == [
        "Barcelona, Spain",
        "Barcelona, Venezuela",
    ]
    await choose(world.ana, question, "America/Caracas")
    shown = (await settings.panel(world, world.ana)).content
    assert "America/Caracas" in shown
    assert "22:00–08:00" in shown


async def test_a_refused_form_opens_again_with_all_that_was_typed(world):
    refusal = (await settings.quiet_hours(world, world.ana, "Madird", "22:30-8")).followups[-1]
    form = await world.press(world.ana, refusal, "hours-again")
    fields = [row["component"] for row in form.modal["components"]]
    assert [field["value"] for field in fields] == ["Madird", "22:30-8"]
    await world.ana.submit_modal(form, {"zone": "Madrid", "quiet": "22:30-8"})
    assert "22:30–08:00" in (await settings.panel(world, world.ana)).content


async def test_the_longest_form_can_be_refused(world):
    refused = await settings.quiet_hours(world, world.ana, "x:" * 30, "🌙:" * 20)
    assert "x" in refused.followups[-1].content
