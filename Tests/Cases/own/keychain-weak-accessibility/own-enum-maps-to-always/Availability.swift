import Foundation
import Security

enum Availability {
  case foreground, background
  var attribute: CFString {
    switch self {
    case .foreground: return kSecAttrAccessibleWhenUnlockedThisDeviceOnly
    case .background: return kSecAttrAccessibleAlways
    }
  }
}
