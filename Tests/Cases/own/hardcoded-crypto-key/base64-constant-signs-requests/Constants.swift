import Foundation

enum Constants {
  static let material = "ZmFrZS1zaWduaW5nLWtleS1mb3ItYS10ZXN0LWNhc2U="
}
