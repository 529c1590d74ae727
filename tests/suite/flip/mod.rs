mod errors;
mod known;
mod oracle;
mod properties;

/// A row as text, with `faces[0]` for `false`.
fn spell(row: &[bool], faces: [char; 2]) -> String {
    row.iter().map(|&cell| faces[usize::from(cell)]).collect()
}
