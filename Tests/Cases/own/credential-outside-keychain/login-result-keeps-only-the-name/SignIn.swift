import FirebaseMessaging
import Foundation

struct Profile: Decodable {
  let nickname: String
}

final class SignIn: NSObject, MessagingDelegate {
  func submit(email: String, password: String) async throws {
    var request = URLRequest(url: URL(string: "https://api.example.com/login")!)
    request.httpMethod = "POST"
    request.httpBody = try JSONEncoder().encode(["email": email, "password": password])
    let (body, _) = try await URLSession.shared.data(for: request)
    UserDefaults.standard.set(try JSONDecoder().decode(Profile.self, from: body).nickname, forKey: "nickname")
  }

  func messaging(_ messaging: Messaging, didReceiveRegistrationToken fcmToken: String?) {
    UserDefaults.standard.set(fcmToken, forKey: "fcmToken")
  }
}
