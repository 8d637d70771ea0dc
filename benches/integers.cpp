// Rules on whole numbers, as contests set them, beside the memoised search that a contestant writes.
#include <nim.hpp>
#include <unordered_map>

#include "bench.h"

using Heap = std::uint64_t;

// Each calls visit for each option until it gives true, and says whether it did.
const auto digits = [](Heap heap, auto visit) {
    for (Heap rest = heap; rest > 0; rest /= 10)
        if (rest % 10 > 0 && visit(heap - rest % 10)) return true;
    return heap > 0 && visit(heap / 2);
};
const auto squares = [](Heap heap, auto visit) {
    for (Heap root = 1; root * root <= heap; root++)
        if (visit(heap - root * root)) return true;
    return false;
};
const auto chain = [](Heap heap, auto visit) { return heap > 0 && visit(heap - 1); };

// It makes no list, and reads no option after the first that wins.
template <class Rules>
struct Memoised {
    Rules rules;
    std::unordered_map<Heap, unsigned> known{};

    bool wins(Heap heap) {
        if (auto found = known.find(heap); found != known.end()) return found->second;
        const bool is_won = rules(heap, [&](Heap after) { return !wins(after); });
        known[heap] = is_won;
        return is_won;
    }

    unsigned value(Heap heap) {
        if (auto found = known.find(heap); found != known.end()) return found->second;
        std::uint64_t seen = 0;
        rules(heap, [&](Heap after) { return seen |= std::uint64_t{1} << value(after), false; });
        return known[heap] = static_cast<unsigned>(__builtin_ctzll(~seen));
    }
};
template <class Rules>
Memoised(Rules) -> Memoised<Rules>;

template <class Rules>
static nim::OnDemand ours(Rules rules) {
    return nim::OnDemand([=](Heap heap, nim::Options &options) { rules(heap, [&](Heap after) { return options.add(after), false; }); });
}

static std::uint64_t our_answer, plain_answer;

static void compare(const char *what, double target, void (*our_work)(), void (*plain_work)()) {
    const times best = race(7, our_work, plain_work);
    require(our_answer == plain_answer, "the answers differ");
    at_most(what, best.ours / best.baseline, target);
}

int main() {
    const rlimit deep{100 << 20, 100 << 20};
    require(setrlimit(RLIMIT_STACK, &deep) == 0, "the plain search needs a deep stack");
    compare(
        "a digit or a half, the winner of 10^6, time / plain search", 1, [] { our_answer = ours(digits).can_win({1000000}); },
        [] { plain_answer = Memoised{digits}.wins(1000000); });
    compare(
        "a digit or a half, each value to 10^6, time / plain search", 2,
        [] {
            nim::OnDemand game = ours(digits);
            for (Heap heap = our_answer = 0; heap <= 1000000; heap++) our_answer += game.value({heap});
        },
        [] {
            Memoised game{digits};
            for (Heap heap = plain_answer = 0; heap <= 1000000; heap++) plain_answer += game.value(heap);
        });
    compare(
        "a square, the winner of 300,000, time / plain search", 2, [] { our_answer = ours(squares).can_win({300000}); },
        [] { plain_answer = Memoised{squares}.wins(300000); });
    // The short chains are all kept, so that each gets fresh memory as the long one does.
    compare(
        "a chain ten times as long, time for each heap", 1.3, [] { our_answer = ours(chain).can_win({2000000}); },
        [] {
            std::vector<nim::OnDemand> games;
            for (int i = 0; i < 10; i++) plain_answer = games.emplace_back(ours(chain)).can_win({200000});
        });
}
