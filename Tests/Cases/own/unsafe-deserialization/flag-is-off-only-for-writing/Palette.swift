import UIKit

enum Palette {
  static func copy(_ colors: [UIColor]) throws {
    let archiver = NSKeyedArchiver(requiringSecureCoding: true)
    archiver.requiresSecureCoding = false
    archiver.encode(colors, forKey: NSKeyedArchiveRootObjectKey)
    UIPasteboard.general.setData(archiver.encodedData, forPasteboardType: "com.example.palette")
  }

  static func paste() throws -> [UIColor]? {
    guard let bytes = UIPasteboard.general.data(forPasteboardType: "com.example.palette") else { return nil }
    return try NSKeyedUnarchiver.unarchivedArrayOfObjects(ofClass: UIColor.self, from: bytes)
  }
}
