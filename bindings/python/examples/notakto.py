"""Plays Notakto: both players mark X, a line of three ends a board, and whoever ends the last board loses.

python3 notakto.py [BOARDS]
"""

import sys
from collections.abc import Iterator

import nim_heaps as nim

Board = frozenset[int]
LINES = [{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7}, {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}]


def options(board: Board) -> Iterator[Board]:
    if not any(line <= board for line in LINES):
        yield from (board | {cell} for cell in range(1, 10) if cell not in board)


def ask(game: nim.Custom, boards: list[Board]) -> nim.Choice:
    for row in (1, 4, 7):
        print("    ".join(" ".join("X" if c in board else str(c) for c in range(row, row + 3)) for board in boards))
    while True:
        match [int(word) if word.isdecimal() else 0 for word in input("Board and cell: ").replace(",", " ").split()]:
            case [number, cell] if 1 <= number <= len(boards):
                choice = nim.Choice(number - 1, (boards[number - 1] | {cell},))
                if game.is_legal(boards, choice):
                    return choice
        print("Type the number of a board that has no line, and of a free cell, such as 1 5.")


def main() -> None:
    game = nim.Custom(options, misere=True)
    boards = [Board()] * int(sys.argv[1] if len(sys.argv) > 1 else 3)
    yours = True
    while best := game.best_move(boards):
        if not yours:
            print(f"I mark board {best.heap + 1}, cell {min(best.leaves[0] - boards[best.heap])}.")
        boards = game.play(boards, ask(game, boards) if yours else best)
        yours = not yours
    print("You win." if yours else "I win.")


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")
