// The forecast beside the alpha-beta that a user would write, on boards.
#include <cmath>
#include <optional>
#include <string>
#include <unordered_map>

#include "in_a_row.hpp"
#include "measure.hpp"

// Alpha-beta with a table of bounds, where sooner is better. Every way to a state must have as many moves.
template <class Game>
struct AlphaBeta {
    static constexpr int FAR = 1000000000;
    const Game &game;
    std::unordered_map<State, std::pair<int, int>> bounds{{TIE, {0, 0}}};

    int search(State state, int alpha, int beta, int ply) {
        const auto found = bounds.find(state);
        const auto [low, high] = found == bounds.end() ? std::pair{ply - FAR, FAR - ply - 1} : found->second;
        if (low >= beta || low == high) return low;
        if (high <= alpha) return high;
        alpha = std::max(alpha, low);
        beta = std::min(beta, high);
        int best = ply - FAR;
        States options;
        game(state, options);
        for (State option : options.all) {
            best = std::max(best, -search(option, -beta, -std::max(alpha, best), ply + 1));
            if (best >= beta) break;
        }
        bounds[state] = {best > alpha || best == low ? best : low, best < beta ? best : high};
        return best;
    }

    std::optional<std::uint64_t> length() {
        const int score = search(game.start, -FAR - 1, FAR, 0);
        return score ? std::optional<std::uint64_t>(FAR - std::abs(score)) : std::nullopt;
    }
};

template <class Game>
static Ratios race_searches(const char *name, const Game &game, int rounds) {
    const auto ours = [](const auto &rules) { return nim::OnDemand(rules).forecast({rules.start}).length; };
    const auto theirs = [](const auto &rules) { return AlphaBeta<std::decay_t<decltype(rules)>>{rules}.length(); };
    const Ratios ratios = race_solvers(game, ours, theirs, rounds);
    printf("C++, forecast of %-36s time / alpha-beta %5.2f, calls %5.2f\n", name, ratios.time, ratios.calls);
    fflush(stdout);
    return ratios;
}

// The first of some games of random moves that is not decided within 5 more.
static ConnectFour middle_game(int moves) {
    for (;;) {
        ConnectFour game(7, 6);
        States options;
        for (int move = 0; move <= moves; move++) {
            if (move > 0) game.start = options.all[random_below(options.all.size())];
            options.all.clear();
            game(game.start, options);
            if (options.all.empty()) break;
        }
        if (nim::OnDemand(game).forecast({game.start}).length.value_or(42) > 5) return game;
    }
}

// How many moves ahead one second searches the empty 7x6 board. The sweep that is cut off lists one more.
static int horizon() {
    const ConnectFour game(7, 6);
    std::vector<State> boards;
    const auto noting = [&](State state, auto &options) {
        boards.push_back(state);
        game(state, options);
    };
    (void)nim::OnDemand(noting).grades({game.start}, 1.0);
    int fullest = 0;
    for (State board : boards) {
        int pieces = 0;
        for (int column = 0; column < 7; column++) pieces += highest(board >> 7 * column & 127);
        fullest = std::max(fullest, pieces);
    }
    return fullest - 1;
}

int main() {
    const std::vector<Ratios> boards{
        race_searches("Connect Four 4x4", ConnectFour(4, 4), 50), race_searches("Connect Four 5x4", ConnectFour(5, 4), 5),
        race_searches("three in a row 4x4", InARow(4, 4, 3), 50), race_searches("four in a row 4x4", InARow(4, 4, 4), 5),
        race_searches("Hex 4x4", Hex(4), 5)};
    at_most("C++, five boards, geometric mean, time / alpha-beta", geometric_mean(boards).time, 0.6);
    at_most("C++, five boards, geometric mean, calls / alpha-beta", geometric_mean(boards).calls, 0.35);

    std::vector<Ratios> others{race_searches("tic-tac-toe", InARow(3, 3, 3), 200), race_searches("Connect Four 4x5", ConnectFour(4, 5), 5),
                               race_searches("three in a row 5x4", InARow(5, 4, 3), 9), race_searches("four in a row 5x3", InARow(5, 3, 4), 5),
                               race_searches("Connect Four 5x5", ConnectFour(5, 5), 1)};
    for (int moves : {16, 18, 20, 22, 24})
        others.push_back(race_searches(("Connect Four 7x6 after " + std::to_string(moves)).c_str(), middle_game(moves), 3));
    printf("C++, ten others, geometric mean: time %.2f, calls %.2f\n", geometric_mean(others).time, geometric_mean(others).calls);
    printf("C++, horizon of one second on Connect Four 7x6: %d\n", horizon());
}
