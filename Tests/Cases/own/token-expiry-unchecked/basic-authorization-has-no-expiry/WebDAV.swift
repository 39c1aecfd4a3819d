import Foundation
import KeychainSwift

func listing(at url: URL, user: String) async throws -> Data {
  let password = KeychainSwift().get("password") ?? ""
  let pair = Data("\(user):\(password)".utf8).base64EncodedString()
  var request = URLRequest(url: url)
  request.setValue("Basic \(pair)", forHTTPHeaderField: "Authorization")
  return try await URLSession.shared.data(for: request).0
}
