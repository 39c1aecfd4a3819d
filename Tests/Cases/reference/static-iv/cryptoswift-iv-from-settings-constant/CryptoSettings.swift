enum CryptoSettings {
  static let vector = "a1b2c3d4e5f6a7b8"
}
