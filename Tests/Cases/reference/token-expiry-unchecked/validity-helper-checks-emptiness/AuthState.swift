import KeychainSwift

struct AuthState {
  var accessToken: String { KeychainSwift().get("access") ?? "" }
  var isTokenValid: Bool { !accessToken.isEmpty }
}
