import Foundation

private func pick<Source: RandomNumberGenerator>(_ count: Int, using source: inout Source) -> String {
  String((0..<count).compactMap { _ in "abcdefghjkmnpqrstuvwxyz23456789".randomElement(using: &source) })
}

func generatePassword() -> String {
  var source = SystemRandomNumberGenerator()
  let password = pick(24, using: &source)
  return password
}
