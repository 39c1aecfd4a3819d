import Foundation

final class Client: Logs {
  func send(fields: [String: Any]?) {
    Self.logger.trace("Sending \(fields?.description)")
  }

  func signIn(accessToken: String) { send(fields: ["proof": accessToken]) }
}
