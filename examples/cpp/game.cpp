// A start for a C++ program.
//
//   cmake -B build && cmake --build build && build/game
#include <nim.h>

#include <iostream>
#include <memory>
#include <stdexcept>
#include <vector>

struct NimError : std::runtime_error {
    explicit NimError(nim_status code) : std::runtime_error(nim_status_message(code)), status(code) {}
    nim_status status;
};

class Game {
public:
    Game(uint64_t min_take, uint64_t max_take, nim_play play = NIM_PLAY_NORMAL) {
        nim_game *game;
        check(nim_game_new_range(min_take, max_take, play, &game));
        game_.reset(game);
    }

    nim_move best_move(const std::vector<uint64_t> &heaps) const {
        nim_move move;
        check(nim_game_best_move(game_.get(), heaps.data(), heaps.size(), &move));
        return move;
    }

private:
    static void check(nim_status status) {
        if (status != NIM_OK) throw NimError(status);
    }

    std::unique_ptr<nim_game, decltype(&nim_game_free)> game_{nullptr, nim_game_free};
};

static void expect(bool holds, const char *otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}

int main() try {
    expect(!nim_can_win(4) && nim_can_win(5), "wrong winner");
    std::cout << "4 stones lose, 5 win\n";

    // Nim proper: take any amount. Two heaps are won by making them equal.
    const std::vector<uint64_t> heaps{7, 1000000000000000001};
    const nim_move move = Game(1, NIM_UNLIMITED).best_move(heaps);
    expect(move.heap == 1 && move.take == heaps[1] - heaps[0], "wrong move");
    std::cout << "take " << move.take << " from heap " << move.heap << '\n';

    try {
        Game(3, 1);
        expect(false, "a bad rule was accepted");
    } catch (const NimError &error) {
        expect(error.status == NIM_ERR_BAD_TAKES, "wrong status");
        std::cout << "refused: " << error.what() << '\n';
    }
} catch (const std::exception &error) {
    std::cerr << "game: " << error.what() << '\n';
    return 1;
}
