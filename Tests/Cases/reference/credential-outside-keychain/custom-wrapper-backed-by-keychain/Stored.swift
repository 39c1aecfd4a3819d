import KeychainAccess

@propertyWrapper
struct Stored {
  private let keychain = Keychain(service: "com.example.notes").accessibility(.whenUnlockedThisDeviceOnly)
  let key: String

  init(_ key: String) { self.key = key }

  var wrappedValue: String? {
    get { keychain[key] }
    set { keychain[key] = newValue }
  }
}
