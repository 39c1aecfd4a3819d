import Foundation

struct Profile: Codable {
  let handle: String
  var accessToken: String?

  enum CodingKeys: String, CodingKey {
    case handle
  }
}

func cache(handle: String, accessToken: String) throws {
  let profile = Profile(handle: handle, accessToken: accessToken)
  UserDefaults.standard.set(try JSONEncoder().encode(profile), forKey: "profile")
}
