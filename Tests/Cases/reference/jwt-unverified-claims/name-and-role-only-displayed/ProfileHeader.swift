import JWTDecode
import UIKit

final class ProfileHeader: UIView {
  private let nameLabel = UILabel()
  private let roleLabel = UILabel()

  func configure(idToken: String) {
    guard let jwt = try? decode(jwt: idToken) else { return }
    nameLabel.text = jwt["name"].string ?? "Signed in"
    roleLabel.text = jwt["role"].string?.capitalized
  }
}
