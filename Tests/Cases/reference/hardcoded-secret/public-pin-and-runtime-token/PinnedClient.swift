import Foundation

struct PinnedClient {
  static let publicKeyPin = "sha256/Jd8Kq1Zx5Vn3Bm7Tc0Lw4Rh9Gf2Ys6Pa1Ue5Io8Nk3E="
  static let heartRateService = "7F3A9C10-52D4-4B6E-9A01-C8E2D5F47B36"
  let currentToken: () async throws -> String

  func authorize(_ request: inout URLRequest) async throws {
    let accessToken = "Bearer \(try await currentToken())"
    request.setValue(accessToken, forHTTPHeaderField: "Authorization")
  }
}
