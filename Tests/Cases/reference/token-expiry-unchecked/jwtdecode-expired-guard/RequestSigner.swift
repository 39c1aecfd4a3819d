import Foundation
import JWTDecode
import KeychainAccess

struct RequestSigner {
  struct NeedsSignIn: Error {}

  func sign(_ request: inout URLRequest) throws {
    guard let accessToken = Keychain(service: "com.example.crm")["access_token"],
      try !decode(jwt: accessToken).expired
    else { throw NeedsSignIn() }
    request.setValue("Bearer \(accessToken)", forHTTPHeaderField: "Authorization")
  }
}
