import Alamofire
import Foundation

struct Sticker: Decodable {
  let slug: String
  let image: Data
}

final class StickerService {
  func update() {
    AF.request("https://cdn.example.com/stickers.json").responseDecodable(of: [Sticker].self) { response in
      for sticker in response.value ?? [] where sticker.slug.isSlug {
        try? sticker.image.write(to: URL.cachesDirectory.appendingPathComponent(sticker.slug + ".png"))
      }
    }
  }
}
