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
