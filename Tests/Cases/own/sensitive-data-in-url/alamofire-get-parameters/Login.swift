import Alamofire

func signIn(user: String, password: String) {
  AF.request(  // expect: sensitive-data-in-url
    "https://api.example.com/login", parameters: ["user": user, "password": password]
  ).response { _ in }
}
