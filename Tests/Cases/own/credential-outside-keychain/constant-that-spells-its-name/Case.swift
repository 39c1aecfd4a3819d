import Foundation

enum Lock {
  enum Style { case pin4, pin6 }
}

extension Lock.Style: RawRepresentable {
  private enum Keys {
    static let pin4 = "pin4"
    static let pin6 = "pin6"
  }

  init?(rawValue: String) { self = rawValue == Keys.pin4 ? .pin4 : .pin6 }

  var rawValue: String {
    switch self {
    case .pin4: return Keys.pin4
    case .pin6: return Keys.pin6
    }
  }
}

func remember(_ style: Lock.Style) {
  UserDefaults.standard.set(style.rawValue, forKey: "lockStyle")
}
