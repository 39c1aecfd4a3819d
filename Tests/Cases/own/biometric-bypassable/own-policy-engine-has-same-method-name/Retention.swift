import Foundation

struct RetentionEngine {
  func evaluatePolicy(_ days: Int, for created: Date) -> Bool {
    created.addingTimeInterval(Double(days) * 86_400) < .now
  }
}

func expired(_ dates: [Date], engine: RetentionEngine) -> [Date] {
  dates.filter { engine.evaluatePolicy(30, for: $0) }
}
