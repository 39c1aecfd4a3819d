import Valet

func keep(refreshToken: String) throws {
  guard let name = Identifier(nonEmpty: "Sync") else { return }
  let valet = Valet.valet(with: name, accessibility: .afterFirstUnlockThisDeviceOnly)
  try valet.setString(refreshToken, forKey: "refresh")
}
