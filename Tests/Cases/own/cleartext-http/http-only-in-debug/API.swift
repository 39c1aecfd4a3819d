import Alamofire

enum API {
  #if DEBUG
    static let base = "http://staging.example.com"
  #else
    static let base = "https://api.example.com"
  #endif
  static func ping() { AF.request("\(base)/ping").response { _ in } }
}
