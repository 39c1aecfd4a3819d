import Foundation

enum LegalPage: String {
  case terms, privacy

  var address: URL {
    switch self {
    case .terms: return URL(string: "https://www.example.com/terms")!
    case .privacy: return URL(string: "https://privacy.example.org/")!
    }
  }
}
