import AppAuth
import Foundation

final class CalendarClient {
  private let authState: OIDAuthState

  init(authState: OIDAuthState) { self.authState = authState }

  func events(completion: @escaping (Data?) -> Void) {
    authState.performAction { accessToken, _, error in
      guard error == nil, let accessToken else { return completion(nil) }
      var request = URLRequest(url: URL(string: "https://api.example.com/events")!)
      request.setValue("Bearer \(accessToken)", forHTTPHeaderField: "Authorization")
      URLSession.shared.dataTask(with: request) { data, _, _ in completion(data) }.resume()
    }
  }
}
