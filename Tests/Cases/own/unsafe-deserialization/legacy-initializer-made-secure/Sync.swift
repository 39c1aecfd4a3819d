import Foundation

func pull(_ url: URL) async throws -> NSDate? {
  let (data, _) = try await URLSession.shared.data(from: url)
  let coder = NSKeyedUnarchiver(forReadingWith: data)
  coder.requiresSecureCoding = true
  return coder.decodeObject(of: NSDate.self, forKey: "updated")
}
