import Foundation

enum StoragePolicy {
  case foreground, background

  var writingOptions: Data.WritingOptions {
    switch self {
    case .foreground: .completeFileProtection
    case .background: .noFileProtection
    }
  }
}
