import UIKit

func copyHelpLink() {
  let passwordHelpURL = URL(string: "https://example.com/help/password")
  UIPasteboard.general.url = passwordHelpURL
}
