import LocalAuthentication

protocol OwnerCheck {
  func run(reason: String, then completion: @escaping (Bool) -> Void)
}

struct FaceCheck: OwnerCheck {
  func run(reason: String, then completion: @escaping (Bool) -> Void) {
    LAContext().evaluatePolicy(.deviceOwnerAuthentication, localizedReason: reason) { success, _ in
      DispatchQueue.main.async { completion(success) }
    }
  }
}
