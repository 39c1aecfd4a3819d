import Valet

enum Vault {
  private static let valet = Valet.valet(
    with: Identifier(nonEmpty: "session")!, accessibility: .whenUnlockedThisDeviceOnly)
  static var accessToken: String? { try? valet.string(forKey: "access_token") }
}
