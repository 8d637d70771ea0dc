// boards IGSOLVE: games with the caller's rules, searched on demand, beside a plain search and a peer.
#include <cmath>
#include <nim.hpp>
#include <string>
#include <unordered_map>

#include "measure.hpp"

// The search that a user would write: each state's options come in a vector of their own.
template <class Game>
struct Plain {
    const Game &game;
    std::unordered_map<State, bool> known{};

    bool wins(State state) {
        if (auto found = known.find(state); found != known.end()) return found->second;
        States options;
        game(state, options);
        return known[state] = !std::all_of(options.all.begin(), options.all.end(), [&](State after) { return wins(after); });
    }
};

// The same, tuned: all the options on the way down share one vector.
template <class Game>
struct Tuned {
    const Game &game;
    std::unordered_map<State, bool> known{};
    States options{};

    bool wins(State state) {
        if (auto found = known.find(state); found != known.end()) return found->second;
        const std::size_t start = options.all.size();
        game(state, options);
        bool is_won = false;
        for (std::size_t i = start; i < options.all.size() && !is_won; i++) is_won = !wins(options.all[i]);
        options.all.resize(start);
        return known[state] = is_won;
    }
};

static double plain_product = 1, tuned_product = 1;

template <class Game>
static void race_searches(const char *name, const Game &game) {
    double ours = 1e30, plain = 1e30, tuned = 1e30;
    for (int round = 0; round < 15; round++) {
        bool wins[3];
        plain = std::min(plain, seconds([&] { wins[0] = Plain<Game>{game}.wins(game.start); }));
        tuned = std::min(tuned, seconds([&] { wins[1] = Tuned<Game>{game}.wins(game.start); }));
        ours = std::min(ours, seconds([&] { wins[2] = nim::OnDemand(game).can_win({game.start}); }));
        require(wins[0] == wins[1] && wins[1] == wins[2], "the winners differ");
    }
    printf("C++, %-18s %7.4f s, time / plain search %5.2f, / tuned search %5.2f\n", name, ours, ours / plain, ours / tuned);
    plain_product *= ours / plain;
    tuned_product *= ours / tuned;
}

// The seconds that the peer reports for the value of Cram 5x7, which is 1.
static double igsolve(const std::string &program) {
    FILE *output = popen(("'" + program + "' cram --rows 7 --cols 5").c_str(), "r");
    require(output, "igsolve did not start");
    int value = 0;
    double time = 0;
    for (char line[200]; fgets(line, sizeof line, output);) {
        sscanf(line, "Nimber of initial position: %d", &value);
        char unit = 0;
        if (sscanf(line, "Calculation time: %lf%c", &time, &unit) == 2 && unit == 'm') time /= 1000;
    }
    require(pclose(output) == 0 && value == 1 && time > 0, "igsolve failed");
    return time;
}

static void split_cram(const char *peer) {
    const SplitCram cram(5, 7);
    double winner = 1e30, value = 1e30, theirs = 1e30;
    for (int round = 0; round < 3; round++) {
        winner = std::min(winner, seconds([&] { require(nim::OnDemand(cram).can_win({cram.start}), "Cram is won"); }));
        value = std::min(value, seconds([&] { require(nim::OnDemand(cram).value({cram.start}) == 1, "its value is 1"); }));
        theirs = std::min(theirs, igsolve(peer));
    }
    const double every_heap = seconds([&] { nim::OnDemand(cram).prepare({cram.start}); });
    printf("Cram 5x7: winner %.2f s, value %.2f s, every heap %.1f s, igsolve %.2f s\n", winner, value, every_heap, theirs);
    at_least("Cram 5x7, the winner, times as fast as valuing every heap", every_heap / winner, 6);
    at_most("Cram 5x7, the value, time / igsolve", value / theirs, 3);
}

// Take one stone. Every heap is on the search's stack at once, which is the worst case for memory.
struct Chain {
    State start;

    template <class List>
    void operator()(State stones, List &options) const {
        if (stones > 0) options.add(stones - 1);
    }
};

static void memory() {
    const auto cost_of_winner = [](const auto &game) { return cost_of(game, nim::Goal::winner); };
    const Cost small = cost_of_winner(Chain{200000}), large = cost_of_winner(Chain{2000000});
    for (auto [name, cost] : {std::pair{"Cram 5x7", cost_of_winner(SplitCram(5, 7))},
                              {"race", cost_of_winner(Race{18, 120})},
                              {"Wythoff", cost_of_winner(Wythoff{pair(120, 180)})},
                              {"a chain of 2 million", large}}) {
        const std::string what = name + std::string(", peak / (8 bytes an option + 64 a heap)");
        at_most(what.c_str(), cost.bytes / (8 * cost.options + 64 * cost.heaps), 1);
    }
    at_most("a chain ten times as long, bytes for each heap", large.bytes / small.bytes / 10, 1.2);
}

int main(int argc, char **argv) {
    require(argc == 2, "give the path of igsolve");
    memory();
    race_searches("Cram 4x5", Cram(4, 5));
    race_searches("Chomp 7x8", Chomp(7, 8));
    race_searches("Wythoff (120, 180)", Wythoff{pair(120, 180)});
    race_searches("queens 9x9", Queens{9});
    race_searches("race 18 to 120", Race{18, 120});
    race_searches("Fibonacci Nim 300", Fibonacci{pair(300, 299)});
    at_most("C++, geometric mean, time / plain search", std::pow(plain_product, 1.0 / 6), 1);
    printf("C++, geometric mean, time / tuned search: %.2f\n", std::pow(tuned_product, 1.0 / 6));
    split_cram(argv[1]);
}
