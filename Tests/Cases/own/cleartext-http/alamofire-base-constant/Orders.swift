import Alamofire
import Foundation

func orders() async throws -> Data {
  try await AF.request(Config.base + "/orders").serializingData().value
}
