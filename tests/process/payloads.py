"""Discord's JSON, with the fields that discord.py insists on."""

APPLICATION_ID = 900
_TIME = "2026-01-01T00:00:00+00:00"
_EVERY_RIGHT = str(2**52 - 1)


def user(user_id, name):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


BOT = user(APPLICATION_ID, "Arboleda") | {"bot": True}
APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "Arboleda",
    "description": "",
    "icon": None,
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": user(901, "Owner"),
    "verify_key": "",
}


def message(message_id, channel_id, content=""):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "type": 0,
        "content": content,
        "author": BOT,
    }


def thread(place):
    return {
        "id": str(place.thread_id),
        "guild_id": str(place.guild_id),
        "parent_id": str(place.channel_id),
        "owner_id": BOT["id"],
        "type": 11,
        "name": f"Match {place.thread_id}",
        "message_count": 0,
        "member_count": 2,
        "thread_metadata": {
            "archived": False,
            "auto_archive_duration": 10080,
            "archive_timestamp": _TIME,
        },
    }


def guild(guild_id, places):
    """A server of a usual size, with 20 channels and 10 roles, and its matches' threads."""
    return {
        "id": str(guild_id),
        "name": f"Server {guild_id}",
        "unavailable": False,
        "roles": [{"id": str(guild_id + n), "name": f"Role {n}"} for n in range(10)],
        "channels": [
            {"id": str(guild_id + n), "type": 0, "name": f"channel-{n}", "position": n}
            for n in range(20)
        ],
        "threads": [thread(place) for place in places],
    }


def interaction(number, place, person, kind, data):
    pressed = {"message": message(number, place.thread_id)} if kind == 3 else {}
    return pressed | {
        "id": str(number),
        "token": str(number),
        "application_id": str(APPLICATION_ID),
        "version": 1,
        "type": kind,
        "data": data,
        "guild_id": str(place.guild_id),
        "channel": thread(place),
        "member": {
            "user": user(person.id, person.name),
            "roles": [],
            "flags": 0,
            "permissions": _EVERY_RIGHT,
        },
        "app_permissions": _EVERY_RIGHT,
        "attachment_size_limit": 10 * 2**20,
        "locale": "en-US",
    }
