"""Makes the simulation cheap. Its own bookkeeping would otherwise be most of the suite's time."""

import asyncio
import copy
import json
from types import SimpleNamespace
from weakref import WeakKeyDictionary

import aiosqlite
import simcord.env
from discord import app_commands
from simcord import _dpy_internals, _runtime, components, gateway, results
from simcord.backend import serializers
from simcord.http import router

_settle = simcord.Env._settle_internal
_is_parked = simcord.env._is_parked
_virtualize = simcord.env._virtualize_recognized_waits
_track_callback = _runtime._track_callback
_execute = aiosqlite.Connection._execute

# After so many, simcord takes over, and says what the bot is stuck on.
_MOST_LOOKS = 1_000

_in_sqlite = set()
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


def track_callback(work, schedule, callback, arguments, **how):
    """Leave a task's own steps untracked: simcord tracks the task, and sees when it can run."""
    if how["when"] is None and isinstance(getattr(callback, "__self__", None), asyncio.Task):
        return schedule(callback, *arguments, context=how["context"])
    return _track_callback(work, schedule, callback, arguments, **how)


def monotonic():
    """simcord's own runs an import statement each time that the event loop reads the clock."""
    env = _runtime._selected_env(driver=False)
    return env._virtual_time if env else _dpy_internals.real_monotonic()


async def execute(connection, *arguments, **keywords):
    """Run a statement as ever, and note which task is waiting for it."""
    _in_sqlite.add(task := asyncio.current_task())
    try:
        return await _execute(connection, *arguments, **keywords)
    finally:
        _in_sqlite.discard(task)


async def _let_the_bot_work(env):
    """Sleep while the bot is plainly busy, which costs far less to see than that it is idle."""
    work = env._work
    for _ in range(_MOST_LOOKS):
        await asyncio.sleep(0)
        if busy := (work.tasks.keys() & _in_sqlite) or tuple(work.executors):
            # A task may go on to wait for the simulated clock, and so not end.
            await asyncio.wait(busy, timeout=0.02)
        elif not env._loop._ready:
            return


async def settle(env, **arguments):
    """simcord would look every 50 ms, and allow a bot that starts only five seconds."""
    simcord.env._run_due_virtual_callbacks(env._settlement_state(), float("inf"))
    await _let_the_bot_work(env)
    await _settle(env, **arguments | {"idle": 0.003, "timeout": None})


def copy_payload(value):
    """What `deepcopy` gives, several times as fast for the plain data that simcord copies."""
    kind = type(value)
    if kind is dict:
        return {key: copy_payload(each) for key, each in value.items()}
    if kind is list:
        return [copy_payload(each) for each in value]
    return value if value is None or kind in (str, int, bool) else copy.deepcopy(value)


def translated_once(translate):
    """Every bot that starts would put each of the same commands into some thirty languages."""
    payloads = {}

    async def get_translated_payload(command, tree, translator):
        key = json.dumps([command.qualified_name, command.to_dict(tree)])
        if key not in payloads:
            payloads[key] = await translate(command, tree, translator)
        return copy_payload(payloads[key])

    return get_translated_payload


def apply():
    for kind in (app_commands.Command, app_commands.Group):
        kind.get_translated_payload = translated_once(kind.get_translated_payload)
    components.deepcopy = results.deepcopy = serializers.deepcopy = copy_payload
    gateway.copy = router.copy = SimpleNamespace(copy=copy.copy, deepcopy=copy_payload)
    aiosqlite.Connection._execute = execute
    _runtime._track_callback = track_callback
    # It searches the real clock's timers, and all of the bot's are on the simulated clock.
    _dpy_internals.is_sleep_waiter = lambda waiter, loop, deadline: False
    _dpy_internals._clock_monotonic = monotonic
    # Every callback is looked for in a list, which would compare it field by field.
    _runtime._CallbackRecord.__eq__ = object.__eq__
    simcord.env._is_parked = is_parked
    simcord.env._virtualize_recognized_waits = virtualize
    simcord.Env._settle_internal = settle
