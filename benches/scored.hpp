// Games with points. Each takes any list that has add(state, points, again).
#pragma once

#include "bench.h"
#include "boards.hpp"

struct Turn {
    State state;
    std::int64_t points;
    bool again;
};

// A few turns, kept in the order of a rank, and otherwise as they come.
class Ranked {
public:
    void add(Turn turn, std::int64_t rank) {
        int place = count_++;
        for (; place > 0 && ranks_[place - 1] < rank; place--) turns_[place] = turns_[place - 1], ranks_[place] = ranks_[place - 1];
        turns_[place] = turn;
        ranks_[place] = rank;
    }

    template <class List>
    void write(List &list) const {
        for (int i = 0; i < count_; i++) list.add(turns_[i].state, turns_[i].points, turns_[i].again);
    }

private:
    Turn turns_[32];
    std::int64_t ranks_[32];
    int count_ = 0;
};

// A state has six bits for each of the mover's pits, and then the other's. Extra turns come first, and then large gains.
struct Kalah {
    int pits;
    State start = 0;

    Kalah(int pits, State seeds) : pits(pits) {
        for (int pit = 0; pit < 2 * pits; pit++) start |= seeds << 6 * pit;
    }

    template <class List>
    void operator()(State state, List &list) const {
        const int store = pits, ring = 2 * pits + 1;
        Ranked found;
        for (int pit = pits - 1; pit >= 0; pit--) {
            const int seeds = state >> 6 * pit & 63;
            if (seeds == 0) continue;
            int board[11] = {}, last = pit;
            for (int i = 0; i < 2 * pits; i++) board[i + (i >= pits)] = i == pit ? 0 : state >> 6 * i & 63;
            for (int i = 0; i < seeds; i++) board[last = last + 1 == ring ? 0 : last + 1]++;
            if (last < store && board[last] == 1) {
                board[store] += 1 + board[2 * pits - last];
                board[last] = board[2 * pits - last] = 0;
            }
            State mine = 0, yours = 0;
            int left = 0;
            for (int i = 0; i < pits; i++) {
                mine |= State(board[i]) << 6 * i;
                yours |= State(board[store + 1 + i]) << 6 * i;
                left += board[i] - board[store + 1 + i];
            }
            Turn turn{last == store ? mine | yours << 6 * pits : yours | mine << 6 * pits, board[store], last == store};
            if (!mine || !yours) turn = {0, board[store] + left, false};
            found.add(turn, 1000 * turn.again + turn.points);
        }
        // cppcheck-suppress uninitvar ; it reads only the turns that were added
        found.write(list);
    }
};

// A state is the lines that are drawn. Turns that close boxes come first.
struct DotsAndBoxes {
    std::vector<State> boxes;
    int lines;
    State start = 0;

    DotsAndBoxes(int rows, int columns) : lines(2 * rows * columns + rows + columns) {
        for (int row = 0; row < rows; row++)
            for (int column = 0; column < columns; column++)
                boxes.push_back((State{1} << columns | 1) << (row * columns + column) |
                                State{3} << ((rows + 1) * columns + row * (columns + 1) + column));
    }

    template <class List>
    void operator()(State drawn, List &list) const {
        Ranked found;
        for (State line = 1; line >> lines == 0; line *= 2) {
            if (drawn & line) continue;
            int closed = 0;
            for (State box : boxes) closed += (box & ~drawn) == line;
            found.add({drawn | line, closed, closed > 0}, closed);
        }
        // cppcheck-suppress uninitvar ; it reads only the turns that were added
        found.write(list);
    }
};

// A state is the mover's discs and the other's, on a board of 4 rows. A pass is a turn.
struct Othello {
    int columns;
    State start;

    explicit Othello(int columns) : columns(columns) {
        const State corner = State{1} << (columns + columns / 2), below = State{1} << (columns + 1);
        start = corner * (2 | below) << 32 | corner * (1 | 2 * below);
    }

    template <class Visit>
    bool each_move(State mine, State yours, Visit visit) const {
        bool has_any = false;
        for (int place = 0; place < 4 * (columns + 1); place++) {
            const State cell = State{1} << place;
            if (place % (columns + 1) == columns || (mine | yours) & cell) continue;
            State flipped = 0;
            for (int step : {1, columns, columns + 1, columns + 2}) {
                State up = 0, down = 0, end;
                for (end = cell << step; end & yours; end <<= step) up |= end;
                if (end & mine) flipped |= up;
                for (end = cell >> step; end & yours; end >>= step) down |= end;
                if (end & mine) flipped |= down;
            }
            if (flipped) visit(cell, flipped), has_any = true;
        }
        return has_any;
    }

    template <class List>
    void operator()(State state, List &list) const {
        const State mine = state >> 32, yours = state & 0xffffffff;
        const auto add = [&](State cell, State flipped) { list.add((yours ^ flipped) << 32 | mine | flipped | cell, 1 + 2 * count(flipped), false); };
        if (!each_move(mine, yours, add) && each_move(yours, mine, [](State, State) {})) list.add(yours << 32 | mine, 0, false);
    }
};

inline std::vector<std::int64_t> random_piles(std::size_t count, std::int64_t least, std::int64_t most) {
    std::vector<std::int64_t> piles(count);
    for (std::int64_t &pile : piles) pile = least + static_cast<std::int64_t>(random_below(static_cast<State>(most - least + 1)));
    return piles;
}

// Take the first one, two or three piles. A state is how many are gone.
struct FromTheFront {
    std::vector<std::int64_t> piles;
    State start = 0;

    template <class List>
    void operator()(State gone, List &list) const {
        std::int64_t points = 0;
        for (State end = gone + 1; end <= gone + 3 && end <= piles.size(); end++) list.add(end, points += piles[end - 1], false);
    }
};

// Take the first pile or the last. A state is the first pile that is left, and the end of those.
struct FromEitherEnd {
    std::vector<std::int64_t> piles;
    State start = pair(0, piles.size());

    template <class List>
    void operator()(State state, List &list) const {
        const State first = state >> 16, end = state & 0xffff;
        if (first == end) return;
        list.add(pair(first + 1, end), piles[first], false);
        list.add(pair(first, end - 1), piles[end - 1], false);
    }
};
