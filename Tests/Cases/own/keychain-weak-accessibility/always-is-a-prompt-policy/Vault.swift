import UIKit
import Valet

enum Prompting {
  case always, never
}

final class Vault {
  private let valet = SecureEnclaveValet.valet(with: Identifier(nonEmpty: "vault")!, accessControl: .userPresence)
  private var prompting = Prompting.never

  func configure(_ field: UITextField) {
    field.clearButtonMode = .always
    set(accessibility: .always)
  }

  func set(accessibility: Prompting) { prompting = accessibility }

  func keep(password: String) throws { try valet.setString(password, forKey: "password") }
}
