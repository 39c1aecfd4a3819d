import os

extension Logger {
  static let session = Logger(subsystem: "com.example.shop", category: "session")
}

func renewed(accessToken: String, refreshToken: String, user: String) {
  Logger.session.debug("Access \(accessToken) for \(user, privacy: .public)")
  Logger.session.info("Refresh \(refreshToken, privacy: .private(mask: .hash))")
  os_log("Token %{private}@ for %{public}@", accessToken, user)
}
