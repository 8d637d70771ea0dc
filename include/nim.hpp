// nim for C++17: perfect play for heap games. MIT licence. Link with -lnim.
// It wraps nim.h, which says what each call costs and which threads may make it.

#ifndef NIM_HPP
#define NIM_HPP

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 201703L
#error "nim.hpp needs C++17 or later (-std=c++17, or /std:c++17). With an older standard, include nim.h."
#else

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <new>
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
// The library names the smaller part, so of two moves that are mirror images it lists only one.
struct Move {
    std::uint64_t heap = 0, take = 0, split = 0;

    friend bool operator==(const Move &a, const Move &b) {
        return std::tie(a.heap, a.take, a.split) == std::tie(b.heap, b.take, b.split);
    }
    friend bool operator<(const Move &a, const Move &b) {
        return std::tie(a.heap, a.take, a.split) < std::tie(b.heap, b.take, b.split);
    }
    friend bool operator!=(const Move &a, const Move &b) { return !(a == b); }
    friend bool operator>(const Move &a, const Move &b) { return b < a; }
    friend bool operator<=(const Move &a, const Move &b) { return !(b < a); }
    friend bool operator>=(const Move &a, const Move &b) { return !(a < b); }
};

// From heap preperiod on, the nim-values of normal play repeat every period heaps.
struct Period {
    std::uint64_t preperiod = 0, period = 0;

    friend bool operator==(const Period &a, const Period &b) { return a.preperiod == b.preperiod && a.period == b.period; }
    friend bool operator!=(const Period &a, const Period &b) { return !(a == b); }
};

// A misere quotient, as nim_quotient describes.
struct Quotient {
    std::uint64_t order;
    std::vector<std::uint64_t> lost;  // The classes in which the player to move loses, ascending.
    std::uint64_t reach;
    std::optional<Period> period;
};

// Each is described at its NIM_KIND_ value.
enum class Kind : nim_kind { range = NIM_KIND_RANGE, set = NIM_KIND_SET, octal = NIM_KIND_OCTAL, grundy = NIM_KIND_GRUNDY };

// What a game was made from, as nim_rules describes.
struct Rules {
    Kind kind;
    Play play;
    std::vector<std::uint64_t> numbers;
    bool may_prove_period;
};

// One turn of a Custom game: an index into the position, and the number of that heap's option.
struct Choice {
    std::uint64_t heap = 0, option = 0;

    friend bool operator==(const Choice &a, const Choice &b) { return a.heap == b.heap && a.option == b.option; }
    friend bool operator!=(const Choice &a, const Choice &b) { return !(a == b); }
};

// For the player to move. In a draw, best play never ends. Only a question with seconds gives unknown.
enum class Outcome { loss = NIM_OUTCOME_LOSS, win = NIM_OUTCOME_WIN, draw = NIM_OUTCOME_DRAW, unknown = NIM_OUTCOME_UNKNOWN };

// Best play, as nim_forecast describes. It has a length only if that is certain, and a finished game has no move.
struct Forecast {
    Outcome outcome;
    std::optional<std::uint64_t> length;
    std::optional<Choice> move;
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

inline constexpr const char *not_ready = "a const Game does no work: call prepare(heaps) on it first";
inline constexpr const char *no_period = "a heap is too large for a table, and no period is proved";
inline constexpr const char *no_lost_period =
    "a heap is too large for a table, and no period is proved. For one heap of a set game, "
    "prepare_lost_heaps(1 << 30) hunts further";
inline constexpr const char *not_added = "a heap was not added, or in misere play prepare(heaps) was not called";

// What helps with a heap that is out of reach depends on the call.
inline void check(nim_status status, const char *out_of_reach = not_ready) {
    if (status == NIM_ERR_OUT_OF_REACH) throw Error(status, out_of_reach);
    if (status != NIM_OK) throw Error(status);
}

template <class T, class... Others>
inline constexpr bool is_one_of = (std::is_same_v<T, Others> || ...);

// The characters of "57" would be read as 53 and 55. int8_t and uint8_t are other types than char.
template <class T>
inline constexpr bool is_number =
    std::is_integral_v<T> && !is_one_of<T, bool, char, wchar_t, decltype(u8'0'), char16_t, char32_t>;

// An argument of any integer type. One that does not fit throws. A fraction or text does not compile.
template <class T>
struct Checked {
    T value;

    template <class Given, std::enable_if_t<is_number<Given>, int> = 0>
    Checked(Given given) : value(static_cast<T>(given)) {
        bool fits = static_cast<Given>(value) == given;
        if constexpr (std::is_signed_v<Given> && !std::is_signed_v<T>)
            if (given < 0) throw Error(NIM_ERR_TOO_LARGE, "a number is negative");
        if constexpr (!std::is_signed_v<Given> && std::is_signed_v<T>) fits = fits && value >= 0;
        if (!fits) throw Error(NIM_ERR_TOO_LARGE, "a number is too large for this call");
    }
};

// An argument that is a braced list, or any range of integers. A vector of T is not copied.
template <class T>
class List {
public:
    List() = default;
    List(const std::vector<T> &given) : borrowed_(&given) {}
    List(std::initializer_list<Checked<T>> given) {
        owned_.reserve(given.size());
        copy(given);
    }
    // Not as const, since a filtered view can be read only if it may change.
    template <class Range, class = decltype(Checked<T>(*std::begin(std::declval<Range &>()))),
              std::enable_if_t<!std::is_same_v<std::decay_t<Range>, std::vector<T>>, int> = 0>
    List(Range &&given) {
        copy(given);
    }

    const std::vector<T> &items() const { return borrowed_ ? *borrowed_ : owned_; }
    const T *data() const { return items().data(); }
    std::size_t size() const { return items().size(); }

private:
    template <class Range>
    void copy(Range &given) {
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

// What a winning move takes from each heap in Wythoff's game, if one wins.
inline std::optional<std::pair<std::uint64_t, std::uint64_t>> wythoff_move(detail::Number a, detail::Number b) {
    std::uint64_t takes[2] = {};
    detail::check(nim_wythoff_move(a.value, b.value, takes));
    if (takes[0] == 0 && takes[1] == 0) return std::nullopt;
    return std::pair{takes[0], takes[1]};
}

// The least take that wins Fibonacci Nim, or 0. This turn may take up to most, or by default all but one.
inline std::uint64_t fibonacci_take(detail::Number n, detail::Number most) { return nim_fibonacci_take(n.value, most.value); }
inline std::uint64_t fibonacci_take(detail::Number n) { return fibonacci_take(n, n.value - 1); }

// What a winning move takes from each heap in Moore's Nim, if one wins. A turn takes from up to k heaps.
inline std::optional<std::vector<std::uint64_t>> moore_move(const detail::Numbers &heaps, detail::Number k) {
    std::vector<std::uint64_t> takes(heaps.size());
    detail::check(nim_moore_move(heaps.data(), heaps.size(), k.value, takes.data()));
    if (std::all_of(takes.begin(), takes.end(), std::logical_not<>())) return std::nullopt;
    return takes;
}

// A list of moves for range-for, found a page at a time. Each pass gives the same moves. It keeps its
// game alive.
class Moves {
    enum class List { winning, legal, to_value };
    using Page = std::shared_ptr<const std::vector<nim_move>>;

    struct Question {
        std::shared_ptr<const nim_game> game;
        std::vector<std::uint64_t> heaps;
        List kind;
        std::uint64_t value;
        bool is_read_whole;

        // Up to capacity moves after the given one, or from the start.
        std::vector<nim_move> ask(const nim_move *after, std::size_t capacity) const {
            std::vector<nim_move> moves(capacity);
            const auto list = kind == List::winning ? nim_game_winning_moves : nim_game_legal_moves;
            std::size_t written = 0;
            detail::check(kind == List::to_value
                              ? nim_game_moves_to(game.get(), heaps.data(), heaps.size(), value, after, moves.data(),
                                                  capacity, &written)
                              : list(game.get(), heaps.data(), heaps.size(), after, moves.data(), capacity, &written));
            moves.resize(written);
            return moves;
        }
    };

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
            if (place_ + 1 < page_->size()) return *this = iterator(question_, page_, place_ + 1);
            if (question_->is_read_whole) return *this = iterator();
            // Each page reads the whole position, so pages grow until that is a small part of their cost.
            const std::size_t capacity = (std::min)(2 * page_->size() + 1, question_->heaps.size() + 256);
            return *this = iterator(question_, share(question_->ask(&page_->back(), capacity)), 0);
        }
        iterator operator++(int) {
            iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const iterator &other) const { return !page_ == !other.page_ && move_ == other.move_; }
        bool operator!=(const iterator &other) const { return !(*this == other); }

    private:
        friend Moves;
        iterator(std::shared_ptr<const Question> question, Page page, std::size_t place) {
            if (place == page->size()) return;
            const nim_move &move = (*page)[place];
            move_ = {move.heap, move.take, move.split};
            question_ = std::move(question);
            page_ = std::move(page);
            place_ = place;
        }

        std::shared_ptr<const Question> question_;
        Page page_;  // None at the end.
        std::size_t place_ = 0;
        Move move_;
    };

    iterator begin() const { return first_; }
    iterator end() const { return {}; }

private:
    friend class Game;

    Moves(std::shared_ptr<const nim_game> game, const detail::Numbers &heaps, List kind, std::uint64_t value = 0) {
        // Past the reach, the game may drop its answer when it is asked about other positions.
        const auto is_past = [reach = nim_game_reach(game.get())](std::uint64_t heap) { return heap > reach; };
        const bool is_read_whole = kind == List::winning && std::any_of(heaps.items().begin(), heaps.items().end(), is_past);
        auto question = std::make_shared<const Question>(Question{std::move(game), heaps.items(), kind, value, is_read_whole});
        std::size_t capacity = 1;
        std::vector<nim_move> moves = question->ask(nullptr, capacity);
        while (is_read_whole && moves.size() == capacity) moves = question->ask(nullptr, capacity *= 8);
        first_ = iterator(question, share(std::move(moves)), 0);
    }

    static Page share(std::vector<nim_move> moves) { return std::make_shared<const std::vector<nim_move>>(std::move(moves)); }

    iterator first_;
};

// A set of rules. A position is a braced list or any range of heap sizes, and a turn changes one
// heap. A question does whatever work it needs. On a const Game it only reads, so that threads can share
// one, and throws until the position is prepared.
class Game {
    using Number = detail::Number;
    using Numbers = detail::Numbers;

public:
    // A turn takes from min_take to max_take stones. The second may be nim::unlimited.
    static Game range(Number min_take, Number max_take, Play play = Play::normal) {
        return Game(nim_game_new_range, min_take.value, max_take.value, static_cast<nim_play>(play));
    }

    // range(1) is Nim proper, where a turn takes any number. Any other lone take could mean two games, and throws.
    static Game range(Number min_take) {
        if (min_take.value == 1) return range(1, unlimited);
        const std::string take = std::to_string(min_take.value);
        throw Error(NIM_ERR_BAD_TAKES, ("write range(1, " + take + ") to take up to " + take + ", or range(" + take +
                                        ", nim::unlimited) to take at least " + take).c_str());
    }

    // A turn takes one of the listed amounts.
    static Game set(const Numbers &takes, Play play = Play::normal) {
        return Game(nim_game_new_set, takes.data(), takes.size(), static_cast<nim_play>(play));
    }

    // The octal game with a code such as "0.77" (Kayles), in UTF-8. In misere play its reach may stop at
    // a small heap, past which prepare searches.
    static Game octal(std::string_view code, Play play = Play::normal) {
        if (code.find('\0') != code.npos) throw Error(NIM_ERR_BAD_CODE);
        const std::string padded = std::string(code) + ' ';  // C takes a lone character for UTF-16.
        return Game(is_misere(play) ? nim_game_new_octal_misere : nim_game_new_octal, padded.c_str());
    }

    // Grundy's game: a turn splits a heap into two of unequal size.
    static Game grundy(Play play = Play::normal) {
        return Game(is_misere(play) ? nim_game_new_grundy_misere : nim_game_new_grundy);
    }

    // The game that to_bytes gave these bytes for. They may be in any container of bytes or chars.
    template <class Bytes>
    static Game from_bytes(const Bytes &bytes) {
        static_assert(sizeof(*std::data(bytes)) == 1, "from_bytes takes a container of bytes");
        return Game(nim_game_load, reinterpret_cast<const std::uint8_t *>(std::data(bytes)), std::size(bytes));
    }

    // The rules and the tables, in the same bytes on every platform. What a misere search found is left out.
    std::vector<std::uint8_t> to_bytes() const {
        std::size_t size = 0;
        detail::check(nim_game_save(game_.get(), nullptr, 0, &size));
        std::vector<std::uint8_t> bytes(size);
        detail::check(nim_game_save(game_.get(), bytes.data(), size, &size));
        return bytes;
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

    Moves winning_moves(const Numbers &heaps) const { return {game_, heaps, Moves::List::winning}; }
    Moves legal_moves(const Numbers &heaps) const { return {game_, heaps, Moves::List::legal}; }

    // The moves after which the position's normal-play nim-value is value.
    Moves moves_to(const Numbers &heaps, Number value) const {
        return {game_, heaps, Moves::List::to_value, value.value};
    }

    // Whether the rules allow the move. If it leaves two parts, its split may name either.
    bool is_legal(const Numbers &heaps, const Move &move) const {
        const nim_move given{move.heap, move.take, move.split};
        const nim_status status = nim_game_check_move(game_.get(), heaps.data(), heaps.size(), &given);
        if (status != NIM_ERR_ILLEGAL_MOVE) detail::check(status);
        return status == NIM_OK;
    }

    // The position after a move. A part that is split off goes last. The given one is not changed.
    [[nodiscard]] std::vector<std::uint64_t> play(const Numbers &heaps, const Move &move) const {
        if (!is_legal(heaps, move)) throw Error(NIM_ERR_ILLEGAL_MOVE);
        std::vector<std::uint64_t> next = heaps.items();
        next[static_cast<std::size_t>(move.heap)] -= move.take + move.split;
        if (move.split) next.push_back(move.split);
        return next;
    }

    // The position's normal-play nim-value.
    std::uint64_t value(const Numbers &heaps) const {
        std::uint64_t found = 0;
        detail::check(nim_game_value(game_.get(), heaps.data(), heaps.size(), &found));
        return found;
    }

    // The normal-play nim-values of the heaps below stop, from 0 or from start. For misere play, see lost_heaps.
    std::vector<std::uint64_t> values(Number stop) const { return values(0, stop); }
    std::vector<std::uint64_t> values(Number start, Number stop) const {
        std::vector<std::uint64_t> found;
        if (stop.value <= start.value) return found;
        value({stop.value - 1});  // Throws before anything is allocated.
        if (stop.value - start.value > found.max_size()) throw Error(NIM_ERR_TOO_LARGE);
        found.resize(static_cast<std::size_t>(stop.value - start.value));
        detail::check(nim_game_values(game_.get(), start.value, found.size(), found.data()));
        return found;
    }

    // The single heaps below stop, from 0 or from start, that are lost in this game's own play.
    std::vector<std::uint64_t> lost_heaps(Number stop) const { return lost_heaps(0, stop); }
    std::vector<std::uint64_t> lost_heaps(Number start, Number stop) const {
        constexpr std::uint64_t piece = 4096;
        const char *advice = "a const Game does no work: call prepare_lost_heaps(heap) on it first";
        std::vector<std::uint64_t> found;
        bool lost[piece];
        if (start.value < stop.value) detail::check(nim_game_lost_heaps(game_.get(), stop.value - 1, 1, lost), advice);
        for (std::uint64_t heap = start.value; heap < stop.value;) {
            const auto count = static_cast<std::size_t>((std::min)(piece, stop.value - heap));
            detail::check(nim_game_lost_heaps(game_.get(), heap, count, lost));
            for (std::size_t i = 0; i < count; i++, heap++)
                if (lost[i]) found.push_back(heap);
        }
        return found;
    }

    // The same questions, for a game that may get itself ready.
    bool can_win(const Numbers &heaps) { return with_winner(heaps).can_win(heaps); }
    std::optional<Move> best_move(const Numbers &heaps) { return with_winner(heaps).best_move(heaps); }
    Moves winning_moves(const Numbers &heaps) { return with_winner(heaps).winning_moves(heaps); }
    Moves moves_to(const Numbers &heaps, Number value) { return with_values(heaps).moves_to(heaps, value); }
    std::uint64_t value(const Numbers &heaps) { return with_values(heaps).value(heaps); }
    std::vector<std::uint64_t> values(Number stop) { return values(0, stop); }
    std::vector<std::uint64_t> values(Number start, Number stop) {
        return with_values({start.value < stop.value ? stop.value - 1 : 0}).values(start, stop);
    }
    std::vector<std::uint64_t> lost_heaps(Number stop) { return lost_heaps(0, stop); }
    std::vector<std::uint64_t> lost_heaps(Number start, Number stop) {
        if (start.value < stop.value && stop.value - 1 > reach()) {
            with_winner({stop.value - 1});  // The last is the likeliest to be refused.
            prepare_lost_heaps(stop.value - 1);
        }
        return std::as_const(*this).lost_heaps(start, stop);
    }

    // The misere quotient as far as it is computed. Its classes, for this and the next two calls, may be
    // numbered anew whenever the game computes further.
    Quotient quotient() const {
        nim_quotient found{};
        detail::check(nim_game_quotient(game_.get(), &found, nullptr, 0));
        std::vector<std::uint64_t> lost(static_cast<std::size_t>(found.lost_count));
        detail::check(nim_game_quotient(game_.get(), &found, lost.data(), lost.size()));
        const auto period = found.period ? std::optional<Period>({found.preperiod, found.period}) : std::nullopt;
        return {found.order, std::move(lost), found.reach, period};
    }

    // A position's class in that quotient.
    std::uint64_t class_of(const Numbers &heaps) const { return product(heaps, {}); }

    // The class of two positions side by side, given the class of each.
    std::uint64_t times(Number first, Number second) const { return product({}, {first, second}); }

    // The least period of the normal-play nim-values, if one is proved so far. Misere play may repeat otherwise.
    std::optional<Period> period() const {
        Period found;
        detail::check(nim_game_period(game_.get(), &found.preperiod, &found.period));
        return found.period ? std::optional<Period>(found) : std::nullopt;
    }

    // What the game was made from. A game from from_bytes tells you this way what it is.
    Rules rules() const {
        nim_rules found{};
        detail::check(nim_game_rules(game_.get(), &found, nullptr, 0));
        std::vector<std::uint64_t> numbers(found.count);
        detail::check(nim_game_rules(game_.get(), &found, numbers.data(), numbers.size()));
        return {static_cast<Kind>(found.kind), static_cast<Play>(found.play), std::move(numbers), found.may_prove_period};
    }

    // The largest heap that the game can answer for now.
    std::uint64_t reach() const noexcept { return nim_game_reach(game_.get()); }

    // The same for lost_heaps.
    std::uint64_t lost_heaps_reach() const noexcept { return nim_game_lost_heaps_reach(game_.get()); }

    // Does whatever work the position needs, as nim_game_prepare describes, and calls progress(reach())
    // between steps. An exception from progress stops it, and the work is kept.
    template <class Progress>
    void prepare(const Numbers &heaps, Progress &&progress) {
        for (bool ready = false;; progress(reach())) {
            detail::check(nim_game_prepare(game_.get(), heaps.data(), heaps.size(), &ready), detail::no_period);
            if (ready) return;
        }
    }
    void prepare(const Numbers &heaps) {
        prepare(heaps, [](std::uint64_t) {});
    }

    // As prepare, but only for the winner and the winning moves. For one heap of a set game that is far less work.
    void prepare_winner(const Numbers &heaps) {
        for (bool ready = false; !ready;)
            detail::check(nim_game_prepare_winner(game_.get(), heaps.data(), heaps.size(), &ready), detail::no_lost_period);
    }

    // As prepare, but only for the nim-values up to a heap. In misere play that is far less work.
    template <class Progress>
    void prepare_values(Number heap, Progress &&progress) {
        for (bool ready = false;; progress(reach())) {
            detail::check(nim_game_prepare_values(game_.get(), heap.value, &ready), detail::no_period);
            if (ready) return;
        }
    }
    void prepare_values(Number heap) {
        prepare_values(heap, [](std::uint64_t) {});
    }

    // As prepare, but for the lost heaps up to a heap, and progress is told how far those are known.
    template <class Progress>
    void prepare_lost_heaps(Number heap, Progress &&progress) {
        for (bool ready = false;; progress(lost_heaps_reach())) {
            detail::check(nim_game_prepare_lost_heaps(game_.get(), heap.value, &ready), detail::no_lost_period);
            if (ready) return;
        }
    }
    void prepare_lost_heaps(Number heap) {
        prepare_lost_heaps(heap, [](std::uint64_t) {});
    }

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
    // These two only read if the position is ready.
    const Game &with_winner(const Numbers &heaps) {
        bool wins = false;
        if (reach() != unlimited && nim_game_can_win(game_.get(), heaps.data(), heaps.size(), &wins) != NIM_OK)
            prepare_winner(heaps);
        return *this;
    }
    const Game &with_values(const Numbers &heaps) {
        std::uint64_t largest = 0, found = 0;
        for (std::uint64_t heap : heaps.items()) largest = (std::max)(largest, heap);
        if (nim_game_value(game_.get(), &largest, 1, &found) != NIM_OK) prepare_values(largest);
        return *this;
    }

    std::uint64_t product(const Numbers &heaps, const Numbers &classes) const {
        std::uint64_t found = 0;
        detail::check(nim_game_class_of(game_.get(), heaps.data(), heaps.size(), classes.data(), classes.size(), &found),
                      "a heap is past the reach of the quotient");
        return found;
    }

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

// What the games with your own rules share.
namespace detail {

struct Free {
    void operator()(nim_custom *game) const { nim_custom_free(game); }
    void operator()(nim_scored *game) const { nim_scored_free(game); }
};
using CustomHandle = std::unique_ptr<nim_custom, Free>;

inline CustomHandle new_custom(nim_status (*constructor)(nim_play, nim_custom **), Play play) {
    nim_custom *game = nullptr;
    check(constructor(static_cast<nim_play>(play), &game));
    return CustomHandle(game);
}

inline std::uint64_t value(const nim_custom *game, const Numbers &heaps) {
    std::uint64_t found = 0;
    check(nim_custom_value(game, heaps.data(), heaps.size(), &found), "a heap was not added");
    return found;
}

inline bool can_win(const nim_custom *game, const Numbers &heaps) {
    bool wins = false;
    check(nim_custom_can_win(game, heaps.data(), heaps.size(), &wins), not_added);
    return wins;
}

template <class Call, class... Arguments>
std::optional<Choice> one_choice(Call call, const nim_custom *game, const Numbers &heaps, Arguments... arguments) {
    nim_choice move{};
    const nim_status status = call(game, heaps.data(), heaps.size(), arguments..., &move);
    if (status == NIM_ERR_GAME_OVER) return std::nullopt;
    check(status, not_added);
    return Choice{move.heap, move.option};
}

inline std::vector<Choice> winning_moves(const nim_custom *game, const Numbers &heaps) {
    std::vector<Choice> moves;
    for (nim_choice last{};;) {
        std::vector<nim_choice> page(heaps.size() + 256);  // Each page reads the whole position.
        std::size_t written = 0;
        check(nim_custom_winning_moves(game, heaps.data(), heaps.size(), moves.empty() ? nullptr : &last, page.data(),
                                       page.size(), &written),
              not_added);
        for (std::size_t i = 0; i < written; i++) moves.push_back({page[i].heap, page[i].option});
        if (written < page.size()) return moves;
        last = page.back();
    }
}

// The library's loop of work, and the calls of the caller's function that it asks for.
class Loop {
public:
    // work(next) takes a step, list(heap) defines a heap, and go_on() is asked between steps.
    template <class Work, class List, class GoOn>
    void run(Work work, List list, GoOn go_on, const char *advice_on_cycles) {
        if (is_listing_) throw Error(NIM_ERR_BAD_OPTION, "a game cannot be asked while it is calling its own options");
        nim_next next{};
        do {
            const nim_status status = work(&next);
            if (status != NIM_OK) refuse(status, next.heap, advice_on_cycles);
            if (next.wants_options) {
                struct Listing {
                    bool &flag;
                    ~Listing() { flag = false; }
                } listing{is_listing_};
                listing.flag = true;
                list(next.heap);
                listed_++;
            }
        } while (!next.ready && go_on());
    }

    std::uint64_t listed() const { return listed_; }

private:
    [[noreturn]] static void refuse(nim_status status, std::uint64_t heap, const char *advice_on_cycles) {
        if (status == NIM_ERR_CYCLE)
            throw Error(status, ("heap " + std::to_string(heap) + " can lead back to itself, " + advice_on_cycles).c_str());
        if (status == NIM_ERR_MEMORY_LIMIT)
            throw Error(status, "this question does not fit the game's limit of memory, and the game is now empty: raise it with "
                                "limit_memory(bytes). For a sum of heaps, can_win needs far less than a forecast");
        throw Error(status);
    }

    std::uint64_t listed_ = 0;
    bool is_listing_ = false;
};

}  // namespace detail

// A game with your own rules, whose heaps you add in turn, as nim_custom_new describes. See also OnDemand.
class Custom {
    using Numbers = detail::Numbers;

public:
    // Ends each option in the list that add is given.
    static constexpr std::uint64_t end = NIM_END;

    explicit Custom(Play play = Play::normal) : game_(detail::new_custom(nim_custom_new, play)) {}

    // Defines the next heap, and gives its number. Each option is any number of earlier heaps, then end.
    std::uint64_t add(const Numbers &options) {
        detail::check(nim_custom_add(game_.get(), options.data(), options.size()));
        return heaps_++;
    }

    // Misere play needs this before can_win and winning_moves. It calls progress(heaps added) between
    // steps. An exception from progress stops it, and the work is kept.
    template <class Progress>
    void prepare(const Numbers &heaps, Progress &&progress) {
        for (bool ready = false;; progress(std::uint64_t{heaps_})) {
            detail::check(nim_custom_prepare(game_.get(), heaps.data(), heaps.size(), &ready), "a heap was not added");
            if (ready) return;
        }
    }
    void prepare(const Numbers &heaps) {
        prepare(heaps, [](std::uint64_t) {});
    }

    // The position's normal-play nim-value.
    std::uint64_t value(const Numbers &heaps) const { return detail::value(game_.get(), heaps); }

    // Whether the player to move can force a win.
    bool can_win(const Numbers &heaps) const { return detail::can_win(game_.get(), heaps); }

    // As Game's.
    std::optional<Choice> best_move(const Numbers &heaps) const {
        return detail::one_choice(nim_custom_best_move, game_.get(), heaps);
    }
    std::optional<Choice> random_move(const Numbers &heaps, detail::Number seed = std::random_device()()) const {
        return detail::one_choice(nim_custom_random_move, game_.get(), heaps, seed.value);
    }

    std::vector<Choice> winning_moves(const Numbers &heaps) const { return detail::winning_moves(game_.get(), heaps); }

private:
    detail::CustomHandle game_;
    std::uint64_t heaps_ = 0;
};

// Where a function of yours lists a heap's options, for OnDemand.
class Options {
public:
    // An option that leaves one heap.
    void add(detail::Number heap) {
        std::uint64_t *room = extend(2);
        room[0] = 1;
        room[1] = heap.value;
    }

    // An option that leaves any number of heaps.
    void add(std::initializer_list<detail::Number> heaps) { add<decltype(heaps) &>(heaps); }
    template <class Range, class = decltype(detail::Number(*std::begin(std::declval<Range &>())))>
    void add(Range &&heaps) {
        const std::size_t start = length();
        *extend(1) = 0;
        for (detail::Number heap : heaps) *extend(1) = heap.value;
        list_[start] = length() - start - 1;
    }

private:
    friend class OnDemand;

    Options() = default;
    Options(Options &&) = default;
    Options &operator=(Options &&) = default;

    std::size_t length() const { return static_cast<std::size_t>(end_ - list_.data()); }

    std::uint64_t *extend(std::size_t count) {
        if (static_cast<std::size_t>(list_.data() + list_.size() - end_) < count) grow(count);
        return std::exchange(end_, end_ + count);
    }
    void grow(std::size_t count) {
        const std::size_t used = length();
        if (used + count > NIM_MAX_LIST) throw Error(NIM_ERR_TOO_LARGE);
        list_.resize((std::min<std::size_t>)(2 * (used + count), NIM_MAX_LIST));
        end_ = list_.data() + used;
    }

    // As nim_custom_define takes it, up to end_. The rest is room.
    std::vector<std::uint64_t> list_;
    std::uint64_t *end_ = nullptr;
};

// What prepare gets ready. Each is described at its NIM_GOAL_ value.
enum class Goal : nim_goal {
    winner = NIM_GOAL_WINNER,
    move = NIM_GOAL_MOVE,
    moves = NIM_GOAL_MOVES,
    value = NIM_GOAL_VALUE,
    everything = NIM_GOAL_EVERYTHING,
    forecast = NIM_GOAL_FORECAST,
    grades = NIM_GOAL_GRADES,
    options = NIM_GOAL_OPTIONS,
    margin = NIM_GOAL_VALUE,
};

// A game that is won or lost, from a function that lists a heap's options. A heap is any 64-bit number.
// Each question searches only as far as it needs, and keeps its work, so no two threads may use a game at
// once. The function's exceptions pass through.
class OnDemand {
    using Numbers = detail::Numbers;

public:
    using Lister = std::function<void(std::uint64_t heap, Options &options)>;

    explicit OnDemand(Lister lister, Play play = Play::normal)
        : game_(detail::new_custom(nim_custom_new_on_demand, play)), lister_(std::move(lister)) {}

    // Whether the player to move can force a win.
    bool can_win(const Numbers &heaps) {
        prepare(heaps, Goal::winner);
        return detail::can_win(game_.get(), heaps);
    }

    // The first winning move, or from a lost position the first legal one. None in a finished game.
    std::optional<Choice> best_move(const Numbers &heaps) {
        prepare(heaps, Goal::move);
        return detail::one_choice(nim_custom_best_move, game_.get(), heaps);
    }

    // Who wins, how long best play lasts, and the move that an opponent should make. It knows draws.
    Forecast forecast(const Numbers &heaps) {
        prepare(heaps, Goal::forecast);
        return known_forecast(heaps);
    }

    // The forecast if it is certain within so many seconds, or else the first of the grades so far.
    Forecast forecast(const Numbers &heaps, double seconds) {
        work_within(heaps, NIM_GOAL_FORECAST, seconds);
        const std::vector<Forecast> best = known_grades(heaps, 1);
        return best.empty() ? known_forecast(heaps) : best.front();
    }

    // For each legal move, the forecast if it is played. The best is first, as nim_custom_grades describes.
    std::vector<Forecast> grades(const Numbers &heaps) {
        prepare(heaps, Goal::grades);
        return known_grades(heaps, unlimited);
    }

    // What is certain of those after so many seconds. Asking again goes further.
    std::vector<Forecast> grades(const Numbers &heaps, double seconds) {
        work_within(heaps, NIM_GOAL_GRADES, seconds);
        return known_grades(heaps, unlimited);
    }

    // The first move that leaves the opponent lost, if there is one.
    std::optional<Choice> first_winning_move(const Numbers &heaps) { return can_win(heaps) ? best_move(heaps) : std::nullopt; }

    // One of the legal moves, each as likely, and the same for the same seed. None in a finished game.
    std::optional<Choice> random_move(const Numbers &heaps, detail::Number seed = std::random_device()()) {
        prepare(heaps, Goal::options);
        return detail::one_choice(nim_custom_random_move, game_.get(), heaps, seed.value);
    }

    std::vector<Choice> winning_moves(const Numbers &heaps) {
        prepare(heaps, Goal::moves);
        return detail::winning_moves(game_.get(), heaps);
    }

    // The position's normal-play nim-value.
    std::uint64_t value(const Numbers &heaps) {
        prepare(heaps, Goal::value);
        return detail::value(game_.get(), heaps);
    }

    // The heaps that each of a heap's options leaves. A Choice's option is an index into this.
    std::vector<std::vector<std::uint64_t>> options(detail::Number heap) {
        prepare({heap}, Goal::options);
        std::size_t length = length_of_list(heap.value);
        std::vector<std::uint64_t> list(length);
        detail::check(nim_custom_options(game_.get(), heap.value, list.data(), length, &length));
        std::vector<std::vector<std::uint64_t>> found;
        for (const std::uint64_t *count = list.data(); count != list.data() + length; count += 1 + *count)
            found.emplace_back(count + 1, count + 1 + *count);
        return found;
    }

    // Does the work for a goal beforehand, and calls progress(heaps listed) between steps, which come
    // often. An exception from progress stops it, and the work is kept.
    template <class Progress>
    void prepare(const Numbers &heaps, Goal goal, Progress &&progress) {
        work(heaps, static_cast<nim_goal>(goal), [&] { return progress(loop_.listed()), true; });
    }
    void prepare(const Numbers &heaps, Goal goal = Goal::everything) {
        prepare(heaps, goal, [](std::uint64_t) {});
    }

    // Sets how many bytes the game may hold, as nim_custom_limit_memory describes. nim::unlimited lifts the limit.
    void limit_memory(detail::Number bytes) { detail::check(nim_custom_limit_memory(game_.get(), bytes.value)); }

private:
    template <class GoOn>
    void work(const Numbers &heaps, nim_goal goal, GoOn go_on) {
        const auto step = [&](nim_next *next) { return nim_custom_work(game_.get(), heaps.data(), heaps.size(), goal, next); };
        loop_.run(step, [&](std::uint64_t heap) { define(heap); }, go_on, "so play need not end: forecast knows draws");
    }

    void work_within(const Numbers &heaps, nim_goal goal, double seconds) {
        if (!(seconds >= 0)) throw Error(NIM_ERR_TOO_LARGE, "seconds is negative, or not a number");
        using Clock = std::chrono::steady_clock;
        const auto has_time = [seconds, begun = Clock::now()] { return std::chrono::duration<double>(Clock::now() - begun).count() < seconds; };
        if (seconds > 0) work(heaps, goal + NIM_GOAL_IN_TIME, has_time);
        prepare(heaps, Goal::options);
    }

    void define(std::uint64_t heap) {
        options_.end_ = options_.list_.data();
        try {
            lister_(heap, options_);
        } catch (const std::bad_alloc &) {
            nim_custom_give_up(game_.get());
            throw;
        }
        detail::check(nim_custom_define(game_.get(), heap, options_.list_.data(), options_.length()));
    }

    std::size_t length_of_list(std::uint64_t heap) const {
        std::size_t length = 0;
        detail::check(nim_custom_options(game_.get(), heap, nullptr, 0, &length));
        return length;
    }

    static Forecast from_c(const nim_forecast &found) {
        return {static_cast<Outcome>(found.outcome), found.length == unlimited ? std::nullopt : std::optional(found.length),
                found.length == 0 ? std::nullopt : std::optional(Choice{found.move.heap, found.move.option})};
    }

    Forecast known_forecast(const Numbers &heaps) const {
        nim_forecast found{};
        detail::check(nim_custom_forecast(game_.get(), heaps.data(), heaps.size(), &found));
        return from_c(found);
    }

    std::vector<Forecast> known_grades(const Numbers &heaps, std::uint64_t most) const {
        std::uint64_t numbers = 0;  // There are no more options than that.
        for (std::uint64_t heap : heaps.items()) numbers += length_of_list(heap);
        std::vector<nim_forecast> found(static_cast<std::size_t>((std::min)(most, numbers)));
        std::size_t written = 0;
        detail::check(nim_custom_grades(game_.get(), heaps.data(), heaps.size(), found.data(), found.size(), &written));
        std::vector<Forecast> all(written);
        std::transform(found.data(), found.data() + written, all.begin(), from_c);
        return all;
    }

    detail::CustomHandle game_;
    Lister lister_;
    Options options_;
    detail::Loop loop_;
};

// Where a function of yours lists a state's turns, for Scored.
class Turns {
public:
    // The mover gains the points, and the state follows. The other player moves next, unless again is set.
    void add(detail::Number state, detail::Checked<std::int64_t> points, bool again = false) {
        if (list_.size() == NIM_MAX_LIST) throw Error(NIM_ERR_TOO_LARGE);
        nim_turn &turn = list_.emplace_back();
        turn.state = state.value;
        turn.points = points.value;
        turn.again = again;
    }

private:
    friend class Scored;

    Turns() = default;

    std::vector<nim_turn> list_;
};

// A turn of a Scored game, its place among those of its state, and the margin of that state if it is played.
struct Turn {
    std::uint64_t option, state;
    std::int64_t points;
    bool again;
    std::int64_t margin;
};

// A game with points, as nim_scored describes, from a function that lists a state's turns. It is used as OnDemand is.
class Scored {
    using Number = detail::Number;

public:
    using Lister = std::function<void(std::uint64_t state, Turns &turns)>;

    explicit Scored(Lister lister) : lister_(std::move(lister)) {
        nim_scored *game = nullptr;
        detail::check(nim_scored_new(&game));
        game_.reset(game);
    }

    // The mover's points from here on, less the other player's.
    std::int64_t margin(Number state) {
        prepare(state, Goal::margin);
        std::int64_t found = 0;
        check(nim_scored_margin(game_.get(), state.value, &found));
        return found;
    }

    // The first turn that gives the margin. None in a finished game.
    std::optional<Turn> best_move(Number state) {
        prepare(state, Goal::move);
        nim_grade found{};
        const nim_status status = nim_scored_best_move(game_.get(), state.value, &found);
        if (status == NIM_ERR_GAME_OVER) return std::nullopt;
        check(status);
        return from_c(found);
    }

    // Every turn, the best first.
    std::vector<Turn> grades(Number state) {
        prepare(state, Goal::grades);
        std::vector<nim_grade> found;
        std::size_t written = 0;
        while (written == found.size()) {
            found.resize(8 * written + 64);
            check(nim_scored_grades(game_.get(), state.value, found.data(), found.size(), &written));
        }
        std::vector<Turn> all(written);
        std::transform(found.data(), found.data() + written, all.begin(), from_c);
        return all;
    }

    // The goal is margin, move or grades.
    template <class Progress>
    void prepare(Number state, Goal goal, Progress &&progress) {
        const auto step = [&](nim_next *next) { return nim_scored_work(game_.get(), state.value, static_cast<nim_goal>(goal), next); };
        const auto list = [&](std::uint64_t wanted) {
            turns_.list_.clear();
            lister_(wanted, turns_);
            detail::check(nim_scored_define(game_.get(), wanted, turns_.list_.data(), turns_.list_.size()));
        };
        loop_.run(step, list, [&] { return progress(loop_.listed()), true; }, "but play with points must end");
    }
    void prepare(Number state, Goal goal = Goal::margin) {
        prepare(state, goal, [](std::uint64_t) {});
    }

    void limit_memory(Number bytes) { detail::check(nim_scored_limit_memory(game_.get(), bytes.value)); }

private:
    static void check(nim_status status) {
        if (status == NIM_ERR_TOO_LARGE) throw Error(status, "past a limit: the margin does not fit 64 bits");
        detail::check(status);
    }

    static Turn from_c(const nim_grade &grade) {
        return {grade.option, grade.turn.state, grade.turn.points, grade.turn.again, grade.margin};
    }

    std::unique_ptr<nim_scored, detail::Free> game_;
    Lister lister_;
    Turns turns_;
    detail::Loop loop_;
};

}  // namespace nim

template <>
struct std::hash<nim::Move> {
    std::size_t operator()(const nim::Move &move) const noexcept {
        const std::uint64_t odd = 0x9e3779b97f4a7c15;
        return std::hash<std::uint64_t>()((move.heap * odd + move.take) * odd + move.split);
    }
};

#endif  // C++17
#endif  // NIM_HPP
