//! CRC-32, as zlib and PNG have it.

/// The generator polynomial, low bit first.
const POLYNOMIAL: u32 = 0xedb8_8320;
/// So many bytes are taken at once, each through a table of its own.
const SLICE: usize = 8;

pub fn crc32(bytes: &[u8]) -> u32 {
    let tables = tables();
    let (slices, rest) = bytes.as_chunks::<SLICE>();
    let mut crc = u32::MAX;
    for &slice in slices {
        let mixed = u64::from_le_bytes(slice) ^ u64::from(crc);
        crc = 0;
        for (byte, table) in mixed.to_le_bytes().into_iter().zip(tables.iter().rev()) {
            crc ^= table[usize::from(byte)];
        }
    }
    for &byte in rest {
        crc = crc >> 8 ^ tables[0][usize::from(crc as u8 ^ byte)];
    }
    !crc
}

/// Table k gives the effect of a byte that k more follow. They take microseconds to work out, and
/// as constants would add 8 KB to the npm package.
fn tables() -> [[u32; 256]; SLICE] {
    let mut tables = [[0; 256]; SLICE];
    for byte in 0..256 {
        let mut crc = byte as u32;
        for table in &mut tables {
            for _ in 0..8 {
                crc = crc >> 1 ^ (POLYNOMIAL * (crc & 1));
            }
            table[byte] = crc;
        }
    }
    tables
}

#[cfg(test)]
mod tests {
    /// The check value that catalogues of CRCs give.
    #[test]
    fn is_the_usual_crc32() {
        assert_eq!(super::crc32(b"123456789"), 0xcbf4_3926);
    }
}
