import Alamofire

struct MovieClient {
  func trending() -> DataRequest {
    let headers: HTTPHeaders = ["Authorization": "Bearer \(Configuration.movieDatabaseToken)"]
    return AF.request("https://movies.example.com/trending", headers: headers)
  }
}
