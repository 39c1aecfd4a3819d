import SwiftUI

struct Offer: Decodable {
  let landingPage: URL
}

struct OfferView: View {
  @Environment(\.openURL) private var openURL

  var body: some View {
    Text("Offers").onOpenURL { link in
      Task { openURL(try await offer(code: link.lastPathComponent).landingPage) }
    }
  }

  private func offer(code: String) async throws -> Offer {
    let endpoint = URL(string: "https://api.example.com/offers")!.appending(queryItems: [
      .init(name: "code", value: code)
    ])
    let (body, _) = try await URLSession.shared.data(from: endpoint)
    return try JSONDecoder().decode(Offer.self, from: body)
  }
}
