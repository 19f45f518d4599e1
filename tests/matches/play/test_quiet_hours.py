import pytest

from bot.core.errors import Refusal
from bot.matches.play import quiet_hours


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ("22-8", (1320, 480)),
        (" 22:30 – 07:15 ", (1350, 435)),
        ("2230-0715", (1350, 435)),
        ("10 PM to 7 a.m.", (1320, 420)),
        ("12am-12pm", (0, 720)),
        ("de 23h a 7.30", (1380, 450)),
        ("24-6", (0, 360)),
        ("  ", None),
    ],
)
def test_hours_are_read_as_people_write_them(typed, minutes):
    assert quiet_hours.read_hours(typed) == minutes


@pytest.mark.parametrize("typed", ["22", "8-8", "25-8", "13pm-8", "22:61-8", "night"])
def test_other_hours_are_refused(typed):
    with pytest.raises(Refusal):
        quiet_hours.read_hours(typed)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Europe/Madrid", "Europe/Madrid"),
        ("bogotá", "America/Bogota"),
        (" new york ", "America/New_York"),
        ("UTC-3", "Etc/GMT+3"),
        ("gmt +02:00", "Etc/GMT-2"),
        ("", "UTC"),
    ],
)
def test_a_zone_is_found_by_name_city_or_offset(typed, zone):
    assert quiet_hours.read_zone(typed) == zone


@pytest.mark.parametrize("typed", ["Europe", "../UTC", "UTC+15"])
def test_other_zones_are_refused(typed):
    with pytest.raises(Refusal):
        quiet_hours.read_zone(typed)


@pytest.mark.parametrize("name", ["UTC-3", "UTC+10", "UTC", "America/Lima"])
def test_a_zone_is_shown_as_it_was_typed(name):
    assert quiet_hours.zone_name(quiet_hours.read_zone(name)) == name
