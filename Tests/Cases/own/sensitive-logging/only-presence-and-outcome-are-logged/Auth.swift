import CocoaLumberjackSwift
import Foundation

func authenticate(password: String, refreshToken: String?) async {
  DDLogDebug("Has refresh token: \(refreshToken != nil), password is \(password.isEmpty ? "empty" : "set")")
  var request = URLRequest(url: URL(string: "https://api.example.com/login")!)
  request.httpMethod = "POST"
  request.httpBody = Data(password.utf8)
  do {
    let (_, reply) = try await URLSession.shared.data(for: request)
    DDLogInfo("Password check answered \((reply as? HTTPURLResponse)?.statusCode ?? 0)")
  } catch {
    DDLogError("Password check failed: \(error.localizedDescription)")
  }
}
