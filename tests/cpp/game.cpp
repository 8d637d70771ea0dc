// nim.hpp, against a search of the game tree that knows no theory, and with bad input.
#include <array>
#include <functional>
#include <map>
#include <nim.hpp>
#include <set>
#include <unordered_set>
#if __cplusplus >= 202002L
#include <ranges>
#endif

#include "../c/check.h"

using Heaps = std::vector<std::uint64_t>;
using MoveList = std::vector<nim::Move>;

static_assert(std::is_nothrow_move_constructible_v<nim::Game> && !std::is_copy_constructible_v<nim::Game>);
static_assert(!std::is_invocable_v<decltype(nim::can_win), double>);
constexpr bool (nim::Game::*const_can_win)(const nim::detail::Numbers &) const = &nim::Game::can_win;
template <class Given>
constexpr bool is_a_position = std::is_invocable_v<decltype(const_can_win), nim::Game, Given>;
static_assert(!is_a_position<std::vector<double>>);
static_assert(!is_a_position<const char (&)[3]> && !is_a_position<std::string> && !is_a_position<std::string_view>);
static_assert(!is_a_position<std::wstring> && !is_a_position<std::u16string> && !is_a_position<decltype(u8"57")>);
static_assert(!std::is_invocable_v<decltype(nim::can_win), char>);
static_assert(is_a_position<std::vector<std::uint8_t>> && is_a_position<const std::int8_t (&)[3]>);

struct Search {
    // Digit k as in an octal code.
    std::vector<int> digits;
    bool equal_parts, misere;
    std::map<Heaps, std::pair<bool, std::uint64_t>> known{};

    MoveList moves(const Heaps &heaps) const {
        MoveList list;
        for (std::size_t i = 0; i < heaps.size(); i++)
            for (std::size_t take = 0; take <= heaps[i] && take < digits.size(); take++)
                for (std::uint64_t left = heaps[i] - take, split = 0; 2 * split <= left; split++)
                    if (digits[take] & (split ? 4 : left ? 2 : 1) && (equal_parts || 2 * split != left))
                        list.push_back({i, take, split});
        return list;
    }

    static Heaps play(Heaps heaps, nim::Move move) {
        heaps[move.heap] -= move.take + move.split;
        if (move.split) heaps.push_back(move.split);
        return heaps;
    }

    // Whether the position is won, and its nim-value.
    std::pair<bool, std::uint64_t> judge(Heaps heaps) {
        std::sort(heaps.begin(), heaps.end());
        if (known.count(heaps)) return known[heaps];
        bool wins = misere && moves(heaps).empty();
        std::set<std::uint64_t> values;
        for (nim::Move move : moves(heaps)) {
            auto [they_win, value] = judge(play(heaps, move));
            wins = wins || !they_win;
            values.insert(value);
        }
        std::uint64_t least = 0;
        while (values.count(least)) least++;
        return known[heaps] = {wins, least};
    }
};

static MoveList all(nim::Moves moves) { return MoveList(moves.begin(), moves.end()); }

static void compare(const nim::Game &game, Search search) {
    for (std::uint64_t i = 0; i < 210; i++) {
        const Heaps heaps{i % 10, i % 7, i % 3};
        MoveList legal = search.moves(heaps), winning, to_two;
        for (nim::Move move : legal) {
            auto [they_win, value] = search.judge(Search::play(heaps, move));
            if (!they_win) winning.push_back(move);
            if (value == 2) to_two.push_back(move);
            CHECK(game.play(heaps, move) == Search::play(heaps, move));
        }
        CHECK(game.can_win(heaps) == search.judge(heaps).first);
        CHECK(all(game.legal_moves(heaps)) == legal);
        CHECK(all(game.winning_moves(heaps)) == winning);
        CHECK(all(game.moves_to(heaps, 2)) == to_two);
        CHECK(game.values(10).at(i % 10) == search.judge({i % 10}).second);
        if (legal.empty()) {
            CHECK(!game.best_move(heaps) && !game.random_move(heaps));
        } else {
            CHECK(game.best_move(heaps) == (winning.empty() ? legal : winning).front());
            CHECK(game.is_legal(heaps, game.random_move(heaps).value()));
        }
    }
}

static nim_status status_of(const std::function<void()> &call) {
    try {
        call();
    } catch (const nim::Error &error) {
        return error.status();
    }
    return NIM_OK;
}
#define THROWS(status, ...) CHECK(status_of([&] { __VA_ARGS__; }) == status)

static void bad_input() {
    nim::Game game = nim::Game::grundy();
    THROWS(NIM_ERR_TOO_LARGE, nim::can_win(-1));
    THROWS(NIM_ERR_TOO_LARGE, nim::can_win(1LL << 32));
    THROWS(NIM_ERR_TOO_LARGE, nim::Game::range(1, -1));
    THROWS(NIM_ERR_TOO_LARGE, game.can_win({5, -1}));
    THROWS(NIM_ERR_TOO_LARGE, game.can_win(std::array{5, -1}));
    THROWS(NIM_ERR_TOO_LARGE, nim::Game::range(1).values(nim::unlimited));
    THROWS(NIM_ERR_BAD_CODE, nim::Game::octal(std::string("0.7\0" "7", 5)));
    THROWS(NIM_ERR_BAD_PLAY, nim::Game::grundy(static_cast<nim::Play>(2)));
    THROWS(NIM_ERR_TOO_COMPLEX, nim::Game::octal("0.07", nim::Play::misere).extend(34));
    THROWS(NIM_ERR_BAD_TAKES, nim::Game::set({}));
    THROWS(NIM_ERR_BAD_TAKES, nim::Game::range(3));
    CHECK(!nim::Game::range(3, nim::unlimited).can_win({2}) && nim::Game::octal("4").can_win({2}));
    THROWS(NIM_ERR_ILLEGAL_MOVE, (void)game.play({4}, {0, 0, 2}));
    THROWS(NIM_ERR_OUT_OF_REACH, std::as_const(game).winning_moves({5000}));
    THROWS(NIM_ERR_OUT_OF_REACH, game.values(nim::unlimited));
    const nim::Game moved = std::move(game);
    THROWS(NIM_ERR_NULL_POINTER, game.can_win({1}));
}

static std::string message_of(const std::function<void()> &call) {
    try {
        call();
    } catch (const nim::Error &error) {
        return error.what();
    }
    return "";
}

static void a_search_past_the_quotient() {
    nim::Game game = nim::Game::octal("0.354", nim::Play::misere);
    CHECK(game.values(1000) == nim::Game::octal("0.354").values(1000));
    CHECK(message_of([&] { std::as_const(game).can_win({12, 6}); }).find("call prepare") != std::string::npos);
    CHECK(message_of([] { nim::Game::grundy().prepare({nim::unlimited}); }).find("extend") == std::string::npos);

    Search search{{0, 3, 5, 4}, true, true};
    MoveList winning;
    for (nim::Move move : search.moves({12, 7}))
        if (!search.judge(Search::play({12, 7}, move)).first) winning.push_back(move);
    int steps = 0;
    game.prepare({7, 12}, [&](std::uint64_t) { CHECK(++steps < 1000); });
    const nim::Moves moves = game.winning_moves({12, 7});
    for (std::uint64_t i = 0; status_of([&] { std::as_const(game).can_win({12, 7}); }) == NIM_OK; i++) {
        CHECK(i < 400000);  // Until the answer is dropped. The digits of i say how many heaps of 1 to 4 are added.
        Heaps other{5 + i / 40000};
        for (auto [size, count] : {std::pair{1, i % 100}, {2, i / 100 % 20}, {3, i / 2000 % 5}, {4, i / 10000 % 4}})
            other.insert(other.end(), count, size);
        game.prepare(other);
    }
    CHECK(winning.size() > 1 && all(moves) == winning);
    CHECK(game.value({12, 7}) == search.judge({12, 7}).second);
    THROWS(NIM_ERR_TOO_COMPLEX, game.prepare({1000000}));
}

static void questions_get_themselves_ready() {
    const Heaps takes{2, 5, 70, 9000, 31000};
    nim::Game by_values = nim::Game::set(takes), game = nim::Game::set(takes);
    by_values.extend(60000);
    CHECK(game.can_win({50000}) == by_values.can_win({50000}) && game.best_move({55001}) == by_values.best_move({55001}));
    CHECK(game.lost_heaps(60000) == by_values.lost_heaps(60000) && game.reach() == 4096);
    CHECK(all(game.winning_moves({9000, 7})) == all(by_values.winning_moves({9000, 7})));
    CHECK(game.value({20000}) == by_values.value({20000}) && game.values(60000) == by_values.values(60000));

    nim::Game periodic = nim::Game::set({2, 5, 9000}), misere = nim::Game::octal("0.07", nim::Play::misere);
    periodic.can_win({nim::unlimited});
    CHECK(periodic.lost_heaps_reach() == nim::unlimited && periodic.reach() == 4096);
    CHECK(message_of([] { nim::Game::set({1, 2, 9999999}).can_win({1LL << 60}); }).find("prepare_lost_heaps") != std::string::npos);
    CHECK((misere.lost_heaps(34, 41) == Heaps{35, 36, 40}));
    std::uint64_t told = 0;
    nim::Game::set({1, 3, 4, 100000000}).prepare_lost_heaps(50000000, [&](std::uint64_t known) {
        CHECK(known > told && known < 50000000);
        told = known;
    });
    CHECK(told > 0);
}

// Figures: Ferguson, Game Theory, part I.
static void laskers_nim() {
    nim::Custom game, misere(nim::Play::misere);
    for (std::uint64_t heap = 0; heap <= 7; heap++) {
        Heaps options;
        for (std::uint64_t left = 0; left < heap; left++) options.insert(options.end(), {left, nim::Custom::end});
        for (std::uint64_t part = 1; part <= heap / 2; part++) options.insert(options.end(), {part, heap - part, NIM_END});
        CHECK(game.add(options) == heap && misere.add(options) == heap);
    }
    CHECK(game.value({7}) == 8 && game.can_win({2, 5, 7}));
    CHECK((game.winning_moves({2, 5, 7}).at(0) == nim::Choice{2, 7}));
    CHECK((game.best_move({2, 5, 7}) == nim::Choice{2, 7} && game.random_move({0, 1}) == nim::Choice{1, 0}));
    CHECK(game.winning_moves(Heaps(1001, 1)).size() == 1001);
    THROWS(NIM_ERR_BAD_OPTION, game.add({8, NIM_END}));
    THROWS(NIM_ERR_OUT_OF_REACH, game.can_win({8}));
    misere.prepare({2, 5, 7});
    CHECK(misere.can_win({2, 5, 7}) == (Search{{4, 3, 3, 3, 3, 3, 3, 3}, true, true}.judge({2, 5, 7}).first));
}

// Figures: as above.
static void rules_on_demand() {
    std::set<std::uint64_t> listed;
    nim::OnDemand lasker([&](std::uint64_t heap, nim::Options &options) {
        CHECK(listed.insert(heap).second);
        for (std::uint64_t left = 0; left < heap; left++) options.add(left);
        for (std::uint64_t part = 1; part <= heap / 2; part++) options.add({part, heap - part});
    });
    CHECK(lasker.can_win({1000}) && listed.size() == 2);
    CHECK((lasker.options(3) == std::vector<Heaps>{{0}, {1}, {2}, {1, 2}}));
    CHECK((lasker.first_winning_move({2, 5, 7}) == nim::Choice{2, 7}) && !lasker.first_winning_move({7, 7}));
    CHECK((lasker.best_move({0, 7, 7}) == nim::Choice{1, 0}) && !lasker.best_move({0}) && !lasker.random_move({0}));
    CHECK(lasker.random_move({9}, 5)->option + 1 == nim::Game::range(1).random_move({13}, 5)->take);
    CHECK(lasker.value({7}) == 8 && lasker.winning_moves(Heaps(1001, 1)).size() == 1001);
    THROWS(NIM_ERR_INTERNAL, lasker.prepare({50}, nim::Goal::value, [](std::uint64_t) { throw nim::Error(NIM_ERR_INTERNAL); }));
    nim::OnDemand moved = std::move(lasker);
    moved.prepare({50});
    CHECK(listed.size() == 52 && moved.value({47}) == 48);

    nim::OnDemand misere([](std::uint64_t heap, nim::Options &options) { if (heap) options.add(Heaps{}); }, nim::Play::misere);
    CHECK(misere.can_win({1, 1}) && !misere.can_win({1, 0}));

    nim::OnDemand bad([&bad](std::uint64_t heap, nim::Options &options) {
        if (heap == 1) options.add(1);
        if (heap == 2) options.add(-1);
        if (heap == 3) bad.can_win({0});
        while (heap == 4) options.add({});
    });
    CHECK(message_of([&] { bad.can_win({1}); }).find("heap 1") != std::string::npos);
    const nim::Forecast tie = bad.forecast({0, 1}), over = bad.forecast({0}), quick = misere.forecast({1, 1});
    CHECK(tie.outcome == nim::Outcome::draw && !tie.length && (tie.move == nim::Choice{1, 0}));
    CHECK(over.outcome == nim::Outcome::loss && over.length == 0u && !over.move);
    CHECK(quick.outcome == nim::Outcome::win && quick.length == 2u);
    THROWS(NIM_ERR_TOO_LARGE, bad.can_win({2}));
    THROWS(NIM_ERR_BAD_OPTION, bad.can_win({3}));
    THROWS(NIM_ERR_TOO_LARGE, bad.can_win({4}));
    CHECK(!bad.can_win({0}));
}

static void grades_and_the_limit() {
    // Below 10 a heap is Nim's, and from there on an endless tree.
    nim::OnDemand game([](std::uint64_t heap, nim::Options &options) {
        for (std::uint64_t left = heap; heap < 10 && left > 0; left--) options.add(left - 1);
        if (heap >= 10) options.add(2 * heap), options.add(2 * heap + 1), options.add(1);
    });
    CHECK(game.grades({3}, 0).size() == 3 && game.forecast({3}, 0).outcome == nim::Outcome::unknown);
    const std::vector<nim::Forecast> grades = game.grades({3});
    CHECK(grades.size() == 3 && grades[0].outcome == nim::Outcome::win && (grades[0].move == nim::Choice{0, 2}));
    CHECK(grades[2].length == 2u && game.forecast({3}, 100).length == 1u);
    CHECK(game.grades({0}).empty() && game.forecast({0}, 0).length == 0u);
    THROWS(NIM_ERR_TOO_LARGE, game.grades({3}, -1));

    game.limit_memory(1000000);
    const std::vector<nim::Forecast> so_far = game.grades({10}, 100);
    CHECK(so_far[0].outcome == nim::Outcome::unknown && !so_far[0].length && so_far[2].outcome == nim::Outcome::loss);
    THROWS(NIM_ERR_MEMORY_LIMIT, game.forecast({10}));
    CHECK(game.can_win({3}));
}

// Figures: the sample of AtCoder DP L.
static void points() {
    nim::Scored coins([](std::uint64_t state, nim::Turns &turns) {
        const int row[] = {10, 80, 90, 30};
        if (state == 100) turns.add(100, 1, true);
        if (state == 101) turns.add(0, nim::unlimited);
        if (state == 102) turns.add(4, INT64_MAX, true);
        const std::uint64_t first = state / 8, end = state % 8;
        if (first >= end || end > 4) return;
        turns.add(state + 8, row[first]);
        turns.add(state - 1, row[end - 1]);
    });
    CHECK(coins.margin(4) == 10 && coins.best_move(4)->points == 30 && coins.best_move(4)->option == 1 && !coins.best_move(0));
    CHECK(coins.grades(4).size() == 2 && coins.grades(4)[1].margin == -10 && coins.grades(4)[1].state == 12);
    THROWS(NIM_ERR_CYCLE, coins.margin(100));
    THROWS(NIM_ERR_TOO_LARGE, coins.margin(101));
    THROWS(NIM_ERR_TOO_LARGE, coins.margin(102));
    coins.limit_memory(0);
    THROWS(NIM_ERR_MEMORY_LIMIT, coins.margin(4));
}

// Figures: Plambeck and Siegel, and CGSuite's tests.
static void misere_kayles() {
    const nim::Game kayles = nim::Game::octal("0.77", nim::Play::misere);
    CHECK((kayles.lost_heaps(21) == Heaps{1, 4, 9, 12, 20} && kayles.lost_heaps(10, 21) == Heaps{12, 20}));
    CHECK(nim::Game::range(1, 3).lost_heaps(1, 10001).size() == 2500 && kayles.lost_heaps(9, 3).empty());
    const nim::Quotient quotient = kayles.quotient();
    CHECK(quotient.order == 40 && quotient.lost.size() == 9 && (quotient.period == nim::Period{71, 12}));
    CHECK(kayles.times(kayles.class_of({5}), kayles.class_of({7})) == kayles.class_of({5, 7}));
    THROWS(NIM_ERR_BAD_CLASS, kayles.times(0, 40));
    THROWS(NIM_ERR_NO_QUOTIENT, nim::Game::grundy().quotient());
    THROWS(NIM_ERR_OUT_OF_REACH, nim::Game::grundy().lost_heaps(nim::unlimited));
}

static void habits() {
    const nim::Game kayles = nim::Game::from_bytes(nim::Game::octal("0.77").to_bytes());
    CHECK((kayles.period() == nim::Period{71, 12}));
    CHECK(kayles.rules().kind == nim::Kind::octal && (kayles.rules().numbers == Heaps{0, 7, 7}));
    nim::Game grundy = nim::Game::grundy(nim::Play::misere);
    grundy.prepare_values(5000);
    CHECK(grundy.values(5001).at(18) == 4 && grundy.rules().play == nim::Play::misere);
    THROWS(NIM_ERR_BAD_SAVE, nim::Game::from_bytes(std::string("nim-game")));

    const nim::Moves moves = kayles.legal_moves({900, 3});
    const MoveList first(moves.begin(), moves.end()), second(moves.begin(), moves.end());
    CHECK(first.size() > 900 && first == second && std::is_sorted(first.begin(), first.end()));
    CHECK(std::unordered_set<nim::Move>(moves.begin(), moves.end()).size() == first.size());
#if __cplusplus >= 202002L && !defined(__clang__)  // Clang 14 cannot compile the views of GCC's library.
    static_assert(std::ranges::input_range<const nim::Moves>);
    Heaps heaps{5, 100, 7};
    auto small = heaps | std::views::filter([](std::uint64_t heap) { return heap < 10; });
    CHECK(kayles.best_move(small) == kayles.best_move({5, 7}));
    CHECK(kayles.value(heaps | std::views::filter([](std::uint64_t heap) { return heap < 6; })) == 4);
    nim::OnDemand filtered([&](std::uint64_t, nim::Options &options) { options.add(small); });
    CHECK((filtered.options(0) == std::vector<Heaps>{{5, 7}}));
#endif
}

int main() {
    for (bool misere : {false, true}) {
        const nim::Play play = misere ? nim::Play::misere : nim::Play::normal;
        compare(nim::Game::range(2, 4, play), {{0, 0, 3, 3, 3}, true, misere});
        compare(nim::Game::set({4, 1, 3}, play), {{0, 3, 0, 3, 3}, true, misere});
        compare(nim::Game::octal("0.77", play), {{0, 7, 7}, true, misere});
        compare(nim::Game::grundy(play), {{4}, false, misere});
    }
    bad_input();
    a_search_past_the_quotient();
    questions_get_themselves_ready();
    laskers_nim();
    rules_on_demand();
    grades_and_the_limit();
    points();
    misere_kayles();
    habits();

    CHECK(!nim::can_win(4) && !nim::winning_take(4) && nim::winning_take(5) == 1u);
    CHECK(nim::can_win_many({0, 1, 4}) == std::vector<bool>({false, true, false}));
    CHECK(!nim::wythoff_move(3, 5) && nim::wythoff_move(9, 0)->first == 9);
    CHECK(nim::fibonacci_take(20) == 2 && nim::fibonacci_take(20, 1) == 0 && nim::fibonacci_take(0) == 0);
    CHECK(!nim::moore_move({7, 7, 7}, 2) && (nim::moore_move({3, 5}, 2) == Heaps{3, 5}));
    THROWS(NIM_ERR_BAD_TAKES, nim::moore_move({1}, 0));
    CHECK(nim::version() == nim_version());

    // The list outlives the game and the heaps that it was made from.
    std::uint64_t take = 0;
    for (nim::Move move : nim::Game::range(1).legal_moves({2000})) CHECK(move.take == ++take);
    CHECK(take == 2000);

    // Figures: Flammenkamp's tables.
    nim::Game game = nim::Game::octal("0.127");
    std::uint64_t told = 0;
    CHECK(!game.period());
    game.extend(nim::unlimited, [&](std::uint64_t reach) {
        CHECK(reach < 1000000 || reach == nim::unlimited);
        told = reach;
    });
    CHECK(told == nim::unlimited && game.period()->preperiod == 46578 && game.period()->period == 4);
    puts("ok");
}
