import ShrikeIR

/// What has been worked out for some of a table's records.
final class Memo<Record: Sendable, Result> {
  /// One more than each result's position, or zero if there is none yet.
  private var positions: [Int32]
  private var results: [Result] = []

  init(for table: Table<Record>) {
    positions = Array(repeating: 0, count: table.count)
  }

  subscript(id: ID<Record>) -> Result? {
    @inline(__always) get { positions[id.index] == 0 ? nil : results[Int(positions[id.index]) - 1] }
  }

  /// The result, from `compute` the first time. That must not lead back to the same question.
  @inline(__always)
  func value(for id: ID<Record>, compute: () -> Result) -> Result {
    if let known = self[id] { return known }
    let result: Result = compute()
    set(result, for: id)
    return result
  }

  func set(_ result: Result, for id: ID<Record>) {
    guard positions[id.index] == 0 else {
      results[Int(positions[id.index]) - 1] = result
      return
    }
    results.append(result)
    positions[id.index] = Int32(results.count)
  }
}
