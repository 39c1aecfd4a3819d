import Foundation

struct Claims: Decodable {
  let exp: TimeInterval
  let role: String?
}

final class RenewalTimer {
  private var timer: Timer?

  func arm(accessToken: String, renew: @escaping () -> Void) throws {
    let claims = try JSONDecoder().decode(Claims.self, from: accessToken.jwtPayload ?? Data())
    let remaining = claims.exp - Date().timeIntervalSince1970
    if remaining < 90 { return renew() }
    timer = Timer.scheduledTimer(withTimeInterval: remaining - 90, repeats: false) { _ in renew() }
  }
}
