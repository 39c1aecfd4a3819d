import JWTDecode
import UIKit

final class MenuViewController: UIViewController {
  var idToken = ""

  @IBAction func consoleTapped() {
    guard let jwt = try? decode(jwt: idToken) else { return }
    if jwt.claim(name: "role").string == "admin" {  // expect: jwt-unverified-claims
      performSegue(withIdentifier: "adminConsole", sender: self)
    }
  }
}
