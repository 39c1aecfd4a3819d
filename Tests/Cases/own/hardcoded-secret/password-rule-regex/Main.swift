enum Patterns {
  static let email = "^[^@]+@[^@]+$"
  static let password = "^(?=.*[A-Z])(?=.*[0-9])[A-Za-z0-9]{8,}$"
}
