"""The models of models/simpy/, as a SimPy user would write them. Each twin has its model's name."""
import random
from collections.abc import Callable, Generator
from typing import Any

import simpy  # type: ignore[import]

Steps = Generator[Any, Any, None]
Visit = Callable[[], Steps]
Twin = Callable[[Any], Visit]


def exponential(mean: float) -> float:
    return random.expovariate(1 / mean)


def use(env: Any, resource: Any, mean: float) -> Steps:
    with resource.request() as turn:
        yield turn
        yield env.timeout(exponential(mean))


def mm1(env: Any) -> Visit:
    server = simpy.Resource(env)
    return lambda: use(env, server, 0.8)


def mm8(env: Any) -> Visit:
    servers = simpy.Resource(env, 8)
    return lambda: use(env, servers, 6.4)


def tandem(env: Any) -> Visit:
    stations = [(simpy.Resource(env), mean) for mean in (0.8, 0.7, 0.6, 0.5)]

    def visit() -> Steps:
        for station, mean in stations:
            yield from use(env, station, mean)
    return visit


def network(env: Any) -> Visit:
    desk, clerks, experts, tills = (simpy.Resource(env, channels) for channels in (1, 3, 2, 2))

    def visit() -> Steps:
        yield from use(env, desk, 0.6)
        yield from use(env, experts, 5) if random.random() < 0.3 else use(env, clerks, 3)
        yield from use(env, tills, 1.5)
    return visit


def waiting_test(env: Any) -> Visit:
    places, lathe, mill = (simpy.Resource(env, channels) for channels in (4, 1, 1))

    def visit() -> Steps:
        with places.request() as admission:
            yield admission
            yield from use(env, lathe, 0.6)
            yield from use(env, mill, 0.6)
    return visit


def user_chain(env: Any) -> Visit:
    server = simpy.PriorityResource(env)

    def visit() -> Steps:
        work = exponential(0.8)
        with server.request(priority=work) as turn:
            yield turn
            yield env.timeout(work)
    return visit


def split_assemble(env: Any) -> Visit:
    frames, wheels = simpy.Resource(env), simpy.Resource(env)

    def visit() -> Steps:
        other = env.process(use(env, wheels, 0.6))
        yield from use(env, frames, 0.7)
        yield other
    return visit


def simulate(twin: Twin, customers: int) -> float:
    """Runs until that many have left. Returns the average time inside as GPSS counts it: those still there too."""
    random.seed(1)
    env = simpy.Environment()
    visit = twin(env)
    finished = env.event()
    came = left = 0
    time_inside = 0.0

    def customer() -> Steps:
        nonlocal came, left, time_inside
        came += 1
        time_inside -= env.now
        yield from visit()
        time_inside += env.now
        left += 1
        if left == customers:
            finished.succeed()

    def source() -> Steps:
        while True:
            yield env.timeout(exponential(1))
            env.process(customer())

    env.process(source())
    env.run(finished)
    return float(time_inside + (came - left) * env.now) / came
