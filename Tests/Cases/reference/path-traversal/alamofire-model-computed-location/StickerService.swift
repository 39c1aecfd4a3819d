import Alamofire
import Foundation

final class StickerService {
  func update() {
    AF.request("https://cdn.example.com/stickers.json").responseDecodable(of: [Sticker].self) { response in
      guard case .success(let stickers) = response.result else { return }
      for sticker in stickers where sticker.slug.hasSuffix(".png") {
        try? sticker.image.write(to: sticker.localFile)  // expect: path-traversal
      }
    }
  }
}
