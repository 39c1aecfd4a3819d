import Foundation
import Security

class Locker: NSObject {
  func save(secret: NSData) {
    let item = NSMutableDictionary()
    item.setObject(kSecClassGenericPassword, forKey: kSecClass as String)
    item.setObject(  // expect: keychain-weak-accessibility
      kSecAttrAccessibleAlways, forKey: kSecAttrAccessible as String)
    item.setObject(secret, forKey: kSecValueData as String)
    SecItemAdd(item, nil)
  }
}
