import LocalAuthentication

protocol Gate {
  func pass() async -> Bool
}

struct FaceGate: Gate {
  func pass() async -> Bool {
    await withCheckedContinuation { continuation in
      LAContext().evaluatePolicy(  // expect: biometric-bypassable
        .deviceOwnerAuthentication, localizedReason: "Show notes"
      ) { passed, _ in
        continuation.resume(returning: passed)
      }
    }
  }
}
