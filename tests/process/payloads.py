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


def message(message_id, channel_id, content="", file_size=0):
    file = {"id": "1", "size": file_size, "filename": "", "url": "", "proxy_url": ""}
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "type": 0,
        "content": content,
        "author": BOT,
        "attachments": [file] if file_size else [],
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


def channel(channel_id):
    guild_id = guild_of(channel_id)
    number = channel_id - guild_id
    return {
        "id": str(channel_id),
        "guild_id": str(guild_id),
        "type": 0,
        "name": f"channel-{number}",
        "position": number,
    }


def guild_of(channel_id):
    """A server's channels are numbered on from its own id."""
    return channel_id >> 22 << 22


def guild(guild_id, places):
    """A server of a usual size, with 20 channels and 10 roles, and its matches' threads."""
    return {
        "id": str(guild_id),
        "name": f"Server {guild_id}",
        "unavailable": False,
        "roles": [{"id": str(guild_id + n), "name": f"Role {n}"} for n in range(10)],
        "channels": [channel(guild_id + n) for n in range(20)],
        "threads": [thread(place) for place in places if place.thread_id],
    }


def option(name, value):
    return {"name": name, "type": 4 if isinstance(value, int) else 3, "value": value}


def interaction(number, place, person, kind, data, message_id):
    here = thread(place) if place.thread_id else channel(place.channel_id)
    pressed = {"message": message(message_id or number, here["id"])} if kind == 3 else {}
    return pressed | {
        "id": str(number),
        "token": str(number),
        "application_id": str(APPLICATION_ID),
        "version": 1,
        "type": kind,
        "data": data,
        "guild_id": str(place.guild_id),
        "channel": here,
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
