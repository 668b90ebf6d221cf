//! Writes the numbers of a solution. For a huge board that takes longer than to find it.

/// The numbers below this have at most eight digits, which fit in one word.
const WORD_LIMIT: usize = 100_000_000;

/// Appends the digits of a number.
#[inline(always)]
pub(super) fn push(text: &mut Vec<u8>, number: usize) {
    if number >= WORD_LIMIT {
        return text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
    // A whole word is stored whatever the number's length, since that takes no branch and no call.
    let digits = eight_digits(number as u64);
    let leading_zeros = (digits.trailing_zeros() as usize / 8).min(7);
    let symbols = digits >> (8 * leading_zeros) | u64::from_le_bytes([b'0'; 8]);
    text.extend_from_slice(&symbols.to_le_bytes());
    text.truncate(text.len() - leading_zeros);
}

/// The digits of a number, one in each byte, with the first in the lowest. The number is halved three
/// times, and each time one multiplication divides all of its parts. The idea is Paul Khuong's.
#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | (number % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x0000_007f_0000_007f;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (twos * 103) >> 10 & 0x000f_000f_000f_000f;
    tens | (twos - 10 * tens) << 8
}

#[cfg(test)]
#[test]
fn numbers_are_written_as_the_standard_library_writes_them() {
    // Each half of a word is worked out alone, so these numbers give it every value that it can have.
    let halves =
        (0..10_000).flat_map(|half| [half, 10_000 * half, 10_001 * half, 9_999 * (half + 1)]);
    for number in halves.chain([WORD_LIMIT - 1, WORD_LIMIT, usize::MAX]) {
        let mut text = b"x".to_vec();
        push(&mut text, number);
        assert_eq!(text, format!("x{number}").as_bytes());
    }
}
