import pytest

from bot.core.errors import Refusal
from bot.matches.play import quiet_hours, time_zones


def likeliest_zone(typed):
    return time_zones.find(typed)[0].zone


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
        ("Off", None),
        ("11-7am", (1380, 420)),
        ("11:30-7", (1410, 420)),
        ("12-8", (0, 480)),
        ("1-7am", (60, 420)),
        ("2-4pm", (840, 960)),
        ("9am-5", (540, 1020)),
        ("9pm-10", (1260, 600)),
        ("10pm-12", (1320, 0)),
        ("11p–7a.", (1380, 420)),
        ("de 11 a 7", (1380, 420)),
        ("de 11 a 7h", (1380, 420)),
        ("desde las 11 y media de la noche hasta las 7 de la mañana", (1410, 420)),
        ("entre la 1 de la noche y el mediodía", (60, 720)),
        ("from midnight until 8 o’clock", (0, 480)),
        ("11:00–07:00", (660, 420)),
        ("11:00–10:00", (660, 600)),
        ("8-22", (480, 1320)),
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
        ("UTC+5:30", "Asia/Kolkata"),
        ("+0545", "Asia/Kathmandu"),
        ("GMT−10", "Etc/GMT+10"),
        ("Mumbai", "Asia/Kolkata"),
        ("Nueva York", "America/New_York"),
        ("Łódź", "Europe/Warsaw"),
        ("Londres", "Europe/London"),
        ("Múnich", "Europe/Berlin"),
        ("Valencia, España", "Europe/Madrid"),
        ("hora de Perú", "America/Lima"),
        ("EST", "America/New_York"),
    ],
)
def test_a_zone_is_found_by_name_city_or_offset(typed, zone):
    assert likeliest_zone(typed) == zone
    assert len(time_zones.find(typed)) == 1


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("Barcelona", ["Europe/Madrid", "America/Caracas"]),
        ("España", ["Europe/Madrid", "Atlantic/Canary"]),
        ("IST", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
    ],
)
def test_a_name_that_fits_several_clocks_gives_them_all(typed, zones):
    assert [place.zone for place in time_zones.find(typed)] == zones


@pytest.mark.parametrize("typed", ["Europe", "../UTC", "UTC+15", "UTC+5:20", "|", "?"])
def test_other_zones_are_refused(typed):
    with pytest.raises(Refusal):
        likeliest_zone(typed)


@pytest.mark.parametrize("name", ["UTC-3", "UTC+10", "UTC", "America/Lima"])
def test_a_zone_is_shown_as_it_was_typed(name):
    assert time_zones.zone_name(likeliest_zone(name)) == name
