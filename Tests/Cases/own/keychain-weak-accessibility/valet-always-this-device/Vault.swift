import Valet

func keep(pin: String) {
  guard let name = Identifier(nonEmpty: "Payments") else { return }
  let valet = Valet.valet(with: name, accessibility: .alwaysThisDeviceOnly)  // expect: keychain-weak-accessibility
  valet.set(string: pin, forKey: "pin")
}
