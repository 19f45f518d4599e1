"""Discord's limits, those that simcord does not enforce included."""

import re

COMMAND_NAME = re.compile(r"[-_\w]{1,32}")


def check_request(request):
    body = request.json
    if request.method == "PUT" and request.path.endswith("/commands"):
        assert len(body) <= 100
        for command in body:
            assert check_command(command) <= 8000
    elif request.path.endswith("/threads") and body:
        assert 1 <= len(body["name"]) <= 100
    elif request.path.endswith("/callback"):
        check_callback(body["type"], body.get("data") or {})
    elif isinstance(body, dict):
        check_message(body)


def check_command(command):
    """Gives the characters that it counts for."""
    names = [command["name"], *(command.get("name_localizations") or {}).values()]
    texts = [command["description"], *(command.get("description_localizations") or {}).values()]
    assert all(COMMAND_NAME.fullmatch(name) and name == name.lower() for name in names), names
    assert all(1 <= len(text) <= 100 for text in texts), texts
    options, choices = command.get("options") or [], command.get("choices") or []
    assert len(options) <= 25
    assert len(choices) <= 25
    for option in options:
        taken = {other["name"] for other in options if other is not option}
        assert taken.isdisjoint((option.get("name_localizations") or {}).values())
    size = max(map(len, names)) + max(map(len, texts)) + sum(map(check_command, options))
    for choice in choices:
        labels = [choice["name"], *(choice.get("name_localizations") or {}).values()]
        assert all(1 <= len(label) <= 100 for label in labels)
        size += max(map(len, labels)) + len(str(choice["value"]))
    return size


def check_callback(kind, data):
    if kind == 8:
        assert len(data["choices"]) <= 25
        assert all(1 <= len(c["name"]) <= 100 and len(c["value"]) <= 100 for c in data["choices"])
    elif kind == 9:
        assert len(data["title"]) <= 45
        assert 1 <= len(data["components"]) <= 5
        assert all(
            len(c["label"]) <= 45 and len(c.get("description", "")) <= 100
            for c in data["components"]
        )
    else:
        check_message(data)


def check_message(message):
    content = message.get("content") or ""
    # The bot cuts a message at the limit as a last resort, which no test should reach.
    assert len(content) < 2000, content
    assert len(message.get("nonce") or "") <= 25
    assert not (message.get("flags") or 0) & 1 << 15, "the V2 layout"
    if content:
        assert message["allowed_mentions"]["parse"] == []
    assert len(message.get("attachments") or []) <= 10
    for attachment in message.get("attachments") or []:
        assert len(attachment.get("description") or "") <= 1024
        assert attachment["filename"].endswith((".json", ".zip")) or attachment["description"]
    rows = [row["components"] for row in message.get("components") or []]
    assert len(rows) <= 5
    ids = [item["custom_id"] for row in rows for item in row if "custom_id" in item]
    assert len(ids) == len(set(ids))
    assert all(1 <= len(custom_id) <= 100 for custom_id in ids)
    for row in rows:
        assert 1 <= len(row) <= (5 if all(item["type"] == 2 for item in row) else 1)
        for item in row:
            check_component(item)


def check_component(item):
    assert len(item.get("label") or "") <= 80
    assert len(item.get("placeholder") or "") <= 150
    if item["type"] == 3:
        values = [option["value"] for option in item["options"]]
        assert 1 <= len(values) == len(set(values)) <= 25
        for option in item["options"]:
            assert 1 <= len(option["label"]) <= 100
            assert len(option["value"]) <= 100
            assert len(option.get("description") or "") <= 100


def check_file(name, data):
    assert len(data) <= (5_000_000 if name.endswith(".gif") else 10 * 2**20)
