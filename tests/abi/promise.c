/* What callers of 1.x rely on, checked as this file compiles. It is never regenerated from
 * the header: add a line for each addition, and change none but to raise a limit. */
#include <nim.h>

#define HOLDS(claim) _Static_assert(claim, #claim)
#define TYPE(value, ...) _Static_assert(_Generic(value, __VA_ARGS__: 1, default: 0), "the type of " #value)
#define FUNCTION(result, name, ...) TYPE(name, result (*)(__VA_ARGS__))
#define FIELD(name, offset) TYPE((nim_move){0}.name, uint64_t); HOLDS(offsetof(nim_move, name) == offset)

HOLDS(NIM_VERSION_MAJOR == 1);
HOLDS(NIM_VERSION_MINOR >= 0 && NIM_VERSION_PATCH >= 0);
HOLDS(sizeof(bool) == 1);

TYPE((nim_status)0, int32_t);
HOLDS(NIM_OK == 0);
HOLDS(NIM_ERR_NULL_POINTER == 1);
HOLDS(NIM_ERR_BAD_TAKES == 2);
HOLDS(NIM_ERR_BAD_CODE == 3);
HOLDS(NIM_ERR_BAD_PLAY == 4);
HOLDS(NIM_ERR_OUT_OF_REACH == 5);
HOLDS(NIM_ERR_TOO_LARGE == 6);
HOLDS(NIM_ERR_ILLEGAL_MOVE == 7);
HOLDS(NIM_ERR_GAME_OVER == 8);
HOLDS(NIM_ERR_NO_MEMORY == 9);
HOLDS(NIM_ERR_INTERNAL == 10);
HOLDS(NIM_ERR_TOO_COMPLEX == 11);

TYPE((nim_play)0, int32_t);
HOLDS(NIM_PLAY_NORMAL == 0);
HOLDS(NIM_PLAY_MISERE == 1);

TYPE(NIM_UNLIMITED, uint64_t);
HOLDS(NIM_UNLIMITED == 18446744073709551615u);
TYPE(NIM_MAX_TABLE, uint64_t);
HOLDS(NIM_MAX_TABLE == 1073741824);
HOLDS(NIM_MAX_TAKES == 1048576);
HOLDS(NIM_MAX_DIGITS == 255);

TYPE((nim_game *)0, struct nim_game *);
TYPE((nim_move *)0, struct nim_move *);
HOLDS(sizeof(nim_move) == 24 && _Alignof(nim_move) == _Alignof(uint64_t));
FIELD(heap, 0);
FIELD(take, 8);
FIELD(split, 16);

FUNCTION(bool, nim_can_win, uint32_t);
FUNCTION(uint32_t, nim_winning_take, uint32_t);
FUNCTION(int32_t, nim_can_win_many, const uint32_t *, size_t, bool *);
FUNCTION(const char *, nim_status_message, int32_t);
FUNCTION(const char *, nim_version, void);

FUNCTION(int32_t, nim_game_new_range, uint64_t, uint64_t, int32_t, nim_game **);
FUNCTION(int32_t, nim_game_new_set, const uint64_t *, size_t, int32_t, nim_game **);
FUNCTION(int32_t, nim_game_new_octal, const char *, nim_game **);
FUNCTION(int32_t, nim_game_new_grundy, nim_game **);
FUNCTION(void, nim_game_free, nim_game *);

FUNCTION(uint64_t, nim_game_reach, const nim_game *);
FUNCTION(int32_t, nim_game_extend, nim_game *, uint64_t);
FUNCTION(int32_t, nim_game_values, const nim_game *, uint64_t, size_t, uint64_t *);
FUNCTION(int32_t, nim_game_period, const nim_game *, uint64_t *, uint64_t *);

FUNCTION(int32_t, nim_game_can_win, const nim_game *, const uint64_t *, size_t, bool *);
FUNCTION(int32_t, nim_game_best_move, const nim_game *, const uint64_t *, size_t, nim_move *);
FUNCTION(int32_t, nim_game_check_move, const nim_game *, const uint64_t *, size_t, const nim_move *);
FUNCTION(int32_t, nim_game_winning_moves, const nim_game *, const uint64_t *, size_t, const nim_move *, nim_move *,
         size_t, size_t *);
FUNCTION(int32_t, nim_game_legal_moves, const nim_game *, const uint64_t *, size_t, const nim_move *, nim_move *,
         size_t, size_t *);

FUNCTION(int32_t, nim_game_step, nim_game *, uint64_t);
FUNCTION(int32_t, nim_game_random_move, const nim_game *, const uint64_t *, size_t, uint64_t, nim_move *);
FUNCTION(int32_t, nim_game_moves_to, const nim_game *, const uint64_t *, size_t, uint64_t, const nim_move *,
         nim_move *, size_t, size_t *);
FUNCTION(int32_t, nim_game_new_octal_misere, const char *, nim_game **);
FUNCTION(int32_t, nim_game_new_grundy_misere, nim_game **);

FUNCTION(int32_t, nim_game_prepare, nim_game *, const uint64_t *, size_t, bool *);
FUNCTION(int32_t, nim_game_value, const nim_game *, const uint64_t *, size_t, uint64_t *);

HOLDS(NIM_ERR_BAD_OPTION == 12);
TYPE(NIM_END, uint64_t);
HOLDS(NIM_END == 18446744073709551615u);
TYPE((nim_custom *)0, struct nim_custom *);
TYPE((nim_choice *)0, struct nim_choice *);
TYPE((nim_choice){0}.heap, uint64_t);
TYPE((nim_choice){0}.option, uint64_t);
HOLDS(sizeof(nim_choice) == 16 && offsetof(nim_choice, heap) == 0 && offsetof(nim_choice, option) == 8);
FUNCTION(int32_t, nim_custom_new, int32_t, nim_custom **);
FUNCTION(void, nim_custom_free, nim_custom *);
FUNCTION(int32_t, nim_custom_add, nim_custom *, const uint64_t *, size_t);
FUNCTION(int32_t, nim_custom_prepare, nim_custom *, const uint64_t *, size_t, bool *);
FUNCTION(int32_t, nim_custom_value, const nim_custom *, const uint64_t *, size_t, uint64_t *);
FUNCTION(int32_t, nim_custom_can_win, const nim_custom *, const uint64_t *, size_t, bool *);
FUNCTION(int32_t, nim_custom_winning_moves, const nim_custom *, const uint64_t *, size_t, const nim_choice *,
         nim_choice *, size_t, size_t *);

HOLDS(NIM_ERR_BAD_SAVE == 13);
FUNCTION(int32_t, nim_game_save, const nim_game *, uint8_t *, size_t, size_t *);
FUNCTION(int32_t, nim_game_load, const uint8_t *, size_t, nim_game **);

HOLDS(NIM_ERR_CYCLE == 14);
HOLDS(NIM_ERR_ENDLESS == 15);
HOLDS(NIM_ERR_DEFINED_TWICE == 16);
HOLDS(NIM_ERR_BAD_GOAL == 17);
HOLDS(NIM_ERR_WRONG_KIND == 18);
TYPE((nim_goal)0, int32_t);
HOLDS(NIM_GOAL_WINNER == 0 && NIM_GOAL_MOVE == 1 && NIM_GOAL_MOVES == 2);
HOLDS(NIM_GOAL_VALUE == 3 && NIM_GOAL_EVERYTHING == 4);
HOLDS(NIM_MAX_LIST == 33554432);
TYPE((nim_next *)0, struct nim_next *);
TYPE((nim_next){0}.heap, uint64_t);
TYPE((nim_next){0}.wants_options, bool);
TYPE((nim_next){0}.ready, bool);
HOLDS(offsetof(nim_next, heap) == 0 && offsetof(nim_next, wants_options) == 8 && offsetof(nim_next, ready) == 9);
HOLDS(sizeof(nim_next) == 8 + _Alignof(nim_next));
FUNCTION(int32_t, nim_custom_new_on_demand, int32_t, nim_custom **);
FUNCTION(int32_t, nim_custom_work, nim_custom *, const uint64_t *, size_t, int32_t, nim_next *);
FUNCTION(int32_t, nim_custom_define, nim_custom *, uint64_t, const uint64_t *, size_t);
FUNCTION(int32_t, nim_custom_options, const nim_custom *, uint64_t, uint64_t *, size_t, size_t *);

FUNCTION(int32_t, nim_game_prepare_values, nim_game *, uint64_t, bool *);
TYPE((nim_kind)0, int32_t);
HOLDS(NIM_KIND_RANGE == 0 && NIM_KIND_SET == 1 && NIM_KIND_OCTAL == 2 && NIM_KIND_GRUNDY == 3);
TYPE((nim_rules *)0, struct nim_rules *);
TYPE((nim_rules){0}.kind, int32_t);
TYPE((nim_rules){0}.play, int32_t);
TYPE((nim_rules){0}.count, size_t);
TYPE((nim_rules){0}.may_prove_period, bool);
HOLDS(offsetof(nim_rules, kind) == 0 && offsetof(nim_rules, play) == 4 && offsetof(nim_rules, count) == 8);
HOLDS(offsetof(nim_rules, may_prove_period) == 8 + sizeof(size_t) && sizeof(nim_rules) == 8 + 2 * sizeof(size_t));
FUNCTION(int32_t, nim_game_rules, const nim_game *, nim_rules *, uint64_t *, size_t);

HOLDS(NIM_ERR_NO_QUOTIENT == 19);
HOLDS(NIM_ERR_BAD_CLASS == 20);
#define QUOTIENT_FIELD(name, offset) TYPE((nim_quotient){0}.name, uint64_t); HOLDS(offsetof(nim_quotient, name) == offset)
TYPE((nim_quotient *)0, struct nim_quotient *);
HOLDS(sizeof(nim_quotient) == 40);
QUOTIENT_FIELD(order, 0);
QUOTIENT_FIELD(lost_count, 8);
QUOTIENT_FIELD(reach, 16);
QUOTIENT_FIELD(preperiod, 24);
QUOTIENT_FIELD(period, 32);
FUNCTION(int32_t, nim_game_lost_heaps, const nim_game *, uint64_t, size_t, bool *);
FUNCTION(int32_t, nim_game_quotient, const nim_game *, nim_quotient *, uint64_t *, size_t);
FUNCTION(int32_t, nim_game_class_of, const nim_game *, const uint64_t *, size_t, const uint64_t *, size_t, uint64_t *);

FUNCTION(int32_t, nim_custom_best_move, const nim_custom *, const uint64_t *, size_t, nim_choice *);
FUNCTION(int32_t, nim_custom_random_move, const nim_custom *, const uint64_t *, size_t, uint64_t, nim_choice *);

HOLDS(NIM_GOAL_FORECAST == 5 && NIM_OUTCOME_LOSS == 0 && NIM_OUTCOME_WIN == 1 && NIM_OUTCOME_DRAW == 2);
TYPE((nim_forecast *)0, struct nim_forecast *);
TYPE((nim_forecast){0}.length, uint64_t);
TYPE((nim_forecast){0}.move, nim_choice);
TYPE((nim_forecast){0}.outcome, int32_t);
HOLDS(offsetof(nim_forecast, length) == 0 && offsetof(nim_forecast, move) == 8 && offsetof(nim_forecast, outcome) == 24);
HOLDS(sizeof(nim_forecast) == 24 + _Alignof(nim_forecast));
FUNCTION(int32_t, nim_custom_forecast, const nim_custom *, const uint64_t *, size_t, nim_forecast *);
FUNCTION(int32_t, nim_game_prepare_lost_heaps, nim_game *, uint64_t, bool *);
FUNCTION(int32_t, nim_wythoff_move, uint64_t, uint64_t, uint64_t *);
FUNCTION(uint64_t, nim_fibonacci_take, uint64_t, uint64_t);
FUNCTION(int32_t, nim_moore_move, const uint64_t *, size_t, uint64_t, uint64_t *);

FUNCTION(int32_t, nim_game_prepare_winner, nim_game *, const uint64_t *, size_t, bool *);
FUNCTION(uint64_t, nim_game_lost_heaps_reach, const nim_game *);

HOLDS(NIM_ERR_MEMORY_LIMIT == 21 && NIM_OUTCOME_UNKNOWN == 3);
HOLDS(NIM_GOAL_GRADES == 6 && NIM_GOAL_OPTIONS == 7 && NIM_GOAL_IN_TIME == 256);
FUNCTION(int32_t, nim_custom_limit_memory, nim_custom *, uint64_t);
FUNCTION(int32_t, nim_custom_give_up, nim_custom *);
FUNCTION(int32_t, nim_custom_grades, const nim_custom *, const uint64_t *, size_t, nim_forecast *, size_t, size_t *);

TYPE((nim_scored *)0, struct nim_scored *);
TYPE((nim_turn){0}.state, uint64_t);
TYPE((nim_turn){0}.points, int64_t);
TYPE((nim_turn){0}.again, bool);
HOLDS(offsetof(nim_turn, points) == 8 && offsetof(nim_turn, again) == 16 && sizeof(nim_turn) == 16 + _Alignof(nim_turn));
TYPE((nim_grade){0}.option, uint64_t);
TYPE((nim_grade){0}.margin, int64_t);
TYPE((nim_grade){0}.turn, nim_turn);
HOLDS(offsetof(nim_grade, margin) == 8 && offsetof(nim_grade, turn) == 16 && sizeof(nim_grade) == 16 + sizeof(nim_turn));
FUNCTION(int32_t, nim_scored_new, nim_scored **);
FUNCTION(void, nim_scored_free, nim_scored *);
FUNCTION(int32_t, nim_scored_limit_memory, nim_scored *, uint64_t);
FUNCTION(int32_t, nim_scored_work, nim_scored *, uint64_t, int32_t, nim_next *);
FUNCTION(int32_t, nim_scored_define, nim_scored *, uint64_t, const nim_turn *, size_t);
FUNCTION(int32_t, nim_scored_margin, const nim_scored *, uint64_t, int64_t *);
FUNCTION(int32_t, nim_scored_best_move, const nim_scored *, uint64_t, nim_grade *);
FUNCTION(int32_t, nim_scored_grades, const nim_scored *, uint64_t, nim_grade *, size_t, size_t *);
