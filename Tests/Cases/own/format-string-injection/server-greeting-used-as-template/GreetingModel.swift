import Foundation

struct Banner: Decodable {
  let greeting: String
}

@MainActor
final class GreetingModel: ObservableObject {
  @Published var headline = ""

  func load(from url: URL, firstName: String) async throws {
    let banner = try JSONDecoder().decode(Banner.self, from: await URLSession.shared.data(from: url).0)
    headline = banner.greeting.filled(with: firstName)
  }
}
