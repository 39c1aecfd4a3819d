struct Account: Codable {
  let handle: String
  let instance: String
  let accessToken: String
}
