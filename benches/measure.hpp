// The time and the memory of a question about the caller's rules.
#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <nim.hpp>

#include "bench.h"
#include "boards.hpp"

template <class Work>
double seconds(Work work) {
    const double start = now();
    work();
    return now() - start;
}

struct States {
    std::vector<State> all;
    void add(State state) { all.push_back(state); }
};

struct Cost {
    double heaps, options, bytes;
};

struct CountingList {
    nim::Options &options;
    Cost &cost;

    template <class Option>
    void add(const Option &option) {
        options.add(option);
        cost.options++;
    }
};

// In a process of its own, since the peak of memory never falls.
template <class Game>
Cost cost_of(const Game &game, nim::Goal goal) {
    Cost cost{};
    int ends[2];
    require(pipe(ends) == 0, "no pipe");
    if (fork() == 0) {
        nim::OnDemand([](State, nim::Options &) {}).can_win({0});  // Loads the code.
        const double before = peak_bytes();
        nim::OnDemand counted([&](State state, nim::Options &options) {
            CountingList list{options, cost};
            game(state, list);
            cost.heaps++;
        });
        counted.prepare({game.start}, goal);
        cost.bytes = peak_bytes() - before;
        _exit(write(ends[1], &cost, sizeof cost) != sizeof cost);
    }
    close(ends[1]);
    require(read(ends[0], &cost, sizeof cost) == sizeof cost, "the child failed");
    close(ends[0]);
    wait(nullptr);
    return cost;
}

// Ours divided by the baseline's.
struct Ratios {
    double time, calls;
};

inline Ratios geometric_mean(const std::vector<Ratios> &all) {
    Ratios mean{1, 1};
    const double power = 1.0 / static_cast<double>(all.size());
    for (Ratios each : all) mean = {mean.time * std::pow(each.time, power), mean.calls * std::pow(each.calls, power)};
    return mean;
}

template <class Game>
struct Counted {
    const Game &game;
    double &calls;
    State start = game.start;

    template <class List>
    void operator()(State state, List &list) const {
        calls++;
        game(state, list);
    }
};

// Each solver takes the rules, and gives an answer. The calls of the rules are counted in a round that is not timed.
template <class Game, class Ours, class Theirs>
Ratios race_solvers(const Game &game, Ours ours, Theirs theirs, int rounds) {
    double our_calls = 0, their_calls = 0;
    const auto answer = theirs(Counted<Game>{game, their_calls});
    require(ours(Counted<Game>{game, our_calls}) == answer, "the answers differ");
    times best{1e30, 1e30};
    while (rounds--) {
        best.baseline = std::min(best.baseline, seconds([&] { require(theirs(game) == answer, "the answer changed"); }));
        best.ours = std::min(best.ours, seconds([&] { require(ours(game) == answer, "the answer changed"); }));
    }
    return {best.ours / best.baseline, our_calls / their_calls};
}
