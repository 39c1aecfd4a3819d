import UIKit

enum ColorClipboard {
  static func copy(_ color: UIColor) throws {
    let data = try NSKeyedArchiver.archivedData(withRootObject: color, requiringSecureCoding: false)
    UIPasteboard.general.setData(data, forPasteboardType: "com.example.color")
  }

  static func paste() throws -> UIColor? {
    try UIPasteboard.general.data(forPasteboardType: "com.example.color").flatMap {
      try NSKeyedUnarchiver.unarchivedObject(ofClass: UIColor.self, from: $0)
    }
  }
}
