import Foundation
import Security

struct TokenRefresher {
  func makeCodeVerifier() async throws -> Data? {
    let jitter = drand48()
    try await Task.sleep(for: .seconds(1 + jitter))
    var verifier = [UInt8](repeating: 0, count: 32)
    guard SecRandomCopyBytes(kSecRandomDefault, 32, &verifier) == errSecSuccess else { return nil }
    return Data(verifier)
  }
}
