//! Numbers from a seed, the same on every platform.

/// Steele, Lea and Flood's SplitMix64. It scrambles a counter, so neighbouring seeds are unrelated.
fn next(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// A number that looks unrelated to `seed`.
pub fn scramble(mut seed: u64) -> u64 {
    next(&mut seed)
}

/// Picks evenly among the numbers below `bound`, if there are any, by drawing until one fits.
pub fn below(bound: u128, mut seed: u64) -> Option<u128> {
    let unused_bits = bound.checked_sub(1)?.leading_zeros();
    loop {
        let bits = u128::from(next(&mut seed)) << 64 | u128::from(next(&mut seed));
        let number = bits.checked_shr(unused_bits).unwrap_or(0);
        if number < bound {
            return Some(number);
        }
    }
}

#[cfg(test)]
mod tests {
    /// The first outputs of Vigna's reference code for the seed 0.
    #[test]
    fn is_splitmix64() {
        assert_eq!(
            super::below(u128::MAX, 0),
            Some(0xe220_a839_7b1d_cdaf_6e78_9e6a_a1b9_65f4)
        );
    }
}
