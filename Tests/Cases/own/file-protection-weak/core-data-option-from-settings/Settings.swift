import Foundation

enum Settings {
  static var storeClass: FileProtectionType { FileProtectionType.none }
}
