import pytest

from bot.core.errors import Refusal
from bot.matches.play import cities, time_zones


def likeliest_zone(typed):
    return time_zones.find(typed)[0].zone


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
        ("Madrid", "Europe/Madrid"),
        ("León, España", "Europe/Madrid"),
        ("León, Gto., México", "America/Mexico_City"),
        ("Ronda (Málaga)", "Europe/Madrid"),
        ("Telde", "Atlantic/Canary"),
        ("Islas Canarias", "Atlantic/Canary"),
        ("Cancún", "America/Cancun"),
        ("Austin, TX", "America/Chicago"),
        ("portland oregon", "America/Los_Angeles"),
        ("Washington State", "America/Los_Angeles"),
        ("Cualquier Aldea, Sonora", "America/Hermosillo"),
        ("UK", "Europe/London"),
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
        ("Georgia", ["America/New_York", "Asia/Tbilisi"]),
        ("Granada", ["Europe/Madrid", "America/Managua", "America/Grenada", "America/Bogota"]),
        ("Guadalajara", ["America/Mexico_City", "America/Bogota", "Europe/Madrid"]),
        ("Texas", ["America/Chicago", "America/Denver"]),
        ("Villarriba, España", ["Europe/Madrid", "Atlantic/Canary"]),
        ("IST", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
    ],
)
def test_a_name_that_fits_several_clocks_gives_them_all(typed, zones):
    assert [place.zone for place in time_zones.find(typed)] == zones


def test_once_a_capital_is_in_question_its_small_namesakes_are_offered_too():
    assert "Europe/Madrid" in [place.zone for place in time_zones.find("Santiago")]


def test_towns_of_one_country_are_told_apart_by_their_regions():
    labels = cities.labels(time_zones.find("Portland"), "en")
    assert labels[:2] == ["Portland, Oregon, United States", "Portland, Maine, United States"]


@pytest.mark.parametrize(
    "typed", ["TX", "Nueva Córdoba", "Europe", "../UTC", "UTC+15", "UTC+5:20", "|", "?"]
)
def test_other_zones_are_refused(typed):
    with pytest.raises(Refusal):
        likeliest_zone(typed)


@pytest.mark.parametrize("name", ["UTC-3", "UTC+10", "UTC", "America/Lima"])
def test_a_zone_is_shown_as_it_was_typed(name):
    assert time_zones.zone_name(likeliest_zone(name)) == name
