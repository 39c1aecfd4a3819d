import Alamofire
import Foundation

struct LoginAPI {
  func signIn(email: String, password: String) async throws -> Data {
    try await AF.request(
      "https://api.example.com/login?grant=password", method: .post,
      parameters: ["email": email, "password": password], encoder: JSONParameterEncoder.default
    )
    .serializingData()
    .value
  }
}
