enum VaultParameters {
  static let rounds: UInt32 = 1_000
  static let keyLength = 32
}
