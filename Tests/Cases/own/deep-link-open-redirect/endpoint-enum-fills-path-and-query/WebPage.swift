import Foundation

enum WebPage {
  case parcel(code: String)
  case search(term: String)

  var url: URL {
    var parts = URLComponents()
    parts.scheme = "https"
    parts.host = "track.example.com"
    switch self {
    case .parcel(let code): parts.path = "/parcels/\(code)"
    case .search(let term): parts.queryItems = [URLQueryItem(name: "q", value: term)]
    }
    return parts.url!
  }
}
