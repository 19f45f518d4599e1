import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import bot
from bot.assets import ASSETS
from bot.core.phrases import Phrase, UserText
from bot.words import LANGUAGES, Words

SOURCE = Path(bot.__file__).parent
# The callables whose first argument is a message's key.
SPEAKERS = {"Phrase", "Refusal", "say", "_say", "label"}

each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def entries(language):
    parser = FluentParser(with_spans=False)
    paths = sorted((ASSETS / "locales" / language).glob("*.ftl"))
    return [entry for path in paths for entry in parser.parse(path.read_text("utf-8")).body]


@cache
def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ftl.Message)}


class Variables(Visitor):
    """The variables of a message, with those of the messages that it quotes."""

    def __init__(self, language, key):
        self.messages = messages(language)
        self.names = set()
        self.visit(self.messages[key])

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.visit(self.messages[node.id.name])


def literal_uses():
    """Each call in `bot/` that spells out a key: its place, the key, and the call itself."""
    for path in sorted(SOURCE.rglob("*.py")):
        parts = path.relative_to(SOURCE).parts
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if not (isinstance(call, ast.Call) and call.args):
                continue
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            for text in literals(call.args[0]):
                place = f"{'/'.join(parts)}:{call.lineno}"
                if name in SPEAKERS:
                    yield place, text, call
                elif name == "IllegalMove" and parts[0] == "games":
                    yield place, f"{parts[1]}-illegal-{text}", call


def literals(node):
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp():
            return literals(node.body) + literals(node.orelse)
    return []


@each_language
def test_the_files_have_no_syntax_errors(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []


@each_language
def test_no_key_is_defined_twice(language):
    keys = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message))
    assert [key for key, count in keys.items() if count > 1] == []


def test_both_languages_have_the_same_messages():
    assert messages("en").keys() ^ messages("es").keys() == set()


def test_both_languages_use_the_same_variables():
    keys = messages("en").keys() & messages("es").keys()
    assert [key for key in keys if Variables("en", key).names != Variables("es", key).names] == []


def test_every_key_in_the_code_has_a_message_and_is_given_its_variables():
    uses = list(literal_uses())
    faults = []
    for place, key, call in uses:
        given = {keyword.arg for keyword in call.keywords}
        if key not in messages("en"):
            faults.append(f"{place}: there is no message {key}")
        elif None not in given and (missing := Variables("en", key).names - given):
            faults.append(f"{place}: {key} is not given {sorted(missing)}")
    assert len(uses) > 100
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("items", "english", "spanish"),
    [((), "", ""), (("a",), "a", "a"), (("a", "b", "c"), "a, b and c", "a, b y c")],
)
def test_a_tuple_reads_as_a_list(items, english, spanish):
    assert [Words(language)("verbatim", text=items) for language in LANGUAGES] == [english, spanish]


def test_only_what_users_wrote_is_escaped_however_deep_it_lies():
    inner = Phrase("verbatim", text=(UserText("ana"), "luis"))
    assert Words("en", str.upper)("verbatim", text=inner) == "ANA and luis"


@pytest.mark.parametrize("key", ["no-such-message", "seat"])
def test_a_missing_message_or_variable_is_logged_and_costs_no_turn(key, caplog):
    assert Words("es")(key)
    assert key in caplog.text
    caplog.clear()


@pytest.mark.parametrize(
    ("last", "word"), [("Inés", "e"), ("Íñigo", "e"), ("Hiedra", "y"), ("i3", "y")]
)
def test_a_spanish_list_ends_with_e_before_the_sound_of_i(last, word):
    assert Words("es")("verbatim", text=("Ana", last)) == f"Ana {word} {last}"


@each_language
def test_a_negative_number_has_a_true_minus_sign_however_it_is_given(language):
    said = Words(language)
    assert [said("verbatim", text=fact) for fact in (-3, "-3", "-2.5")] == ["−3", "−3", "−2.5"]
    assert said("verbatim", text="UTC-3") == "UTC-3"
    assert said("verbatim", text=UserText("-3")) == "-3"


# A second name for something, or one that already names something else, by the files that must
# do without it. What is typed, in backticks, is exempt.
SECOND_NAMES = {
    "en": {
        "": r"(?<![\w}>-])-[0-9]|\bimprovement|\bthe game is over",
        "malasavia": r"random size|\bgroups: {|spread to {|spread to:|marked cells|\bclaims:",
    },
    "es": {
        "": r"(?<![\w}>-])-[0-9]|\basiento|\bcomputadora|\bpartida terminada$",
        "(?!malasavia|typing)": r"\bampli[aáoó]",
        "hutan": r"\bcasilla",
        "malasavia": r"tamaño al azar|marcadas|\bgrupos: {|\b(?:una|las?) mejoras?\b|= mejoras",
    },
}


@each_language
def test_one_thing_has_one_name(language):
    found = [
        f"{path.name}: {line}"
        for path in (ASSETS / "locales" / language).glob("*.ftl")
        for files, names in SECOND_NAMES[language].items()
        if re.match(files, path.name)
        for line in path.read_text("utf-8").splitlines()
        if re.search(names, re.sub("`.*?`", "", line), re.IGNORECASE)
    ]
    assert found == []
