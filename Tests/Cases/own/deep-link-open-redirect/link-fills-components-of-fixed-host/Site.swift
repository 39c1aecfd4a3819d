import Foundation

enum Site {
  static func page(path: String, campaign: String?) -> URL? {
    var parts = URLComponents()
    parts.scheme = "https"
    parts.host = "www.example.com"
    parts.path = path
    parts.queryItems = [URLQueryItem(name: "campaign", value: campaign)]
    return parts.url
  }
}
