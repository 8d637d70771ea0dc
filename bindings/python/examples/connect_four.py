"""Plays Connect Four against you, and thinks for a second a move. Type a column, or "hint".

python3 connect_four.py [SECONDS]
"""

import sys

import nim_heaps as nim

# A board is the mover's pieces and the other's. Each column has 7 bits, of which the top one stays empty.
Board = tuple[int, int]
START, TIE = (0, 0), (-1, -1)


def moves(board: Board) -> dict[int, Board]:
    """The board after a piece is dropped in each column that has room. The middle ones are best, so they go first."""
    mine, yours = board
    cells = {column: (mine | yours) + (1 << 7 * column - 7) & 63 << 7 * column - 7 for column in (4, 3, 5, 2, 6, 1, 7)}
    return {column: (yours, mine | cell) for column, cell in cells.items() if cell}


def options(board: Board) -> list[Board]:
    if board == TIE:
        return [TIE]
    yours = board[1]
    if any((pairs := yours & yours >> step) & pairs >> 2 * step for step in (1, 6, 7, 8)):
        return []
    return list(moves(board).values()) or [TIE]


def show(xs: int, os: int) -> None:
    for row in reversed(range(6)):
        print(*("X" if xs >> bit & 1 else "O" if os >> bit & 1 else "." for bit in range(row, 49, 7)))
    print(*range(1, 8))


def ask(game: nim.Custom, board: Board, seconds: float) -> Board:
    following = moves(board)
    while True:
        typed = input("Column, or hint: ").strip().lower()
        if typed.isdecimal() and int(typed) in following:
            return following[int(typed)]
        if typed != "hint":
            print("Type one of", *sorted(following))
            continue
        for outcome, length, move in game.grades([board], seconds=seconds):
            assert move
            print(f"{list(following)[move.option]}: {outcome}", f"in {length}" if length else "")


def main() -> None:
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 1
    game, board, is_yours = nim.Custom(options), START, True
    while options(board) not in ([], [TIE]):
        if is_yours:
            show(*board)
            board = ask(game, board, seconds)
        else:
            move = game.forecast([board], seconds=seconds).move
            assert move
            print("I play", list(moves(board))[move.option])
            [board] = move.leaves
        is_yours = not is_yours
    show(*(board if is_yours else reversed(board)))
    print("A tie." if options(board) else "I win." if is_yours else "You win.")


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")
