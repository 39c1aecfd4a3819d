import Foundation

func scheme(for host: String) -> String { host.hasSuffix(".onion") ? "http" : "https" }
func ping(host: String) {
  URLSession.shared.dataTask(with: URL(string: "\(scheme(for: host))://" + host + "/ping")!).resume()
}
