import Defaults

extension Defaults.Keys {
  static let theme = Key<String>("theme", default: "system")
  static let sessionID = Key<String?>("sessionID")
}
