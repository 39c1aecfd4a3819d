#if canImport(Glibc)
  import Glibc
#endif

extension Array {
  /// Makes room for a table that may be large and is read all over. Large pages spare it most faults and misses.
  package mutating func reserveTable(of count: Int) {
    guard count > capacity else { return }
    var table: [Element] = []
    table.reserveCapacity(count)
    table.withUnsafeBytes { preferLargePages(from: $0.baseAddress, length: count * MemoryLayout<Element>.stride) }
    table += self
    self = table
  }

  /// Makes room for one more element. A large table grows slowly, since a server's next scans touch what it left unused.
  @inline(__always)
  package mutating func makeRoomInTable() {
    if count == capacity { reserveTable(of: count < 1 << 12 ? 4 * count + 64 : count + count / 2) }
  }
}

/// Not private, since its callers could then not be inlined in other targets.
package func preferLargePages(from start: UnsafeRawPointer?, length: Int) {
  #if canImport(Glibc)
    let page: Int = 2 << 20
    let first: Int = (Int(bitPattern: start) + page - 1) / page * page
    let covered: Int = (Int(bitPattern: start) + length - first) / page * page
    if covered > 0 { madvise(UnsafeMutableRawPointer(bitPattern: first), covered, MADV_HUGEPAGE) }
  #endif
}
