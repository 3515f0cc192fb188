"""A lock to crack, with every face showing."""

from collections.abc import Sequence

from core.pictures import canvas
from core.pictures.lock import Faces, draw_lock


def draw_lock_puzzle(rows: list[str], right: Sequence[bool] = ()) -> bytes:
    """Draw rows of capitals, the gate first, as a PNG.

    The gate's faces that are `right` are round and green. When all are, every row is lit.
    """
    is_open = bool(right) and all(right)
    marked = {barrel: canvas.LIT_AND_ROUND for barrel, is_right in enumerate(right) if is_right}
    drawn = [
        Faces(rows[0], canvas.WHITE, odd_faces={} if is_open else marked, is_gate=True),
        *(Faces(faces, canvas.LIT if is_open else canvas.GREY) for faces in rows[1:]),
    ]
    above = (len(drawn) - 1) // 2
    return draw_lock([drawn[turn] for turn in range(-above, len(drawn) - above)])
