enum Keys {
  static let syncApiKey = "4be17c90d2a85f63b07e19ca5d38f2e6"
}
