// Boards that are won by making a line or a bridge. Each takes any list that has add(), and a full board is a tie.
#pragma once

#include "boards.hpp"

constexpr State TIE = ~State{0};

inline State sides(State mine, State yours) { return mine << 32 | yours; }

// A state has the mover's pieces, and a mark above the top piece of each column.
struct ConnectFour {
    int width, height;
    State start = 0;

    ConnectFour(int width, int height) : width(width), height(height) {
        for (int column = 0; column < width; column++) start |= State{1} << column * (height + 1);
        bottom = start;
    }

    template <class List>
    void operator()(State state, List &options) const {
        if (state == TIE) return options.add(TIE);
        const State column = (State{2} << height) - 1;
        State marks = 0;
        for (int x = 0; x < width; x++) marks |= State{1} << highest(state & column << x * (height + 1));
        const State yours = (marks - bottom) & ~state;
        for (int step : {1, height, height + 1, height + 2}) {
            const State pairs = yours & yours >> step;
            if (pairs & pairs >> 2 * step) return;
        }
        State free = marks & ~(bottom << height);
        if (!free) options.add(TIE);
        for (; free; free &= free - 1) options.add(yours + marks + (free & -free));
    }

private:
    State bottom;
};

// Place a mark, and win with so many in a line. Cells that are in the most lines come first.
struct InARow {
    std::vector<State> lines, cells;
    State start = 0;

    InARow(int rows, int columns, int length) {
        for (int cell = 0; cell < rows * columns; cell++) {
            cells.push_back(State{1} << cell);
            for (auto [down, across] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
                const int row = cell / columns + down * (length - 1), column = cell % columns + across * (length - 1);
                if (row >= rows || column < 0 || column >= columns) continue;
                lines.push_back(0);
                for (int i = 0; i < length; i++) lines.back() |= State{1} << (cell + i * (down * columns + across));
            }
        }
        const auto lines_with = [&](State cell) { return std::count_if(lines.begin(), lines.end(), [=](State line) { return line & cell; }); };
        std::stable_sort(cells.begin(), cells.end(), [&](State a, State b) { return lines_with(a) > lines_with(b); });
    }

    template <class List>
    void operator()(State state, List &options) const {
        const State mine = state >> 32, yours = state & 0xffffffff;
        if (state == TIE) return options.add(TIE);
        for (State line : lines)
            if ((yours & line) == line) return;
        if (count(state) == static_cast<int>(cells.size())) options.add(TIE);
        for (State cell : cells)
            if (!((mine | yours) & cell)) options.add(sides(yours, mine | cell));
    }
};

// Join your two sides. Cells near the short diagonal, and then near the centre, come first.
struct Hex {
    int size;
    std::vector<State> cells;
    State start = 0, top, left = 0;

    explicit Hex(int size) : size(size), top((State{1} << size) - 1) {
        std::vector<std::array<int, 3>> ranked;
        for (int row = 0; row < size; row++) {
            left |= State{1} << row * (size + 1);
            for (int column = 0; column < size; column++)
                ranked.push_back({std::abs(row + column - size + 1), std::abs(row - column), row * (size + 1) + column});
        }
        std::sort(ranked.begin(), ranked.end());
        for (auto cell : ranked) cells.push_back(State{1} << cell[2]);
    }

    template <class List>
    void operator()(State state, List &options) const {
        const State mine = state >> 32, yours = state & 0xffffffff;
        const bool is_across = count(state) % 2 == 0;
        State joined = yours & (is_across ? left : top);
        for (State before = 0; joined != before;) {
            before = joined;
            for (int step : {1, size, size + 1}) joined |= (before << step | before >> step) & yours;
        }
        if (joined & (is_across ? left << (size - 1) : top << (size - 1) * (size + 1))) return;
        for (State cell : cells)
            if (!((mine | yours) & cell)) options.add(sides(yours, mine | cell));
    }
};
