// A start for a C++ program.
//
//   cmake -B build && cmake --build build && build/game
#include <iostream>
#include <nim.hpp>

static void expect(bool holds, const char *otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}

int main() try {
    expect(!nim::can_win(4) && nim::can_win(5), "wrong winner");
    std::cout << "4 stones lose, 5 win\n";

    // Nim proper: take any amount. Two heaps are won by making them equal.
    const std::vector<std::uint64_t> heaps{7, 1000000000000000001};
    const nim::Move move = nim::Game::range(1).best_move(heaps).value();
    expect(move.heap == 1 && move.take == heaps[1] - heaps[0], "wrong move");
    std::cout << "take " << move.take << " from heap " << move.heap << '\n';

    try {
        nim::Game::range(3, 1);
        expect(false, "a bad rule was accepted");
    } catch (const nim::Error &error) {
        expect(error.status() == NIM_ERR_BAD_TAKES, "wrong status");
        std::cout << "refused: " << error.what() << '\n';
    }
} catch (const std::exception &error) {
    std::cerr << "game: " << error.what() << '\n';
    return 1;
}
