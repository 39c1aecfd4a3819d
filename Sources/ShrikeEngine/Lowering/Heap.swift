import Foundation
import ShrikeIR

/// The C library's allocator. Only glibc's is told anything, by name, since Swift's module leaves these calls out.
package enum Heap {
  /// Whether workers ask for large pages, which spare them most faults but cannot be given back in parts. It is set
  /// before any of them starts.
  nonisolated(unsafe) package static var prefersLargePages: Bool = false

  /// Has it take memory in large steps and use it again, where it would go to the kernel for each large table.
  package static func prepareForScans() {
    typealias Setter = @convention(c) (Int32, Int32) -> Int32
    guard ResourceLimit.addressSpace == .max, let set: Setter = function(named: "mallopt") else { return }
    let (trimThreshold, topPadding, mappingThreshold): (Int32, Int32, Int32) = (-1, -2, -3)
    _ = (set(trimThreshold, 256 << 20), set(topPadding, 64 << 20), set(mappingThreshold, 32 << 20))
  }

  /// Marks the memory that this thread will be given next, by taking it in tables and freeing them untouched.
  static func prepareThread() {
    guard prefersLargePages, ResourceLimit.addressSpace == .max else { return }
    var tables: [[UInt8]] = Array(repeating: [], count: 4)
    for index in tables.indices { tables[index].reserveTable(of: 30 << 20) }
  }

  /// Gives free memory back to the system. Each thread's pool would otherwise stay as large as it ever was.
  package static func shrink() {
    typealias Trimmer = @convention(c) (Int) -> Int32
    if let trim: Trimmer = function(named: "malloc_trim") { _ = trim(0) }
  }

  private static func function<Function>(named name: String) -> Function? {
    #if os(Linux)
      dlsym(nil, name).map { unsafeBitCast($0, to: Function.self) }
    #else
      nil
    #endif
  }
}
