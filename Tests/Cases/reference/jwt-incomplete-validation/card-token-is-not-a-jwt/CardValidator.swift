import Foundation

struct CardToken {
  let reference: String
  let exp: String
}

struct CardValidator {
  func validateToken(_ token: CardToken) -> Bool {
    let parts = token.exp.split(separator: ".").compactMap { Int($0) }
    guard parts.count == 2 else { return false }
    let end = DateComponents(calendar: .current, year: 2000 + parts[1], month: parts[0] + 1).date
    return (end ?? .distantPast) > Date()
  }
}
