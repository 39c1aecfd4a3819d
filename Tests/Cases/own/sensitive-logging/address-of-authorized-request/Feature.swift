import Foundation

func fetch(_ url: URL, accessToken: String) {
  var request = URLRequest(url: url)
  request.setValue("Bearer \(accessToken)", forHTTPHeaderField: "Authorization")
  print("Loading \(request.url?.absoluteString ?? "")")
}
