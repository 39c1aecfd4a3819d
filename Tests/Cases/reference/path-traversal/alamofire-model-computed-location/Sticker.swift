import Foundation

struct Sticker: Decodable {
  let slug: String
  let image: Data

  var localFile: URL {
    URL.applicationSupportDirectory.appendingPathComponent("stickers/\(slug)")
  }
}
