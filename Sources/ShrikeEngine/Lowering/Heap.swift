import Foundation

/// The C library's allocator.
package enum Heap {
  /// Has glibc take memory in large steps and use it again, where it would go to the kernel for each large table.
  package static func prepareForScans() {
    #if os(Linux)
      // Swift's Glibc module leaves `mallopt` out.
      typealias Setter = @convention(c) (Int32, Int32) -> Int32
      guard ResourceLimit.addressSpace == .max, let symbol = dlsym(nil, "mallopt") else { return }
      let (trimThreshold, topPadding, mappingThreshold): (Int32, Int32, Int32) = (-1, -2, -3)
      let set: Setter = unsafeBitCast(symbol, to: Setter.self)
      _ = (set(trimThreshold, 256 << 20), set(topPadding, 64 << 20), set(mappingThreshold, 32 << 20))
    #endif
  }
}
