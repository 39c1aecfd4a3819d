import Foundation
import GRDB

func openDictionary() throws -> DatabaseQueue {
  guard let path = Bundle.main.path(forResource: "words", ofType: "sqlite") else {
    return try DatabaseQueue()
  }
  var configuration = Configuration()
  configuration.readonly = true
  return try DatabaseQueue(path: path, configuration: configuration)
}
