import Foundation

struct VoucherValidator {
  func validate(token: String) -> Bool {
    let parts = token.split(separator: ".")
    guard parts.count == 3, parts[0] == "GIFT", let exp = TimeInterval(parts[2]) else { return false }
    return parts[1].allSatisfy(\.isNumber) && Date(timeIntervalSince1970: exp) > Date()
  }
}
