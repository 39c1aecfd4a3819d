import Foundation

struct InviteLink: Decodable {
  let team: String
  let termsPage: URL

  static func parse(_ link: URL) -> InviteLink? {
    Data(base64Encoded: link.lastPathComponent).flatMap { try? JSONDecoder().decode(InviteLink.self, from: $0) }
  }
}
