//! A board that is too large to solve.

/// The columns' lowest cells, in Connect Four 7x6.
pub const EMPTY_BOARD: u64 = 0x0408_1020_4081;

/// A heap has the mover's pieces, and a mark above the top piece of each column. A full board is a tie.
pub fn connect_four(board: u64) -> Vec<[u64; 1]> {
    let marks = (0..7).map(|column| 1 << (board & 0x7f << (7 * column)).ilog2());
    let all_marks: u64 = marks.clone().sum();
    let yours = (all_marks - EMPTY_BOARD) & !board;
    let has_four = |step: &u32| {
        let pairs = yours & yours >> step;
        pairs & pairs >> (2 * step) != 0
    };
    if [1, 6, 7, 8].iter().any(has_four) {
        return Vec::new();
    }
    let free = marks.filter(|mark| mark & EMPTY_BOARD << 6 == 0);
    let options = Vec::from_iter(free.map(|mark| [yours + all_marks + mark]));
    if options.is_empty() {
        vec![[board]]
    } else {
        options
    }
}
