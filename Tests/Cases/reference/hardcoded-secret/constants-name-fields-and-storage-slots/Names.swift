enum StorageKey {
  static let accessToken = "com.example.auth.accessToken"
  static let password = "user_password"
}

enum Header {
  static let apiKey = "X-Api-Key"
}

struct Grant: Decodable {
  let clientSecret: String

  enum CodingKeys: String, CodingKey {
    case clientSecret = "client_secret"
  }
}
