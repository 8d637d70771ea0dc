// Board games as functions that list a state's options. Each takes any list that has add().
#ifndef BOARDS_HPP
#define BOARDS_HPP

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

using State = std::uint64_t;

inline int lowest(State bits) { return __builtin_ctzll(bits); }
inline int highest(State bits) { return 63 - __builtin_clzll(bits); }
// Without a flag for the processor, the compiler's own count of bits is a slow call.
inline int count(State bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

// Place a domino on two free cells. A state is the mask of the free cells.
struct Cram {
    std::vector<State> dominoes;
    State start;

    Cram(int rows, int columns) : start((State{1} << rows * columns) - 1) {
        for (int cell = 0; cell < rows * columns; cell++)
            if (cell % columns + 1 < columns) dominoes.push_back(State{3} << cell);
        for (int cell = 0; cell < (rows - 1) * columns; cell++) dominoes.push_back((State{1} << columns | 1) << cell);
    }

    template <class List>
    void operator()(State free, List &options) const {
        for (State domino : dominoes)
            if ((free & domino) == domino) options.add(free ^ domino);
    }
};

// Eat a square and all above and right of it, but not the corner. A state has four bits for each row's length.
struct Chomp {
    int rows;
    State start = 0;

    Chomp(int rows, State columns) : rows(rows) {
        for (int row = 0; row < rows; row++) start |= columns << 4 * row;
    }

    template <class List>
    void operator()(State bar, List &options) const {
        for (int row = 0; row < rows; row++)
            for (State keep = row == 0; keep < (bar >> 4 * row & 15); keep++) {
                State after = bar & ((State{1} << 4 * row) - 1);
                for (int above = row; above < rows; above++) after |= std::min(bar >> 4 * above & 15, keep) << 4 * above;
                options.add(after);
            }
    }
};

inline State pair(State high, State low) { return high << 16 | low; }

// Take from one heap, or as many from both.
struct Wythoff {
    State start;

    template <class List>
    void operator()(State heaps, List &options) const {
        const State x = heaps >> 16, y = heaps & 0xffff;
        for (State take = 1; take <= x; take++) options.add(pair(x - take, y));
        for (State take = 1; take <= y; take++) options.add(pair(x, y - take));
        for (State take = 1; take <= std::min(x, y); take++) options.add(pair(x - take, y - take));
    }
};

// Place a queen where none attacks it. A mask of 81 squares would not fit, so a state has four bits for
// each row: its queen's column from 1, or 0.
struct Queens {
    int side;
    State start = 0;

    template <class List>
    void operator()(State queens, List &options) const {
        // A bit for each column, and for each diagonal of either slope, that has a queen.
        State columns = 0, falling = 0, rising = 0;
        for (int row = 0; row < side; row++) {
            const State queen = State{1} << (queens >> 4 * row & 15) >> 1;
            columns |= queen;
            falling |= queen << (side - row);
            rising |= queen << row;
        }
        for (int row = 0; row < side; row++) {
            if (queens >> 4 * row & 15) continue;
            State safe = ~(columns | falling >> (side - row) | rising >> row) & ((State{1} << side) - 1);
            for (; safe; safe &= safe - 1) options.add(queens | State(lowest(safe) + 1) << 4 * row);
        }
    }
};

// Add an unused number from 1 to most, and win on reaching the total. A state is what is used, and still to go.
struct Race {
    State most, start;

    template <class List>
    void operator()(State state, List &options) const {
        const State used = state >> 16, left = state & 0xffff;
        for (State n = 1; n <= most && left > 0; n++)
            if (!(used >> n & 1)) options.add(pair(used | State{1} << n, left - std::min(n, left)));
    }
};

// Take at most twice the last take. A state is the stones, and the most that may be taken.
struct Fibonacci {
    State start;

    template <class List>
    void operator()(State state, List &options) const {
        const State stones = state >> 16, most = state & 0xffff;
        for (State take = 1; take <= std::min(stones, most); take++) options.add(pair(stones - take, 2 * take));
    }
};

// Cram whose boards fall into their connected parts. A state has a byte for each row, of up to 7 cells.
// Parts are moved to the corner, and mirror images are merged.
struct SplitCram {
    State start = 0;

    SplitCram(int rows, int columns) {
        for (int row = 0; row < rows; row++) start |= ((State{1} << columns) - 1) << 8 * row;
    }

    static State touching(State cells) { return cells << 1 | cells >> 1 | cells << 8 | cells >> 8; }

    static State mirrored(State board) {
        board = (board & 0x5555555555555555) << 1 | (board >> 1 & 0x5555555555555555);
        board = (board & 0x3333333333333333) << 2 | (board >> 2 & 0x3333333333333333);
        return (board & 0x0f0f0f0f0f0f0f0f) << 4 | (board >> 4 & 0x0f0f0f0f0f0f0f0f);
    }

    static State columns_used(State board) {
        board |= board >> 32;
        board |= board >> 16;
        return (board | board >> 8) & 0xff;
    }

    static State least_image(State part) {
        const State mirror = mirrored(part);
        State least = ~State{0};
        for (State image : {part >> lowest(columns_used(part)), mirror >> lowest(columns_used(mirror))})
            for (State turned : {image, __builtin_bswap64(image)}) least = std::min(least, turned >> (lowest(turned) & ~7));
        return least;
    }

    // The parts that have room for a domino, the largest last.
    struct Parts {
        std::array<State, 6> parts;  // A domino touches six cells.
        int size = 0;

        const State *begin() const { return parts.data(); }
        const State *end() const { return parts.data() + size; }
    };

    static Parts parts_of(State free) {
        Parts found;
        int largest = 0;
        for (free &= touching(free); free;) {
            State part = free & -free;
            for (State before = 0; part != before; part = (part | touching(part)) & free) before = part;
            free ^= part;
            found.parts[found.size++] = least_image(part);
            if (count(part) < largest) std::swap(found.parts[found.size - 2], found.parts[found.size - 1]);
            largest = std::max(largest, count(part));
        }
        return found;
    }

    // The order decides the time. Moves that split the board come first, and then those nearest its centre.
    template <class List>
    void operator()(State free, List &options) const {
        const int last_column = highest(columns_used(free)), last_row = highest(free) / 8;
        std::array<Parts, 84> results;
        std::array<int, 84> order;
        int moves = 0;
        for (int step : {1, 8})
            for (State cells = free & free >> step; cells; cells &= cells - 1, moves++) {
                const int a = lowest(cells), b = a + step;
                results[moves] = parts_of(free ^ State{1} << a ^ State{1} << b);
                const int distance = std::abs(a % 8 + b % 8 - last_column) + std::abs(a / 8 + b / 8 - last_row);
                order[moves] = (results[moves].size < 2) << 16 | distance << 8 | moves;
            }
        std::sort(order.begin(), order.begin() + moves);
        for (int i = 0; i < moves; i++) options.add(results[order[i] & 0xff]);
    }
};

#endif
