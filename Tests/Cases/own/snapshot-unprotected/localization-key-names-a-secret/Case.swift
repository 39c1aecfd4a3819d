import UIKit

enum Strings {
  static func getValue(_ key: String) -> String {
    let text = NSLocalizedString(key, comment: "")
    return text == key ? Bundle.main.localizedString(forKey: key, value: nil, table: "Base") : text
  }
}

final class NoticeView: UIView {
  let label = UILabel()

  convenience init(text: String) {
    self.init(frame: .zero)
    label.text = text
  }
}

final class FolderScreen: UIViewController {
  override func loadView() {
    view = NoticeView(text: Strings.getValue("folder.foundMasterkey.text"))
  }
}

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}
