import ShrikeReports

/// Rows of equal length as lines, with their columns lined up.
func table(_ rows: [[String]]) -> String {
  let widths: [Int] = (rows.first ?? []).indices.map { column in rows.map { $0[column].count }.max() ?? 0 }
  return rows.map { row in
    let padded: [String] = zip(row.dropLast(), widths).map { $0 + String(repeating: " ", count: $1 - $0.count + 2) }
    return padded.joined() + (row.last ?? "")
  }.asLines
}
