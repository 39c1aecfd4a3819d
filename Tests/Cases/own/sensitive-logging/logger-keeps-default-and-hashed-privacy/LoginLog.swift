import OSLog

struct LoginLog {
  private let logger = Logger(subsystem: "com.example.tutor", category: "login")

  func record(password: String, accessToken: String, attempt: Int) {
    logger.info("Attempt \(attempt, privacy: .public), token \(accessToken, privacy: .private(mask: .hash))")
    logger.debug("Token \(accessToken)")
    print("Password entered: \(!password.isEmpty)")
  }
}
