import Darwin

func noise(count: Int) -> [UInt8] {
  (0..<count).map { _ in UInt8(truncatingIfNeeded: lrand48()) }  // expect: insecure-random
}
