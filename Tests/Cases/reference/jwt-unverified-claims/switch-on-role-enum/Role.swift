import JWTDecode

enum Role: String {
  case guest, staff, administrator

  init(token: String) {
    let name = (try? decode(jwt: token))?.body["role"] as? String
    self = Role(rawValue: name ?? "") ?? .guest
  }
}
