//! Reading a game's rules back.

use super::{
    game::{NIM_PLAY_MISERE, NIM_PLAY_NORMAL, nim_game, nim_play},
    guard::guard,
    pointers::{input, output, outputs, write_all},
    size_t,
    status::nim_status,
};
use crate::game::Rules;

/// Its numbers are min_take and max_take.
pub const NIM_KIND_RANGE: nim_kind = 0;
/// Its numbers are the takes, ascending and without repeats.
pub const NIM_KIND_SET: nim_kind = 1;
/// Its numbers are the code's digits, from the one before the point to the last that is not 0.
pub const NIM_KIND_OCTAL: nim_kind = 2;
/// It has no numbers.
pub const NIM_KIND_GRUNDY: nim_kind = 3;

/// A kind of rules: one of the NIM_KIND_ values. Later releases may add kinds.
pub type nim_kind = i32;

/// What a game was made from.
#[repr(C)]
pub struct nim_rules {
    kind: nim_kind,
    play: nim_play,
    /// How many numbers the rules have.
    count: size_t,
    /// True if no period is proved so far, but a longer table could prove one. It is false for
    /// Grundy's game, and for a set with a take that no table can hold.
    may_prove_period: bool,
}

/// Writes a game's rules, and as many of their numbers as fit in capacity. Since 1.3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_rules(
    game: *const nim_game,
    rules: *mut nim_rules,
    numbers: *mut u64,
    capacity: size_t,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, rules, room) =
            unsafe { (&input(game)?.0, output(rules)?, outputs(numbers, capacity)?) };
        let given = game.rules();
        let (kind, takes, digits): (_, &[u64], &[u8]) = match &given {
            Rules::Range(bounds) => (NIM_KIND_RANGE, bounds, &[]),
            Rules::Set(takes) => (NIM_KIND_SET, takes, &[]),
            Rules::Octal(digits) => (NIM_KIND_OCTAL, &[], digits),
            Rules::Grundy => (NIM_KIND_GRUNDY, &[], &[]),
        };
        write_all(room, takes.iter().copied());
        write_all(room, digits.iter().map(|&digit| digit.into()));
        rules.write(nim_rules {
            kind,
            play: if game.is_misere() {
                NIM_PLAY_MISERE
            } else {
                NIM_PLAY_NORMAL
            },
            count: takes.len() + digits.len(),
            may_prove_period: game.may_prove_period(),
        });
        Ok(())
    })
}
