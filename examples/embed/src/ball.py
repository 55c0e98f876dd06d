from collections.abc import Callable, Iterator

from host import Vector, bounced, gravity


class Ball:
    def __init__(self, height: float) -> None:
        self.position = Vector(0.0, height)
        self.velocity = Vector(1.0, 0.0)

    def step(self, seconds: float) -> Vector:
        self.velocity.y -= gravity() * seconds
        self.position.x += self.velocity.x * seconds
        self.position.y += self.velocity.y * seconds
        if self.position.y < 0.0:
            self.position.y = 0.0
            self.velocity.y *= -0.5
            bounced(self.position)
        return self.position


def drop(height: float) -> Ball:
    print("dropping a ball from", height)
    return Ball(height)


def peaks(height: float) -> Iterator[float]:
    try:
        while True:
            height /= 4
            yield height
    finally:
        print("no more peaks")


def kicker(ball: Ball) -> Callable[[float], str]:
    def kick(speed: float) -> str:
        ball.velocity.x += speed
        return f"the ball rolls at {ball.velocity.x}"

    return kick


def spin() -> None:
    while True:
        pass
