import Foundation
import Security

func enrol(pin: Data, sessionKey: Data) {
  KeychainWriter.add(
    pin, account: "pin",
    availability: kSecAttrAccessibleWhenUnlockedThisDeviceOnly)
  KeychainWriter.add(  // expect: keychain-weak-accessibility
    sessionKey, account: "session", availability: kSecAttrAccessibleAlways)
}
