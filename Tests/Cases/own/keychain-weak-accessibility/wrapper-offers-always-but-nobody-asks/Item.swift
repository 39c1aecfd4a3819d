import Foundation
import Security

enum Availability {
  case unlocked, always
  var attribute: CFString {
    switch self {
    case .unlocked: kSecAttrAccessibleWhenUnlockedThisDeviceOnly
    case .always: kSecAttrAccessibleAlways
    }
  }
}

private func add(_ secret: Data, availability: Availability) {
  let query: [CFString: Any] = [
    kSecClass: kSecClassGenericPassword, kSecValueData: secret, kSecAttrAccessible: availability.attribute,
  ]
  SecItemAdd(query as CFDictionary, nil)
}

func store(refreshToken: String) {
  add(Data(refreshToken.utf8), availability: .unlocked)
}
