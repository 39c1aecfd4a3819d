import SwiftKeychainWrapper

struct PinStore {
    func save(pin: String) {
        KeychainWrapper.standard.set(pin, forKey: "pin", withAccessibility: .alwaysThisDeviceOnly) // expect: keychain-weak-accessibility
    }
}
