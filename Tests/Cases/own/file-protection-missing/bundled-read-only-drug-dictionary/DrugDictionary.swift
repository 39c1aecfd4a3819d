import Foundation
import GRDB

struct DrugDictionary {
  let queue: DatabaseQueue

  init() throws {
    var configuration = Configuration()
    configuration.readonly = true
    queue = try DatabaseQueue(
      path: Bundle.main.path(forResource: "medications", ofType: "sqlite")!, configuration: configuration)
  }
}
