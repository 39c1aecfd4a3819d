import Foundation

extension URL {
  func with(_ name: String, _ value: String) -> URL {
    appending(queryItems: [URLQueryItem(name: name, value: value)])  // expect: sensitive-data-in-url
  }
}
