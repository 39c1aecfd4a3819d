import UIKit

func copy(password: String) {
  UIPasteboard.general.setObjects(  // expect: sensitive-pasteboard
    [password], localOnly: false, expirationDate: nil)
}
