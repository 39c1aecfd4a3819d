import KeychainSwift

enum Policy {
  static let background: KeychainSwiftAccessOptions = .accessibleAlwaysThisDeviceOnly
}
