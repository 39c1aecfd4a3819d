import Alamofire
import Foundation

func loadOrders() async throws -> Data {
  try await AF.request(Router.orders).serializingData().value
}
