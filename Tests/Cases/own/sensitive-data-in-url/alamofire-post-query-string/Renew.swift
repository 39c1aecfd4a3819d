import Alamofire

func renew(refreshToken: String) {
  AF.request(  // expect: sensitive-data-in-url
    "https://api.example.com/renew", method: .post, parameters: ["rt": refreshToken],
    encoding: URLEncoding.queryString
  ).response { _ in }
}
