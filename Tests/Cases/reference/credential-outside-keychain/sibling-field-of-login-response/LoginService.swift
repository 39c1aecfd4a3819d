import Foundation
import KeychainAccess

struct LoginResponse: Decodable {
  let accessToken: String
  let tokenType: String
  let theme: String
}

struct LoginService {
  let keychain = Keychain(service: "com.example.chat")

  func finishLogin(with body: Data) throws {
    let response = try JSONDecoder().decode(LoginResponse.self, from: body)
    try keychain.set(response.accessToken, key: "access")
    UserDefaults.standard.set(response.theme, forKey: "theme")
    UserDefaults.standard.set(response.tokenType, forKey: "token_type")
  }
}
