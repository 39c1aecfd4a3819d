import Foundation

struct PartnerLink {
  let url: URL

  init?(_ text: String) {
    guard let candidate = URL(string: text), candidate.scheme == "https" else { return nil }
    switch candidate.host {
    case "travel.example.com", "hotels.example.org":
      url = candidate
    default:
      return nil
    }
  }
}
