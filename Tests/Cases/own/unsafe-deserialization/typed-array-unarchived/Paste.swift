import UIKit

func pastedColors() throws -> [UIColor]? {
  let data = UIPasteboard.general.data(forPasteboardType: "com.example.colors") ?? Data()
  return try NSKeyedUnarchiver.unarchivedArrayOfObjects(ofClass: UIColor.self, from: data)
}
