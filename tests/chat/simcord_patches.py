"""Makes simcord's wait for a settled bot cheap. It would otherwise be most of the suite's time."""

from weakref import WeakKeyDictionary

import simcord.env
from simcord import _dpy_internals

_settle = simcord.Env._settle_internal
_is_parked = simcord.env._is_parked
_virtualize = simcord.env._virtualize_recognized_waits
_is_sleep_waiter = _dpy_internals.is_sleep_waiter

# By task, the future on which it was found waiting for an event. The chores spend their lives so.
_listening = WeakKeyDictionary()


def _still_listening(task):
    waiter = task._fut_waiter
    return waiter is not None and _listening.get(task) is waiter and not waiter.done()


def is_parked(state, task, deadline):
    return _still_listening(task) or _is_parked(state, task, deadline)


def virtualize(state, tasks):
    changed = [task for task in tasks if not _still_listening(task)]
    _virtualize(state, changed)
    for task in changed:
        if task._fut_waiter and _dpy_internals.is_wait_for_listener(state.bot, task):
            _listening[task] = task._fut_waiter


def is_sleep_waiter(waiter, loop, deadline):
    timed = any(handle._args and handle._args[0] is waiter for handle in loop._scheduled)
    return timed and _is_sleep_waiter(waiter, loop, deadline)


async def settle(env, **arguments):
    """simcord would look every 50 ms, and allow a bot that starts only five seconds."""
    await _settle(env, **arguments | {"idle": 0.003, "timeout": None})


def apply():
    _dpy_internals.is_sleep_waiter = is_sleep_waiter
    simcord.env._is_parked = is_parked
    simcord.env._virtualize_recognized_waits = virtualize
    simcord.Env._settle_internal = settle
