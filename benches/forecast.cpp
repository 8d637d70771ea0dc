// The forecast beside the solver that a user would write, on games with draws.
#include <optional>
#include <string>
#include <unordered_map>

#include "in_a_row.hpp"
#include "measure.hpp"

// Each player has 30 steps of their own, and whoever lands on place 0 wins. A state is twice the place, and the turn.
struct Ring {
    State places, start = 2;
    std::vector<State> steps[2];

    explicit Ring(State count) : places(count) {
        for (int i = 0; i < 60; i++) steps[i % 2].push_back(1 + random_below(places - 1));
    }

    template <class List>
    void operator()(State state, List &options) const {
        if (state < 2) return;
        for (State step : steps[state % 2]) options.add((state / 2 + step) % places * 2 + 1 - state % 2);
    }
};

// Lists every state, and works back from the ends.
template <class Game>
static std::optional<std::uint64_t> plain(const Game &game) {
    struct Known {
        std::vector<State> sources;
        std::size_t hopes;
        std::optional<std::uint64_t> length;
    };
    std::unordered_map<State, Known> known{{game.start, {}}};
    std::vector<State> states{game.start}, decided;
    for (std::size_t i = 0; i < states.size(); i++) {
        States options;
        game(states[i], options);
        known[states[i]].hopes = options.all.size();
        if (options.all.empty()) known[states[i]].length = 0, decided.push_back(states[i]);
        for (State after : options.all) {
            const auto [place, is_new] = known.try_emplace(after);
            if (is_new) states.push_back(after);
            place->second.sources.push_back(states[i]);
        }
    }
    for (std::size_t i = 0; i < decided.size(); i++) {
        const Known &after = known[decided[i]];
        for (State state : after.sources) {
            Known &before = known[state];
            if (before.length || (--before.hopes > 0 && *after.length % 2 == 1)) continue;
            before.length = *after.length + 1;
            decided.push_back(state);
        }
    }
    return known[game.start].length;
}

template <class Game>
static times race_solvers(const Game &game) {
    times best{1e30, 1e30};
    for (int round = 0; round < 7; round++) {
        std::optional<std::uint64_t> ours, theirs;
        best.baseline = std::min(best.baseline, seconds([&] { theirs = plain(game); }));
        best.ours = std::min(best.ours, seconds([&] { ours = nim::OnDemand(game).forecast({game.start}).length; }));
        require(ours == theirs, "the lengths differ");
    }
    return best;
}

int main() {
    const InARow tic_tac_toe(3, 3, 3);
    const ConnectFour connect_four(4, 4);
    const Ring ring(7000), large_ring(70000);
    const Cost small = cost_of(ring, nim::Goal::forecast), large = cost_of(large_ring, nim::Goal::forecast);
    for (auto [name, cost] : {std::pair{"Connect Four 4x4", cost_of(connect_four, nim::Goal::forecast)},
                              {"a ring of 70,000", large}}) {
        const std::string what = name + std::string(", peak / (12 bytes an option + 80 a heap)");
        at_most(what.c_str(), cost.bytes / (12 * cost.options + 80 * cost.heaps), 1);
    }
    const times of_ring = race_solvers(ring);
    for (auto [name, best] : {std::pair{"tic-tac-toe", race_solvers(tic_tac_toe)},
                              {"Connect Four 4x4", race_solvers(connect_four)},
                              {"a ring of 7,000", of_ring}})
        at_most(("C++, forecast of " + std::string(name) + ", time / plain solver").c_str(), best.ours / best.baseline, 1);
    const times of_large_ring = race_solvers(large_ring);
    printf("a ring ten times the size: %.1f times the memory, and %.1f times the time (the plain solver: %.1f)\n",
           large.bytes / small.bytes, of_large_ring.ours / of_ring.ours, of_large_ring.baseline / of_ring.baseline);
}
