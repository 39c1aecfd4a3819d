import Security

enum Protection {
  case unlocked, legacyAlways

  var value: CFString {
    switch self {
    case .unlocked: kSecAttrAccessibleWhenUnlockedThisDeviceOnly
    case .legacyAlways: kSecAttrAccessibleAlways
    }
  }
}
