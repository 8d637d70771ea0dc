//! Every number is one sum of Fibonacci numbers of which no two are neighbours (Zeckendorf).

/// 1, 1, 2, 3, 5 and so on, to the first that is above 2^64.
pub const FIBONACCI: [u128; 94] = {
    let mut numbers = [1; 94];
    let mut place = 2;
    while place < numbers.len() {
        numbers[place] = numbers[place - 1] + numbers[place - 2];
        place += 1;
    }
    numbers
};

/// The places in [`FIBONACCI`] of a number's terms, the largest first. None is the first place or the last.
pub fn places(number: u64) -> impl Iterator<Item = usize> {
    let mut left = u128::from(number);
    (1..FIBONACCI.len()).rev().filter(move |&place| {
        let rest = left.checked_sub(FIBONACCI[place]);
        left = rest.unwrap_or(left);
        rest.is_some()
    })
}
