import Alamofire

func signIn(password: String) {
  AF.request("https://api.example.com/login", method: .post, parameters: ["password": password])
    .response { _ in }
}
