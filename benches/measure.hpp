// The time and the memory of a question about the caller's rules.
#pragma once

#include <sys/wait.h>
#include <unistd.h>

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
