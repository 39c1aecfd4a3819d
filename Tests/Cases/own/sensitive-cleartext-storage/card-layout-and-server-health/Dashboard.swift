import Foundation

struct Dashboard {
  let defaults = UserDefaults.standard

  func save(cardOrder: [String], healthCheckURL: URL, serverHealth: String, buildNumber: String) {
    defaults.set(cardOrder, forKey: "cardOrder")
    defaults.set(healthCheckURL, forKey: "healthCheckURL")
    defaults.set(serverHealth, forKey: "serverHealth")
    defaults.set(buildNumber, forKey: "buildNumber")
  }
}
