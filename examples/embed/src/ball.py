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


def spin() -> None:
    while True:
        pass
