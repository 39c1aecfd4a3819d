import Foundation

extension Data {
  func unarchived<Value>(as type: Value.Type) -> Value? {
    let object = try? NSKeyedUnarchiver.unarchiveTopLevelObjectWithData(self)  // expect: unsafe-deserialization
    return object as? Value
  }
}
