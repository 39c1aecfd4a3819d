import Foundation

struct Client {
  func get<T: Decodable>(_ url: URL, completion: @escaping (Result<T, Error>) -> Void) {
    URLSession.shared.dataTask(with: url) { data, _, _ in
      completion(Result { try JSONDecoder().decode(T.self, from: data ?? Data()) })
    }.resume()
  }
}
