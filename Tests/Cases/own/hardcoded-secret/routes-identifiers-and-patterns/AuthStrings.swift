enum AuthStrings {
  static let resetPassword = "/v2/account/reset-password"
  static let passwordPattern = "^(?=.*[A-Z])(?=.*[0-9]).{10,}$"
  static let passwordFieldID = "login_password_field_01"
  static let secretAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
  static let wrongPassword = "That password is not right. Try again."
  static let apiKeyHeader = "X-Api-Key"
}
