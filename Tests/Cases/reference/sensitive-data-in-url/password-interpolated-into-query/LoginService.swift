// swift-format-ignore-file
import Foundation

struct LoginService {
    func signIn(user: String, password: String) async throws -> Data {
        guard let url = URL(string: "https://api.example.com/login?user=\(user)&pw=\(password)") else { // expect: sensitive-data-in-url
            throw URLError(.badURL)
        }
        return try await URLSession.shared.data(from: url).0
    }
}
