import Foundation

extension URL {
  static let home = URL(string: "https://www.example.com")!

  var isFirstParty: Bool { scheme == "https" && host == Self.home.host }
}
