import JWTDecode

final class Entitlements {
  private let checker: SignatureChecker
  private(set) var isPro = false

  init(checker: SignatureChecker) { self.checker = checker }

  func apply(_ token: String) throws {
    try checker.check(token)
    isPro = try decode(jwt: token)["tier"].string == "pro"
  }
}
