import Foundation

enum Strings {
  static let wrongPassword = "That password is not right."
  static let forgotPassword = NSLocalizedString("login.forgot_password", comment: "")
  static let passwordPattern = "^(?=.*[A-Z])(?=.*[0-9]).{12,}$"
  static let passwordAlphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
}
