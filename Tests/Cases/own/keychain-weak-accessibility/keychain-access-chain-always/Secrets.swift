import KeychainAccess

final class Secrets {
    private let keychain = Keychain(service: "com.example.thermostat").synchronizable(false).accessibility(.always) // expect: keychain-weak-accessibility

    func save(refreshToken: String) throws { try keychain.set(refreshToken, key: "refresh") }
}
