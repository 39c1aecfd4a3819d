import Foundation

func transportIsStrict() -> Bool {
  let settings = Bundle.main.object(forInfoDictionaryKey: "NSAppTransportSecurity") as? [String: Any]
  return settings?["NSAllowsArbitraryLoads"] as? Bool != true
}
