import Foundation

enum Configuration {
  static var movieDatabaseToken: String {
    Bundle.main.object(forInfoDictionaryKey: "MOVIE_API_KEY") as? String ?? ""
  }
}
