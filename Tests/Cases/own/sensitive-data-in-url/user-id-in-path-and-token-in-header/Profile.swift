import Alamofire
import Foundation

struct Credentials {
  let userID: String
  let accessToken: String
}

func passwordPolicy(for credentials: Credentials) async throws -> Data {
  let address = "https://api.example.com/users/\(credentials.userID)/password-policy"
  let headers: HTTPHeaders = [.authorization(bearerToken: credentials.accessToken)]
  return try await AF.request(address, parameters: ["fields": "password_age"], headers: headers).serializingData().value
}
