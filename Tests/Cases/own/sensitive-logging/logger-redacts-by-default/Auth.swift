import os

func renewed(accessToken: String, refreshToken: String, password: String) {
  let log = Logger(subsystem: "com.example", category: "auth")
  log.info("Access \(accessToken)")
  log.info("Refresh \(refreshToken, privacy: .private(mask: .hash))")
  log.error("Password \(password, privacy: .sensitive)")
}
