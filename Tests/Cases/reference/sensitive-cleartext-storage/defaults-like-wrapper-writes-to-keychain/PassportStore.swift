struct PassportStore {
  private let defaults = SecureDefaults()

  func save(passportNumber: String) {
    defaults.set(passportNumber, forKey: "passportNumber")
  }
}
