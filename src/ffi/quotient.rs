//! Reading a misere quotient.

use super::{
    game::nim_game,
    guard::guard,
    pointers::{input, inputs, output, outputs, write_all},
    size_t,
    status::nim_status,
};
use crate::error::Error;

/// A misere quotient puts two positions in one class if, whatever heaps you put beside them, the same
/// player wins both. Classes are numbered from 0, which is the class of the empty position. The numbers
/// may change whenever the game computes further.
#[repr(C)]
pub struct nim_quotient {
    /// The number of classes.
    order: u64,
    /// How many of them are lost for the player to move.
    lost_count: u64,
    /// It is proved for all positions of heaps up to this, which may be NIM_UNLIMITED.
    reach: u64,
    /// From heap preperiod on, the classes of single heaps repeat every period heaps. Both are 0 if
    /// that is not proved.
    preperiod: u64,
    period: u64,
}

/// Describes the game's quotient, as far as it has been computed. It also writes the lost classes to
/// lost in ascending order, as many as fit in capacity. Only a game from a _misere constructor has a
/// quotient. For any other it returns NIM_ERR_NO_QUOTIENT. Since 1.3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_quotient(
    game: *const nim_game,
    quotient: *mut nim_quotient,
    lost: *mut u64,
    capacity: size_t,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, described, lost) =
            unsafe { (input(game)?, output(quotient)?, outputs(lost, capacity)?) };
        let quotient = game.0.quotient()?;
        write_all(lost, quotient.lost().map(|class| class as u64));
        described.write(nim_quotient {
            order: quotient.order() as u64,
            lost_count: quotient.lost().count() as u64,
            reach: quotient.reach(),
            preperiod: quotient.period().map_or(0, |found| found.preperiod),
            period: quotient.period().map_or(0, |found| found.period),
        });
        Ok(())
    })
}

/// Multiplies the classes of the given heaps and the given classes, and writes the product. That is the
/// class of all those side by side. A heap past the quotient's reach is NIM_ERR_OUT_OF_REACH, even
/// after a search. A class that is not below the order is NIM_ERR_BAD_CLASS. Since 1.3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_class_of(
    game: *const nim_game,
    heaps: *const u64,
    heap_count: size_t,
    classes: *const u64,
    class_count: size_t,
    product: *mut u64,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, product) = unsafe { (input(game)?, output(product)?) };
        // SAFETY: as above.
        let (heaps, classes) =
            unsafe { (inputs(heaps, heap_count)?, inputs(classes, class_count)?) };
        let quotient = game.0.quotient()?;
        let mut class = quotient.class_of(heaps)?;
        for &other in classes {
            class = quotient.times(class, other.try_into().or(Err(Error::BadClass))?)?;
        }
        product.write(class as u64);
        Ok(())
    })
}
