import Alamofire

struct RouterLogin {
  func signIn(user: String, password: String) {
    AF.request(  // expect: sensitive-data-in-url
      "https://router.example.com/session", method: .get, parameters: ["user": user, "password": password]
    )
    .response { _ in }
  }
}
