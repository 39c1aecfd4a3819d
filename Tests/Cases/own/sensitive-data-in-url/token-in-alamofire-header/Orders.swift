import Alamofire

func orders(page: Int, accessToken: String) {
  AF.request(
    "https://api.example.com/orders", parameters: ["page": page],
    headers: [.authorization(bearerToken: accessToken)]
  ).response { _ in }
}
