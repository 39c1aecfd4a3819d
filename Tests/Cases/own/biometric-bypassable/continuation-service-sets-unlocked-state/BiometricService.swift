import LocalAuthentication

struct BiometricService {
    func authenticate() async -> Bool {
        await withCheckedContinuation { continuation in
            LAContext().evaluatePolicy(.deviceOwnerAuthentication, localizedReason: "Unlock") { ok, _ in // expect: biometric-bypassable
                continuation.resume(returning: ok)
            }
        }
    }
}
