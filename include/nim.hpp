// nim for C++17: perfect play for heap games. MIT licence. Link with -lnim.
// It converts and forwards to nim.h, which says what each call costs and which threads may make it.

#ifndef NIM_HPP
#define NIM_HPP

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "nim.h"

namespace nim {

// As a greatest take, no limit. As a reach, every heap.
inline constexpr std::uint64_t unlimited = NIM_UNLIMITED;

// In normal play whoever cannot move loses, and in misere play wins.
enum class Play : nim_play { normal = NIM_PLAY_NORMAL, misere = NIM_PLAY_MISERE };

// One turn: from the heap at index heap, remove take stones and set split apart as a new heap.
struct Move {
    std::uint64_t heap = 0, take = 0, split = 0;

    friend bool operator==(const Move &a, const Move &b) {
        return std::tie(a.heap, a.take, a.split) == std::tie(b.heap, b.take, b.split);
    }
    friend bool operator!=(const Move &a, const Move &b) { return !(a == b); }
};

// From heap preperiod on, the nim-values of normal play repeat every period heaps.
struct Period {
    std::uint64_t preperiod = 0, period = 0;
};

class Error : public std::runtime_error {
public:
    explicit Error(nim_status status) : Error(status, nim_status_message(status)) {}
    Error(nim_status status, const char *message) : std::runtime_error(message), status_(status) {}

    // One of the NIM_ERR_ values.
    nim_status status() const noexcept { return status_; }

private:
    nim_status status_;
};

namespace detail {

inline void check(nim_status status) {
    if (status != NIM_OK) throw Error(status);
}

// An argument of any integer type. One that does not fit throws, and a fraction does not compile.
template <class T>
struct Checked {
    T value;

    template <class Given, std::enable_if_t<std::is_integral_v<Given> && !std::is_same_v<Given, bool>, int> = 0>
    Checked(Given given) : value(static_cast<T>(given)) {
        if constexpr (std::is_signed_v<Given>)
            if (given < 0) throw Error(NIM_ERR_TOO_LARGE, "a number is negative");
        if (static_cast<Given>(value) != given) throw Error(NIM_ERR_TOO_LARGE, "a number is too large for this call");
    }
};

// An argument that is a braced list, or any range of integers. A vector of T is not copied.
template <class T>
class List {
public:
    List() = default;
    List(const std::vector<T> &given) : borrowed_(&given) {}
    List(std::initializer_list<Checked<T>> given) { copy(given); }
    template <class Range, class = decltype(Checked<T>(*std::begin(std::declval<const Range &>())))>
    List(const Range &given) {
        copy(given);
    }

    const std::vector<T> &items() const { return borrowed_ ? *borrowed_ : owned_; }
    const T *data() const { return items().data(); }
    std::size_t size() const { return items().size(); }

private:
    template <class Range>
    void copy(const Range &given) {
        for (Checked<T> item : given) owned_.push_back(item.value);
    }

    const std::vector<T> *borrowed_ = nullptr;
    std::vector<T> owned_;
};

using Number = Checked<std::uint64_t>;
using Numbers = List<std::uint64_t>;

}  // namespace detail

inline std::string_view version() noexcept { return nim_version(); }

// Whether the player to move wins one heap, taking 1 to 3 a turn. The last stone wins.
inline bool can_win(detail::Checked<std::uint32_t> stones) { return nim_can_win(stones.value); }

// The take that wins that game, if one does.
inline std::optional<std::uint32_t> winning_take(detail::Checked<std::uint32_t> stones) {
    if (std::uint32_t take = nim_winning_take(stones.value)) return take;
    return std::nullopt;
}

// can_win for each heap.
inline std::vector<bool> can_win_many(const detail::List<std::uint32_t> &heaps) {
    auto wins = std::make_unique<bool[]>(heaps.size());
    detail::check(nim_can_win_many(heaps.data(), heaps.size(), wins.get()));
    return std::vector<bool>(wins.get(), wins.get() + heaps.size());
}

// A list of moves for range-for, found a page at a time. It is read once, and keeps its game alive.
class Moves {
public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = Move;
        using difference_type = std::ptrdiff_t;
        using pointer = const Move *;
        using reference = const Move &;

        iterator() = default;
        reference operator*() const { return move_; }
        pointer operator->() const { return &move_; }
        iterator &operator++() {
            if (++list_->place_ == list_->page_.size()) list_->turn_page();
            return *this = list_->begin();
        }
        iterator operator++(int) {
            iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const iterator &other) const { return list_ == other.list_; }
        bool operator!=(const iterator &other) const { return list_ != other.list_; }

    private:
        friend Moves;
        iterator(Moves *list, const nim_move &move) : list_(list), move_{move.heap, move.take, move.split} {}
        Moves *list_ = nullptr;
        Move move_;
    };

    iterator begin() { return place_ < page_.size() ? iterator(this, page_[place_]) : end(); }
    iterator end() { return {}; }

private:
    friend class Game;
    enum class Kind { winning, legal, to_value };

    Moves(std::shared_ptr<const nim_game> game, const detail::Numbers &heaps, Kind kind, std::uint64_t value = 0)
        : game_(std::move(game)), heaps_(heaps.items()), kind_(kind), value_(value) {
        turn_page();
    }

    // Each page reads the whole position, so pages grow until that is a small part of their cost.
    void turn_page() {
        std::vector<nim_move> next((std::min)(2 * page_.size() + 1, heaps_.size() + 256));
        const nim_move *after = page_.empty() ? nullptr : &page_.back();
        const auto list = kind_ == Kind::winning ? nim_game_winning_moves : nim_game_legal_moves;
        std::size_t written = 0;
        detail::check(kind_ == Kind::to_value
                          ? nim_game_moves_to(game_.get(), heaps_.data(), heaps_.size(), value_, after, next.data(),
                                              next.size(), &written)
                          : list(game_.get(), heaps_.data(), heaps_.size(), after, next.data(), next.size(), &written));
        next.resize(written);
        page_ = std::move(next);
        place_ = 0;
    }

    std::shared_ptr<const nim_game> game_;
    std::vector<std::uint64_t> heaps_;
    Kind kind_;
    std::uint64_t value_;
    std::vector<nim_move> page_;
    std::size_t place_ = 0;
};

// A set of rules. A position is a braced list or any range of heap sizes, and a turn changes one
// heap. A heap above reach() throws: a game extends only when told to.
class Game {
    using Number = detail::Number;
    using Numbers = detail::Numbers;

public:
    // A turn takes from min_take to max_take stones.
    static Game range(Number min_take, Number max_take = unlimited, Play play = Play::normal) {
        return Game(nim_game_new_range, min_take.value, max_take.value, static_cast<nim_play>(play));
    }

    // A turn takes one of the listed amounts.
    static Game set(const Numbers &takes, Play play = Play::normal) {
        return Game(nim_game_new_set, takes.data(), takes.size(), static_cast<nim_play>(play));
    }

    // The octal game with a code such as "0.77" (Kayles), in UTF-8. In misere play its reach may stop at
    // a small heap: see nim_game_new_octal_misere.
    static Game octal(std::string_view code, Play play = Play::normal) {
        if (code.find('\0') != code.npos) throw Error(NIM_ERR_BAD_CODE);
        return Game(is_misere(play) ? nim_game_new_octal_misere : nim_game_new_octal, std::string(code).c_str());
    }

    // Grundy's game: a turn splits a heap into two of unequal size.
    static Game grundy(Play play = Play::normal) {
        return Game(is_misere(play) ? nim_game_new_grundy_misere : nim_game_new_grundy);
    }

    Game(Game &&) noexcept = default;
    Game &operator=(Game &&) noexcept = default;

    // Whether the player to move can force a win.
    bool can_win(const Numbers &heaps) const {
        bool wins = false;
        detail::check(nim_game_can_win(game_.get(), heaps.data(), heaps.size(), &wins));
        return wins;
    }

    // The first winning move, or from a lost position the first legal one. None in a finished game.
    std::optional<Move> best_move(const Numbers &heaps) const { return one_move(nim_game_best_move, heaps); }

    // One of the legal moves, each as likely, and the same for the same seed. None in a finished game.
    std::optional<Move> random_move(const Numbers &heaps, Number seed = std::random_device()()) const {
        return one_move(nim_game_random_move, heaps, seed.value);
    }

    Moves winning_moves(const Numbers &heaps) const { return {game_, heaps, Moves::Kind::winning}; }
    Moves legal_moves(const Numbers &heaps) const { return {game_, heaps, Moves::Kind::legal}; }

    // The moves after which the position's normal-play nim-value is value.
    Moves moves_to(const Numbers &heaps, Number value) const {
        return {game_, heaps, Moves::Kind::to_value, value.value};
    }

    // Whether the rules allow the move. If it leaves two parts, its split may name either.
    bool is_legal(const Numbers &heaps, const Move &move) const {
        const nim_move given{move.heap, move.take, move.split};
        const nim_status status = nim_game_check_move(game_.get(), heaps.data(), heaps.size(), &given);
        if (status != NIM_ERR_ILLEGAL_MOVE) detail::check(status);
        return status == NIM_OK;
    }

    // The position after a move. A part that is split off goes last.
    std::vector<std::uint64_t> play(const Numbers &heaps, const Move &move) const {
        if (!is_legal(heaps, move)) throw Error(NIM_ERR_ILLEGAL_MOVE);
        std::vector<std::uint64_t> next = heaps.items();
        next[static_cast<std::size_t>(move.heap)] -= move.take + move.split;
        if (move.split) next.push_back(move.split);
        return next;
    }

    // The normal-play nim-values of the heaps below stop, from 0 or from start.
    std::vector<std::uint64_t> values(Number stop) const { return values(0, stop); }
    std::vector<std::uint64_t> values(Number start, Number stop) const {
        std::vector<std::uint64_t> found;
        if (stop.value <= start.value) return found;
        if (stop.value - 1 > reach()) throw Error(NIM_ERR_OUT_OF_REACH);
        if (stop.value - start.value > found.max_size()) throw Error(NIM_ERR_TOO_LARGE);
        found.resize(static_cast<std::size_t>(stop.value - start.value));
        detail::check(nim_game_values(game_.get(), start.value, found.size(), found.data()));
        return found;
    }

    // The least period of the normal-play nim-values, if one is proved so far. Misere play may repeat otherwise.
    std::optional<Period> period() const {
        Period found;
        detail::check(nim_game_period(game_.get(), &found.preperiod, &found.period));
        return found.period ? std::optional<Period>(found) : std::nullopt;
    }

    // The largest heap that the game can answer for now.
    std::uint64_t reach() const noexcept { return nim_game_reach(game_.get()); }

    // One short piece of the work of extend.
    void step(Number heap) { detail::check(nim_game_step(game_.get(), heap.value)); }

    // Computes until heap, which may be any size, is in reach, and calls progress(reach()) between
    // steps. An exception from progress stops it, and the work is kept.
    template <class Progress>
    void extend(Number heap, Progress &&progress) {
        while (reach() < heap.value) {
            step(heap);
            progress(reach());
        }
        // Earlier steps may have passed the heap without looking for a period.
        detail::check(nim_game_extend(game_.get(), heap.value));
    }
    void extend(Number heap) {
        extend(heap, [](std::uint64_t) {});
    }

private:
    static bool is_misere(Play play) {
        if (play != Play::normal && play != Play::misere) throw Error(NIM_ERR_BAD_PLAY);
        return play == Play::misere;
    }

    template <class... Parameters, class... Arguments>
    explicit Game(nim_status (*constructor)(Parameters...), Arguments... arguments) {
        nim_game *game = nullptr;
        detail::check(constructor(arguments..., &game));
        game_.reset(game, nim_game_free);
    }

    template <class Call, class... Arguments>
    std::optional<Move> one_move(Call call, const Numbers &heaps, Arguments... arguments) const {
        nim_move move{};
        const nim_status status = call(game_.get(), heaps.data(), heaps.size(), arguments..., &move);
        if (status == NIM_ERR_GAME_OVER) return std::nullopt;
        detail::check(status);
        return Move{move.heap, move.take, move.split};
    }

    std::shared_ptr<nim_game> game_;
};

}  // namespace nim

#endif  // NIM_HPP
