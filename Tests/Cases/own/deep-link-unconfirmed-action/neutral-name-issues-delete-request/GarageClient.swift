import Alamofire

struct GarageClient {
  func markSold(vehicle: String) {
    AF.request("https://api.example.com/garage/\(vehicle)", method: .delete).validate().response { _ in }
  }
}
