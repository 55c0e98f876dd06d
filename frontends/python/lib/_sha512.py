"""SHA-512, as FIPS 180-4 defines it. `random` hashes seeds with it."""

from _machine import shift_left, unsigned_shift_right, wrapping_add


def _words(data: bytes) -> list[int]:
    return [int.from_bytes(data[start : start + 8], signed=True) for start in range(0, len(data), 8)]


def _initial_state() -> list[int]:
    """The fractions of the square roots of the first 8 primes."""
    digits = (
        "6a09e667f3bcc908bb67ae8584caa73b3c6ef372fe94f82ba54ff53a5f1d36f1510e527fade682d1"
        "9b05688c2b3e6c1f1f83d9abfb41bd6b5be0cd19137e2179"
    )
    return _words(bytes.fromhex(digits))


def _round_constants() -> list[int]:
    """The fractions of the cube roots of the first 80 primes."""
    digits = (
        "428a2f98d728ae227137449123ef65cdb5c0fbcfec4d3b2fe9b5dba58189dbbc3956c25bf348b538"
        "59f111f1b605d019923f82a4af194f9bab1c5ed5da6d8118d807aa98a303024212835b0145706fbe"
        "243185be4ee4b28c550c7dc3d5ffb4e272be5d74f27b896f80deb1fe3b1696b19bdc06a725c71235"
        "c19bf174cf692694e49b69c19ef14ad2efbe4786384f25e30fc19dc68b8cd5b5240ca1cc77ac9c65"
        "2de92c6f592b02754a7484aa6ea6e4835cb0a9dcbd41fbd476f988da831153b5983e5152ee66dfab"
        "a831c66d2db43210b00327c898fb213fbf597fc7beef0ee4c6e00bf33da88fc2d5a79147930aa725"
        "06ca6351e003826f142929670a0e6e7027b70a8546d22ffc2e1b21385c26c9264d2c6dfc5ac42aed"
        "53380d139d95b3df650a73548baf63de766a0abb3c77b2a881c2c92e47edaee692722c851482353b"
        "a2bfe8a14cf10364a81a664bbc423001c24b8b70d0f89791c76c51a30654be30d192e819d6ef5218"
        "d69906245565a910f40e35855771202a106aa07032bbd1b819a4c116b8d2d0c81e376c085141ab53"
        "2748774cdf8eeb9934b0bcb5e19b48a8391c0cb3c5c95a634ed8aa4ae3418acb5b9cca4f7763e373"
        "682e6ff3d6b2b8a3748f82ee5defb2fc78a5636f43172f6084c87814a1f0ab728cc702081a6439ec"
        "90befffa23631e28a4506cebde82bde9bef9a3f7b2c67915c67178f2e372532bca273eceea26619c"
        "d186b8c721c0c207eada7dd6cde0eb1ef57d4f7fee6ed17806f067aa72176fba0a637dc5a2c898a6"
        "113f9804bef90dae1b710b35131c471b28db77f523047d8432caab7b40c724933c9ebe0a15c9bebc"
        "431d67c49c100d4c4cc5d4becb3e42b6597f299cfc657e2a5fcb6fab3ad6faec6c44198c4a475817"
    )
    return _words(bytes.fromhex(digits))


def _rotated(word: int, count: int) -> int:
    return unsigned_shift_right(word, count) | shift_left(word, 64 - count)


def _total(a: int, b: int, c: int, d: int) -> int:
    return wrapping_add(wrapping_add(a, b), wrapping_add(c, d))


def _absorb(state: list[int], schedule: list[int], constants: list[int]) -> None:
    while len(schedule) < 80:
        early, late = schedule[-15], schedule[-2]
        early = _rotated(early, 1) ^ _rotated(early, 8) ^ unsigned_shift_right(early, 7)
        late = _rotated(late, 19) ^ _rotated(late, 61) ^ unsigned_shift_right(late, 6)
        schedule.append(_total(schedule[-16], early, schedule[-7], late))
    a, b, c, d, e, f, g, h = state
    for index in range(80):
        spread = _rotated(e, 14) ^ _rotated(e, 18) ^ _rotated(e, 41)
        first = _total(h, spread, e & f ^ ~e & g, wrapping_add(constants[index], schedule[index]))
        second = wrapping_add(_rotated(a, 28) ^ _rotated(a, 34) ^ _rotated(a, 39), a & b ^ a & c ^ b & c)
        a, b, c, d, e, f, g, h = wrapping_add(first, second), a, b, c, wrapping_add(d, first), e, f, g
    results = [a, b, c, d, e, f, g, h]
    for index in range(8):
        state[index] = wrapping_add(state[index], results[index])


def sha512(message: bytes) -> bytes:
    padded = message + b"\x80" + bytes((111 - len(message)) % 128) + (8 * len(message)).to_bytes(16)
    state, constants = _initial_state(), _round_constants()
    for start in range(0, len(padded), 128):
        _absorb(state, _words(padded[start : start + 128]), constants)
    return b"".join([word.to_bytes(8, signed=True) for word in state])
