import Foundation

func export(_ layout: NSDictionary) -> Data {
  let coder = NSKeyedArchiver(requiringSecureCoding: false)
  coder.requiresSecureCoding = false
  coder.encode(layout, forKey: "root")
  return coder.encodedData
}
