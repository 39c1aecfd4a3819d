import Alamofire

func fetchReport() {
  let headers: HTTPHeaders = [  // expect: hardcoded-secret
    .authorization(username: "reporting", password: "Fk3!not-Real-92xQ")
  ]
  AF.request("https://reports.example.com/daily", headers: headers).response { _ in }
}
