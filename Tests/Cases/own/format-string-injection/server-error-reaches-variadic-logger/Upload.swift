import Foundation

func upload(_ request: URLRequest) {
  URLSession.shared.dataTask(with: request) { body, _, _ in
    guard let body, let reason = String(data: body, encoding: .utf8) else { return }
    trace("Upload answered: " + reason)
  }.resume()
}
