import Foundation

struct ServerProfile: Codable {
  var host: String
  var user: String
  var password = ""

  private enum CodingKeys: String, CodingKey { case host, user }
}
