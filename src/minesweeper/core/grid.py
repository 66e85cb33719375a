"""Which cells touch. Inside the engine a cell is one number, `y * width + x`."""

from functools import lru_cache


def around(width: int, height: int, cell: int) -> tuple[int, ...]:
    """The up to eight neighbours of a cell, in row order."""
    y, x = divmod(cell, width)
    if 0 < x < width - 1 and 0 < y < height - 1:
        up, down = cell - width, cell + width
        return up - 1, up, up + 1, cell - 1, cell + 1, down - 1, down, down + 1
    return tuple(
        row * width + column
        for row in range(max(y - 1, 0), min(y + 2, height))
        for column in range(max(x - 1, 0), min(x + 2, width))
        if (column, row) != (x, y)
    )


@lru_cache(maxsize=4)
def neighbours(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    """`around` for every cell, for work that visits the whole board anyway."""
    return tuple(around(width, height, cell) for cell in range(width * height))


def split_rows(cells: str, width: int) -> tuple[str, ...]:
    return tuple(cells[start : start + width] for start in range(0, len(cells), width))
