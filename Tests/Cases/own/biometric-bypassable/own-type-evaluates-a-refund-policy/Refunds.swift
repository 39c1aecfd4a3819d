import Foundation

enum Policy {
  case standard, extended
}

struct Rules {
  let age: Int

  func evaluatePolicy(_ policy: Policy, localizedReason: String) -> Bool { age < (policy == .standard ? 14 : 60) }
}

func canReturn(rules: Rules) -> Bool {
  guard rules.evaluatePolicy(.standard, localizedReason: "Return window") else { return false }
  return true
}
