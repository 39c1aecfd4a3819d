import UIKit

struct PaletteImporter {
  func pastedColors() throws -> [UIColor] {
    guard let data = UIPasteboard.general.data(forPasteboardType: "com.example.palette") else { return [] }
    if let single = try? NSKeyedUnarchiver.unarchivedObject(ofClass: UIColor.self, from: data) {
      return [single]
    }
    return try NSKeyedUnarchiver.unarchivedObject(ofClasses: [NSArray.self, UIColor.self], from: data) as? [UIColor]
      ?? []
  }
}
