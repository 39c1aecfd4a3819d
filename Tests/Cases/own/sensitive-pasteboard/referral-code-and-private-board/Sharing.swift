import UIKit

final class Sharing {
  private let scratch = UIPasteboard.withUniqueName()

  func copy(referralCode: String) { UIPasteboard.general.string = referralCode }

  func stash(password: String) { scratch.string = password }
}
