import Foundation

struct Page: Decodable { let nextpage: String? }

func drain(first: Page) async throws {
  var nextpage = first.nextpage
  while let token = nextpage {
    var parts = URLComponents(string: "https://api.example.com/list")!
    parts.queryItems = [URLQueryItem(name: "nextpage", value: token)]
    let (data, _) = try await URLSession.shared.data(from: parts.url!)
    nextpage = try JSONDecoder().decode(Page.self, from: data).nextpage
  }
}
