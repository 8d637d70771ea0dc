// Margins beside the better of two searches that a user would write.
#include <unordered_map>

#include "measure.hpp"
#include "scored.hpp"

using Margin = std::int64_t;
constexpr Margin FAR = Margin{1} << 60;

struct Turns {
    std::vector<Turn> all;
    void add(State state, Margin points, bool again) { all.push_back({state, points, again}); }
};

template <class Game>
struct AlphaBeta {
    const Game &game;
    std::unordered_map<State, std::pair<Margin, Margin>> bounds{};

    Margin margin(State state, Margin alpha = -FAR, Margin beta = FAR) {
        const auto found = bounds.find(state);
        const auto [low, high] = found == bounds.end() ? std::pair{-FAR, FAR} : found->second;
        if (low >= beta || low == high) return low;
        if (high <= alpha) return high;
        Turns turns;
        game(state, turns);
        if (turns.all.empty()) return bounds[state] = {0, 0}, 0;
        alpha = std::max(alpha, low);
        beta = std::min(beta, high);
        Margin best = -FAR;
        for (const auto &[after, points, again] : turns.all) {
            const Margin floor = std::max(alpha, best);
            best = std::max(best, again ? points + margin(after, floor - points, beta - points)
                                        : points - margin(after, points - beta, points - floor));
            if (best >= beta) break;
        }
        bounds[state] = {best > alpha ? best : low, best < beta ? best : high};
        return best;
    }
};

// With no pruning, which is the better where states are few and many ways lead to each.
template <class Game>
struct Memoised {
    const Game &game;
    std::unordered_map<State, Margin> known{};

    Margin margin(State state) {
        if (const auto found = known.find(state); found != known.end()) return found->second;
        Turns turns;
        game(state, turns);
        Margin best = turns.all.empty() ? 0 : -FAR;
        for (const auto &[after, points, again] : turns.all) best = std::max(best, points + (again ? 1 : -1) * margin(after));
        return known[state] = best;
    }
};

template <template <class> class Plain, class Game>
static Ratios race_searches(const char *name, const Game &game, int rounds) {
    const auto ours = [](const auto &rules) { return nim::Scored(std::cref(rules)).margin(rules.start); };
    const auto theirs = [](const auto &rules) { return Plain<std::decay_t<decltype(rules)>>{rules}.margin(rules.start); };
    const Ratios ratios = race_solvers(game, ours, theirs, rounds);
    printf("C++, margin of %-32s time / plain search %5.2f, calls %5.2f\n", name, ratios.time, ratios.calls);
    fflush(stdout);
    return ratios;
}

// What a contestant writes for coins: the margin of each run of a length, from those one shorter.
static Margin by_a_loop(const std::vector<Margin> &piles) {
    std::vector<Margin> margins(piles.size() + 1);
    for (std::size_t length = 1; length <= piles.size(); length++)
        for (std::size_t first = 0; first + length <= piles.size(); first++)
            margins[first] = std::max(piles[first] - margins[first + 1], piles[first + length - 1] - margins[first]);
    return margins[0];
}

static void large_games() {
    const Kalah kalah(5, 4);
    const double of_kalah = seconds([&] { require(nim::Scored(kalah).margin(kalah.start) == 12, "Kalah (5, 4) is won by 12"); });
    const FromEitherEnd coins{random_piles(5000, 1, 1000000)};
    Margin ours = 0, looped = 1;
    const double of_coins = seconds([&] { ours = nim::Scored(coins).margin(coins.start); });
    const double of_loop = seconds([&] { looped = by_a_loop(coins.piles); });
    require(ours == looped, "the margins differ");
    printf("C++, within the default limit: Kalah (5, 4) %.1f s, 5,000 coins %.1f s (a loop over an array: %.3f s)\n", of_kalah, of_coins, of_loop);
}

int main() {
    const rlimit deep{100 << 20, 100 << 20};
    require(setrlimit(RLIMIT_STACK, &deep) == 0, "the plain search needs a deep stack");
    std::vector<Ratios> all{race_searches<AlphaBeta>("Kalah (4, 3)", Kalah(4, 3), 30), race_searches<AlphaBeta>("Kalah (5, 3)", Kalah(5, 3), 9),
                            race_searches<AlphaBeta>("dots and boxes 2x3", DotsAndBoxes(2, 3), 20),
                            race_searches<AlphaBeta>("Othello 4x4", Othello(4), 30)};
    at_most("C++, four boards with points, geometric mean, calls / alpha-beta", geometric_mean(all).calls, 0.55);
    all.push_back(race_searches<Memoised>("50,000 piles from the front", FromTheFront{random_piles(50000, -1000, 1000)}, 20));
    all.push_back(race_searches<Memoised>("600 piles from either end", FromEitherEnd{random_piles(600, 1, 1000000)}, 9));
    at_most("C++, six games with points, geometric mean, time / plain search", geometric_mean(all).time, 0.8);

    race_searches<AlphaBeta>("Kalah (4, 4)", Kalah(4, 4), 3);
    race_searches<AlphaBeta>("Kalah (3, 6)", Kalah(3, 6), 3);
    race_searches<AlphaBeta>("dots and boxes 2x4", DotsAndBoxes(2, 4), 3);
    race_searches<AlphaBeta>("Othello 4x5", Othello(5), 3);
    large_games();
}
