//! Rows of `.` and `x` to bits and back, eight cells at a time.

use super::Row;

/// The text of every group of eight cells.
static GROUP_TEXT: [[u8; 8]; 256] = {
    let mut table = [[b'.'; 8]; 256];
    let mut entry = 0;
    while entry != 256 * 8 {
        let (group, column) = (entry / 8, entry % 8);
        if group >> column & 1 == 1 {
            table[group][column] = b'x';
        }
        entry += 1;
    }
    table
};

pub(super) fn read_row(line: &[u8]) -> Row {
    let (groups, rest) = line.as_chunks();
    let rest = rest
        .iter()
        .rfold(0, |bits, &cell| bits * 2 + u8::from(cell == b'x'));
    groups.iter().rfold(rest.into(), |row, &group| {
        // Bit 6 is set in `x` and clear in `.`; the product gathers all eight in the top byte.
        let flags = u64::from_le_bytes(group) >> 6 & 0x0101_0101_0101_0101;
        (row << 8) + Row::from(flags.wrapping_mul(0x0102_0408_1020_4080) >> 56)
    })
}

/// The picture of `rows`, which are given from the bottom up.
pub(super) fn draw(rows: &[Row], width: usize) -> String {
    // Each line is written at the full width of a `Row`, and the next one overwrites the excess.
    const FULL_LINE: usize = Row::BITS as usize;
    let length = rows.len() * (width + 1);
    let mut text = vec![0; length + FULL_LINE];
    for (line, row) in rows.iter().rev().enumerate() {
        let line = &mut text[line * (width + 1)..][..FULL_LINE];
        for (cells, group) in line.as_chunks_mut().0.iter_mut().zip(row.to_le_bytes()) {
            *cells = GROUP_TEXT[usize::from(group)];
        }
        line[width] = b'\n';
    }
    text.truncate(length);
    String::from_utf8(text).expect("the picture is ASCII")
}
