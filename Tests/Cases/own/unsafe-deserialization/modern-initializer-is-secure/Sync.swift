import Foundation

func pull(_ url: URL) async throws -> NSString? {
  let coder = try NSKeyedUnarchiver(forReadingFrom: await URLSession.shared.data(from: url).0)
  defer { coder.finishDecoding() }
  return coder.decodeObject(of: NSString.self, forKey: "title")
}
