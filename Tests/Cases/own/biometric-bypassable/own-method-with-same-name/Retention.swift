import Foundation

struct Retention {
  func evaluatePolicy(_ days: Int, localizedReason: String) -> Bool { days > 30 }
}
func isStale(days: Int) -> Bool { Retention().evaluatePolicy(days, localizedReason: "Old") }
